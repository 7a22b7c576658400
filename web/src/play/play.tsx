import type { Edition } from 'finans/client';
import type { JSX } from 'preact';
import { useTask } from '../hooks.js';
import { say } from '../language.js';
import { ErrorNotice, Pending } from '../parts/notices.js';
import type { Table } from '../table.js';
import { useLiveGame } from './live-game.js';
import { Lobby } from './lobby.js';
import { Question } from './question.js';
import { TableView } from './table-view.js';

export function Play({ id, edition }: { id: string; edition: Edition }): JSX.Element {
  const live = useLiveGame(id);
  const task = useTask();
  if (!live.moment) return <Pending error={live.error} />;

  const send: Table['send'] = (command) => task.run(() => live.send(command));
  const change = (request: () => Promise<void>): void => task.run(() => request().then(live.refresh));
  const offline = say('The connection is lost. Trying again…', 'Forbindelsen er væk. Prøver igen …');
  const controls = (table: Table): JSX.Element => (
    <div class="stack" aria-busy={task.busy}>
      <ErrorNotice error={task.error ?? live.error ?? (live.connected ? undefined : offline)} />
      {table.game.status === 'lobby' ? <Lobby {...table} change={change} /> : <Question table={table} />}
    </div>
  );
  return <TableView {...live.moment} edition={edition} send={send} controls={controls} />;
}
