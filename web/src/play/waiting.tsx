import type { Game } from 'finans/client';
import type { JSX } from 'preact';
import { inLine, say } from '../language.js';
import type { Player, Table } from '../table.js';
import { tokensFor } from '../tokens.js';

/** The awaited person, if that is somebody else who is not there to answer. */
export function missedPlayer({ game, seat }: Table): Player | undefined {
  const awaited = game.players.find((player) => player.seat === game.awaiting?.seat);
  if (!awaited || awaited.seat === seat || awaited.bot || awaited.standIn || game.paused) return undefined;
  return awaited.forgotten || (game.chance === 'server' && awaited.online === false) ? awaited : undefined;
}

function wayOn({ id, awaiting, hostControls }: Game): string {
  const byClock = awaiting?.deadline
    ? say('The clock answers when the time is up.', 'Uret svarer, når tiden er gået.')
    : say('No clock runs, so the game waits.', 'Der går intet ur, så spillet venter.');
  const byHost = tokensFor(id).host
    ? say('Under “More” you can let a bot stand in.', 'Under ”Mere” kan du lade en bot afløse.')
    : say('The host can let a bot stand in.', 'Værten kan lade en bot afløse.');
  return hostControls ? `${byClock} ${byHost}` : byClock;
}

/** Says why the awaited player may not answer, and how the game can go on. */
export function Waiting({ table }: { table: Table }): JSX.Element | null {
  const missed = missedPlayer(table);
  if (!missed) return null;
  const name = inLine(missed.name);
  const cause = missed.forgotten
    ? say(
        `${name} has left the club, so nobody holds this seat.`,
        `${name} har forladt klubben, så ingen har denne plads.`,
      )
    : say(`${name} is not online.`, `${name} er ikke online.`);
  return (
    <p class="remarks">
      {cause} {wayOn(table.game)}
    </p>
  );
}
