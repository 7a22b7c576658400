import type { JSX } from 'preact';
import { say, unbroken, wordsFor } from '../language.js';
import type { StoryLine } from '../table.js';

const LINES_SHOWN = 80;

/** The host is not marked, since a banker enters everything. */
const PROXIES: Record<string, [string, string]> = { clock: ['clock', 'uret'], bot: ['stand-in', 'afløser'] };

/** The style sheet keeps it scrolled to the newest line, which is the last. */
export function Story({ lines }: { lines: StoryLine[] }): JSX.Element {
  const told = lines.filter(({ minor }) => !minor).slice(-LINES_SHOWN);
  const title = say('The story', 'Spillets gang');
  return (
    <section class="panel story">
      <h2>{title}</h2>
      <div role="log" tabIndex={0} aria-label={title}>
        <ol>
          {told.map(({ version, type, text, by, undone }) => (
            <li key={version} data-type={type}>
              {by && by in PROXIES && type !== 'turn-started' && <mark>{wordsFor(by, PROXIES)}</mark>}
              {undone && <mark>{say('undone', 'fortrudt')}</mark>}
              {undone ? <s>{unbroken(text)}</s> : unbroken(text)}
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}
