import type { JSX } from 'preact';
import { say } from '../language.js';
import { SheetButton } from '../parts/sheet.js';

interface Props {
  title: string;
  /** What would be lost. */
  loss: string;
  onConfirm: () => void;
}

/** A button that removes much of the draft, and so asks first. */
export function Sweeping({ title, loss, onConfirm }: Props): JSX.Element {
  return (
    <SheetButton class="quiet" title={title}>
      {(close) => (
        <>
          <p class="consequence">
            {loss} {say('“Undo” brings them back.', '”Fortryd” henter dem tilbage.')}
          </p>
          <button type="button" class="main" onClick={() => [close(), onConfirm()]}>
            {say('Yes, remove them', 'Ja, fjern dem')}
          </button>
        </>
      )}
    </SheetButton>
  );
}
