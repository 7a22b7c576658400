import type { JSX } from 'preact';
import { say, unbroken } from '../language.js';
import type { StoryLine } from './live-game.js';

const LINES_SHOWN = 80;

/** The style sheet keeps it scrolled to the newest line, which is the last. */
export function Story({ lines }: { lines: StoryLine[] }): JSX.Element {
  const told = lines.filter(({ minor }) => !minor).slice(-LINES_SHOWN);
  const title = say('The story', 'Spillets gang');
  return (
    <section class="panel story">
      <h2>{title}</h2>
      <div role="log" tabIndex={0} aria-label={title}>
        <ol>
          {told.map(({ version, type, text }) => (
            <li key={version} data-type={type}>
              {unbroken(text)}
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}
