import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { detailOf } from '../errors.js';
import { inLine, say } from '../language.js';
import { Field, Form } from './form.js';
import { ErrorNotice } from './notices.js';

interface Entry {
  name: string;
  error?: string;
}

/**
 * A field for one name after another. It is emptied at once, so that the next can be typed while the last is on its
 * way. The names are sent in order, and one that fails stays until it is corrected or dropped.
 */
export function NameAdder({ label, add }: { label: string; add: (name: string) => Promise<unknown> }): JSX.Element {
  const [entries, setEntries] = useState<Entry[]>([]);
  const queue = useRef<Promise<void>>(Promise.resolve());
  const swap = (entry: Entry, ...others: Entry[]): void =>
    setEntries((all) => all.flatMap((one) => (one === entry ? others : one)));
  const send = (name: string): void => {
    const entry = { name };
    setEntries((all) => [...all, entry]);
    queue.current = queue.current
      .then(() => add(name))
      .then(
        () => swap(entry),
        (error: unknown) => swap(entry, { name, error: detailOf(error) }),
      );
  };
  const failed = (entry: Entry): JSX.Element => (
    <Form key={entry} class="stack" onSend={(field) => [swap(entry), send(field('name'))]}>
      <div class="row">
        <Field label={say('Not added', 'Ikke tilføjet')}>
          <input name="name" required defaultValue={entry.name} />
        </Field>
        <button>{say('Try again', 'Prøv igen')}</button>
        <button type="button" class="quiet" onClick={() => swap(entry)}>
          {say('Drop', 'Opgiv')}
        </button>
      </div>
      <ErrorNotice error={entry.error} />
    </Form>
  );
  const waiting = entries.flatMap(({ name, error }) => (error ? [] : inLine(name))).join(', ');
  return (
    <>
      <Form class="row" onSend={(field, form) => [send(field('name')), form.reset()]}>
        <Field label={label}>
          <input name="name" required autocomplete="off" />
        </Field>
        <button>{say('Add', 'Tilføj')}</button>
      </Form>
      {waiting && (
        <p class="remarks" role="status">
          {say(`Adding ${waiting}…`, `Tilføjer ${waiting} …`)}
        </p>
      )}
      {entries.filter(({ error }) => error).map(failed)}
    </>
  );
}
