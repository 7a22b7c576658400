import type { JSX } from 'preact';
import { say, unbroken } from '../language.js';
import { isOwnMove, type Table, type StoryLine } from '../table.js';
import { linesSince } from './since.js';

const LINES_SHOWN = 3;

interface Props {
  table: Table;
  story: StoryLine[];
  /** The version from which the page has rolled for the viewer. */
  from: number | undefined;
}

function Lines({ lines }: { lines: StoryLine[] }): JSX.Element {
  return (
    <ul>
      {lines.map(({ version, text }) => (
        <li key={version}>{unbroken(text)}</li>
      ))}
    </ul>
  );
}

/** Tells a player whose turn has come what they may have missed. */
export function Meanwhile({ table, story, from }: Props): JSX.Element | null {
  const { game, seat } = table;
  if (seat === null || game.round < 2 || game.turnSeat !== seat || !isOwnMove(table)) return null;
  const lines = linesSince(story, seat, from);
  const earlier = lines.slice(0, -LINES_SHOWN);
  if (lines.length === 0) return null;
  return (
    <div class="meanwhile">
      <b>
        {from === undefined
          ? say('Since your last turn', 'Siden din sidste tur')
          : say('While you rolled on', 'Mens du slog videre')}
      </b>
      {earlier.length > 0 && (
        <details>
          <summary>{say(`${earlier.length} more before this`, `${earlier.length} mere før dette`)}</summary>
          <Lines lines={earlier} />
        </details>
      )}
      <Lines lines={lines.slice(-LINES_SHOWN)} />
    </div>
  );
}
