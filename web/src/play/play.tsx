import type { Edition, Game } from 'finans/client';
import type { JSX } from 'preact';
import { useTask, useTitle } from '../hooks.js';
import { inLine, say } from '../language.js';
import { ErrorNotice, Pending } from '../parts/notices.js';
import { isOwnMove, type Table } from '../table.js';
import { useLiveGame } from './live-game.js';
import { Lobby } from './lobby.js';
import { Question } from './question.js';
import { TableView } from './table-view.js';

export function Play({ game, edition }: { game: Game; edition: Edition }): JSX.Element {
  const { moment, ...live } = useLiveGame(game);
  const task = useTask();
  useTitle(moment && isOwnMove(moment) && say('Your move', 'Dit træk'), inLine(moment?.game.name ?? ''));
  if (!moment) return <Pending error={live.error} />;

  const { version } = moment.game;
  const change = (request: () => Promise<void>): void => task.run(request, version);
  const send: Table['send'] = (command) => void (live.behind || change(() => live.send(command)));
  // Whatever comes and goes stands below the buttons, so that none moves under a finger.
  const controls = (table: Table): JSX.Element => (
    <div class="stack" role="group" aria-disabled={live.behind || task.busyWith(version)}>
      {table.game.status === 'lobby' ? (
        <Lobby table={table} controls={moment.controls} change={change} />
      ) : (
        <Question table={table} controls={moment.controls} change={change} />
      )}
      <ErrorNotice error={live.error ?? task.error} />
    </div>
  );
  return <TableView {...moment} edition={edition} send={send} controls={controls} />;
}
