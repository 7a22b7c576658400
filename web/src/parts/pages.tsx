import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLoaded, useTask } from '../hooks.js';
import { say } from '../language.js';
import { ErrorNotice, Pending } from './notices.js';

interface Page<Item> {
  items: Item[];
  next: string | null;
}

interface Props<Item> {
  load: (after?: string) => Promise<Page<Item>>;
  children: (items: Item[]) => JSX.Element;
}

/** A list of the API, with a button for each further page. Give it a new `key` for another list. */
export function Pages<Item>({ load, children }: Props<Item>): JSX.Element {
  const { value: first, error } = useLoaded(load, []);
  const [further, setFurther] = useState<Page<Item>[]>([]);
  const task = useTask();
  useEffect(() => setFurther([]), [first]);
  if (!first) return <Pending error={error} />;
  const { next } = further.at(-1) ?? first;
  const items = [first, ...further].flatMap((page) => page.items);
  return (
    <>
      {items.length > 0 ? children(items) : <p class="remarks">{say('Nothing here yet.', 'Her er intet endnu.')}</p>}
      <ErrorNotice error={task.error} />
      {next !== null && (
        <button type="button" onClick={() => task.run(async () => setFurther([...further, await load(next)]))}>
          {say('Show more', 'Vis flere')}
        </button>
      )}
    </>
  );
}
