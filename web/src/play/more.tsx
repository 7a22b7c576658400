import type { Action } from 'finans/client';
import type { JSX } from 'preact';
import { inLine, say } from '../language.js';
import { SheetButton } from '../parts/sheet.js';
import { isBanker, ofType, type Sitting, type Table } from '../table.js';
import { keepTokens, tokensFor } from '../tokens.js';
import { ActionButtons, DRASTIC, keyOf } from './action-button.js';
import { withBestStandInFirst } from './bots.js';

function seatNamed({ command }: Action): number | undefined {
  return 'seat' in command ? command.seat : undefined;
}

/** The controls and the drastic moves. What the host can do to a seat is folded away under its player's name. */
export function More({ table, controls }: Omit<Sitting, 'change'>): JSX.Element | null {
  const { game, actions, seat } = table;
  const offered = [...withBestStandInFirst(controls), ...ofType(actions, ...DRASTIC)];
  const all = [...new Map(offered.map((one) => [keyOf(one), one])).values()];
  const general = all.filter((action) => seatNamed(action) === undefined);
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
            <ActionButtons actions={general} send={send} />
            {held.map(({ name, token }) => (
              <button key={token} type="button" onClick={() => keepTokens(game.id, { player: token })}>
                {say('Play as', 'Spil som')} {inLine(name)}
              </button>
            ))}
            {game.players.map((player) => {
              const theirs = all.filter((action) => seatNamed(action) === player.seat && player.seat !== seat);
              return (
                theirs.length > 0 && (
                  <details key={player.seat}>
                    <summary>For {inLine(player.name)}</summary>
                    <div class="stack">
                      <ActionButtons actions={theirs} send={send} />
                    </div>
                  </details>
                )
              );
            })}
          </>
        );
      }}
    </SheetButton>
  );
}
