import type { Action } from 'finans/client';
import type { JSX } from 'preact';
import { inLine, say } from '../language.js';
import { SheetButton } from '../parts/sheet.js';
import { isBanker, ofType, type Sitting, type Table } from '../table.js';
import { keepTokens, tokensFor } from '../tokens.js';
import { ActionButtons, DRASTIC, keyOf } from './action-button.js';
import { missedPlayer } from './waiting.js';

function seatNamed({ command }: Action): number | undefined {
  return 'seat' in command ? command.seat : undefined;
}

function Folded({
  title,
  open,
  ...buttons
}: Pick<Table, 'actions' | 'send'> & { title: string; open?: boolean }): JSX.Element | null {
  if (buttons.actions.length === 0) return null;
  return (
    <details open={open}>
      <summary>{title}</summary>
      <div class="stack">
        <ActionButtons {...buttons} />
      </div>
    </details>
  );
}

/** The controls and the drastic moves. What concerns one seat is folded away, unless the game waits for it in vain. */
export function More({ table, controls }: Omit<Sitting, 'change'>): JSX.Element | null {
  const { game, actions, seat } = table;
  const all = [...new Map([...controls, ...ofType(actions, ...DRASTIC)].map((one) => [keyOf(one), one])).values()];
  const unnamed = all.filter((action) => seatNamed(action) === undefined);
  const standIns = ofType(unnamed, 'stand-in');
  const held = (tokensFor(game.id).seats ?? []).filter((one) => one.token && one.seat !== seat && !isBanker(game));
  if (all.length === 0 && held.length === 0) return null;
  return (
    <SheetButton class="link" title={say('More', 'Mere')}>
      {(close) => {
        const send: Table['send'] = (command) => {
          close();
          table.send(command);
        };
        return (
          <>
            <ActionButtons actions={unnamed.filter((action) => !standIns.includes(action))} send={send} />
            {held.map(({ name, token }) => (
              <button key={token} type="button" onClick={() => keepTokens(game.id, { player: token })}>
                {say('Play as', 'Spil som')} {inLine(name)}
              </button>
            ))}
            <Folded title={say('A bot in your own place', 'En bot på din egen plads')} actions={standIns} send={send} />
            {game.players
              .filter((player) => player.seat !== seat)
              .map((player) => (
                <Folded
                  key={player.seat}
                  title={`For ${inLine(player.name)}`}
                  open={player === missedPlayer(table)}
                  actions={all.filter((action) => seatNamed(action) === player.seat)}
                  send={send}
                />
              ))}
          </>
        );
      }}
    </SheetButton>
  );
}
