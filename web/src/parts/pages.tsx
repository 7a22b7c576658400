import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLoaded, useTask } from '../hooks.js';
import { say } from '../language.js';
import { currentPlace } from '../place.js';
import { ErrorNotice, Pending } from './notices.js';

interface Page<Item> {
  items: Item[];
  next: string | null;
}

interface Props<Item> {
  /** Tells the lists of one view apart, so that the way back opens as many pages of each as were open. */
  name?: string;
  load: (after?: string) => Promise<Page<Item>>;
  /** The pages that are shown are read again when this changes. */
  news?: number;
  children: (items: Item[]) => JSX.Element;
}

async function firstPages<Item>(load: Props<Item>['load'], count: number, after?: string): Promise<Page<Item>[]> {
  const page = await load(after);
  return count === 1 || page.next === null ? [page] : [page, ...(await firstPages(load, count - 1, page.next))];
}

/** A list of the API, with a button for each further page. Give it a new `key` for another list. */
export function Pages<Item>({ name = '', load, news, children }: Props<Item>): JSX.Element {
  const [pages, setPages] = useState<Page<Item>[]>([]);
  const [opened] = useState(currentPlace().pages);
  const { value: read, error } = useLoaded(() => firstPages(load, opened.get(name) ?? 1), [news]);
  const task = useTask();
  useEffect(() => read && setPages(read), [read]);
  useEffect(() => void (pages.length > 0 && opened.set(name, pages.length)), [pages]);
  const last = pages.at(-1);
  if (!last) return <Pending error={error} />;
  const { next } = last;
  const items = pages.flatMap((page) => page.items);
  return (
    <>
      {items.length > 0 ? children(items) : <p class="remarks">{say('Nothing here yet.', 'Her er intet endnu.')}</p>}
      <ErrorNotice error={task.error ?? error} />
      {next !== null && (
        <button type="button" onClick={() => task.run(async () => setPages([...pages, await load(next)]))}>
          {say('Show more', 'Vis flere')}
        </button>
      )}
    </>
  );
}
