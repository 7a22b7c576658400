import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Board } from '../board/board.js';
import { useNarrow } from '../hooks.js';
import { Hint } from '../learn/hint.js';
import type { Subject, Table, StoryLine } from '../table.js';
import { Details } from './details.js';
import { Players } from './players.js';
import { Story } from './story.js';

interface Props extends Omit<Table, 'show'> {
  story: StoryLine[];
  /** What stands beside the board: the question, or the controls of a replay. */
  controls: (table: Table) => JSX.Element;
}

export function TableView({ story, controls, ...given }: Props): JSX.Element {
  const [subject, show] = useState<Subject | null>(null);
  const send: Table['send'] = (command) => {
    show(null);
    given.send(command);
  };
  const table = { ...given, send, show };
  // A narrow board has no room for a hint that would leave the dice in sight.
  const isNarrow = useNarrow();
  const hint = table.game.status === 'playing' && table.seat !== null && <Hint table={table} />;
  return (
    <div class={`table chance-${table.game.chance}`}>
      <h1 class="unseen">{table.game.name ?? 'Finans'}</h1>
      <div class="controls">
        {controls(table)}
        {isNarrow && hint}
      </div>
      <Board table={table} story={story}>
        {!isNarrow && hint}
      </Board>
      {table.game.status !== 'cancelled' && <Players table={table} />}
      <Story lines={story} />
      <Details table={table} subject={subject} onClose={() => show(null)} />
    </div>
  );
}
