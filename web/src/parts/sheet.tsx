import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { say } from '../language.js';

interface Props {
  title: string;
  /** Stays in sight, under the title, while the rest is scrolled. */
  note?: ComponentChildren;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog. The browser keeps the focus inside it, closes it on Escape, and gives the focus back. */
export function Sheet({ title, note, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => dialog.current?.close();
  return (
    <dialog
      ref={dialog}
      class="sheet"
      aria-labelledby={heading}
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        <button type="button" class="quiet" onClick={close}>
          {say('Close', 'Luk')}
        </button>
        {note && <p>{note}</p>}
      </header>
      <div class="sheet-body">{children}</div>
    </dialog>
  );
}

interface ButtonProps extends Omit<Props, 'onClose' | 'children'> {
  /** The button's text, if not the title. */
  label?: ComponentChildren;
  /** What a screen reader calls the button, where many have one text. */
  name?: string;
  class?: string;
  children: (close: () => void) => ComponentChildren;
}

/** A button, and the sheet that it opens. */
export function SheetButton({ label, name, class: look, children, ...sheet }: ButtonProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <button type="button" class={look} aria-label={name} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label ?? sheet.title}
      </button>
      {open && (
        <Sheet {...sheet} onClose={close}>
          {children(close)}
        </Sheet>
      )}
    </>
  );
}
