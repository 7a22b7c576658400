import type { Edition } from 'finans/client';
import type { JSX } from 'preact';
import { useTask } from '../hooks.js';
import { inLine, say } from '../language.js';
import { ErrorNotice, Pending } from '../parts/notices.js';
import type { Table } from '../table.js';
import { keepTokens, tokensFor } from '../tokens.js';
import { useLiveGame } from './live-game.js';
import { Lobby } from './lobby.js';
import { Question } from './question.js';
import { TableView } from './table-view.js';

/** Whoever made a fork holds every seat's token, and may take the seat that the game waits for. */
function OtherSeat({
  game,
  seat,
  change,
}: Table & { change: (work: () => Promise<void>) => void }): JSX.Element | null {
  const awaited = tokensFor(game.id).seats?.find((held) => held.seat === game.awaiting?.seat);
  if (!awaited?.token || awaited.seat === seat || game.chance === 'table') return null;
  return (
    <button type="button" onClick={() => change(async () => keepTokens(game.id, { player: awaited.token }))}>
      {say('Play as', 'Spil som')} {inLine(awaited.name)}
    </button>
  );
}

export function Play({ id, edition }: { id: string; edition: Edition }): JSX.Element {
  const live = useLiveGame(id);
  const task = useTask();
  if (!live.moment) return <Pending error={live.error} />;

  const send: Table['send'] = (command) => task.run(() => live.send(command), command.expectedVersion);
  const { version } = live.moment.game;
  const change = (request: () => Promise<void>): void => task.run(() => request().then(live.refresh), version);
  const offline = say('The connection is lost. Trying again…', 'Forbindelsen er væk. Prøver igen …');
  const controls = (table: Table): JSX.Element => (
    <div class="stack" role="group" aria-disabled={task.busyWith(version)}>
      <ErrorNotice error={task.error ?? live.error ?? (live.connected ? undefined : offline)} />
      {table.game.status === 'lobby' ? (
        <Lobby {...table} change={change} />
      ) : (
        <Question table={table}>
          <OtherSeat {...table} change={change} />
        </Question>
      )}
    </div>
  );
  return <TableView {...live.moment} edition={edition} send={send} controls={controls} />;
}
