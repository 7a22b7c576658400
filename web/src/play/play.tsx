import type { Edition, Game } from 'finans/client';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useTask, useTitle } from '../hooks.js';
import { inLine, say } from '../language.js';
import { ErrorNotice, Pending } from '../parts/notices.js';
import { isOwnMove, type Table } from '../table.js';
import { useLiveGame, type LiveGame, type Moment } from './live-game.js';
import { Lobby } from './lobby.js';
import { Question } from './question.js';
import { useRolling } from './roll-on.js';
import { TableView } from './table-view.js';

interface SeatedProps extends Omit<LiveGame, 'moment'> {
  moment: Moment;
  edition: Edition;
}

function Seated({ moment, edition, ...live }: SeatedProps): JSX.Element {
  const task = useTask();
  const { version, status } = moment.game;
  const change = (request: () => Promise<void>): void => task.run(request, version);
  const send: Table['send'] = (command) => void (live.behind || change(() => live.send(command)));
  const isBusy = live.behind || task.busyWith(version);
  const rolling = useRolling({ ...moment, send }, !isBusy, (live.error ?? task.error) !== undefined);
  // The start and the end each put another panel at the top.
  useEffect(() => scrollTo(0, 0), [status]);
  // Whatever comes and goes stands below the buttons, so that none moves under a finger.
  const controls = (table: Table): JSX.Element => (
    <div class="stack" role="group" aria-disabled={isBusy}>
      {status === 'lobby' ? (
        <Lobby table={table} controls={moment.controls} change={change} />
      ) : (
        <Question table={table} controls={moment.controls} change={change} rolling={rolling} story={moment.story} />
      )}
      <ErrorNotice error={live.error ?? task.error} />
    </div>
  );
  return <TableView {...moment} edition={edition} send={rolling.send} controls={controls} />;
}

export function Play({ game, edition }: { game: Game; edition: Edition }): JSX.Element {
  const { moment, ...live } = useLiveGame(game);
  useTitle(moment && isOwnMove(moment) && say('Your move', 'Dit træk'), inLine(moment?.game.name ?? ''));
  return moment ? <Seated moment={moment} edition={edition} {...live} /> : <Pending error={live.error} />;
}
