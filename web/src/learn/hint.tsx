import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLoaded } from '../hooks.js';
import { say } from '../language.js';
import { readStored, writeStored } from '../storage.js';
import type { Table } from '../table.js';
import { Chapter, readGuide } from './guide.js';
import { topicsNow, type Rule } from './topics.js';

/** The guide's chapter on what is happening, once in each browser. It stays until it is dismissed or another is due. */
export function Hint({ table }: { table: Table }): JSX.Element | null {
  const { value: guide = [] } = useLoaded(() => readGuide(table.game.id), [table.game.id]);
  const [seen, setSeen] = useState(() => readStored<Rule[]>('hints') ?? []);
  const [shown, setShown] = useState<Rule>();
  const unseen = guide.filter(({ rule }) => !seen.includes(rule));
  const due = topicsNow(table).find((topic) => unseen.some(({ rule }) => rule === topic));
  const dismiss = (...rules: Rule[]): void => {
    const all = [...new Set([...seen, ...rules])];
    writeStored('hints', all);
    setSeen(all);
  };
  useEffect(() => {
    if (!due || due === shown) return;
    if (shown) dismiss(shown);
    setShown(due);
  }, [due]);

  const item = unseen.find(({ rule }) => rule === shown);
  if (!item) return null;
  return (
    <aside class="panel hint" aria-label={say('Hint', 'Tip til nye spillere')} aria-live="polite">
      <Chapter {...item} />
      <div class="row">
        <button type="button" class="quiet" onClick={() => dismiss(item.rule)}>
          {say('Got it', 'Forstået')}
        </button>
        <button type="button" class="link" onClick={() => dismiss(...guide.map(({ rule }) => rule))}>
          {say('No more hints', 'Ikke flere forklaringer')}
        </button>
      </div>
    </aside>
  );
}
