import type { JSX } from 'preact';
import { say } from '../language.js';
import type { StoryLine } from './live-game.js';

const LINES_SHOWN = 80;

/** The newest line first. */
export function Story({ lines }: { lines: StoryLine[] }): JSX.Element {
  const told = lines.filter(({ minor }) => !minor).slice(-LINES_SHOWN);
  return (
    <section class="panel story">
      <h2>{say('The story', 'Spillets gang')}</h2>
      <ol tabIndex={0} aria-label={say('The story, newest first', 'Spillets gang, nyeste først')}>
        {told.reverse().map(({ version, type, text }) => (
          <li key={version} data-type={type}>
            {text}
          </li>
        ))}
      </ol>
    </section>
  );
}
