import type { ComponentChildren, JSX } from 'preact';
import { useTask } from '../hooks.js';
import { Form } from '../parts/form.js';
import { ErrorNotice } from '../parts/notices.js';

interface Props {
  /** The button's text. */
  label: string;
  work: (field: (name: string) => string) => Promise<unknown>;
  onDone: () => void;
  children: ComponentChildren;
}

/** A dialog's form. It stays open, with what was typed and the reason, if the work fails. */
export function Confirm({ label, work, onDone, children }: Props): JSX.Element {
  const task = useTask();
  return (
    <Form class="stack" onSend={(field) => task.run(() => work(field).then(onDone))}>
      {children}
      <ErrorNotice error={task.error} />
      <button class="main" aria-busy={task.busy}>
        {label}
      </button>
    </Form>
  );
}
