import { clockCommand } from './clock.js';
import { isChanceEntry } from './command-rules.js';
import type { Command, SeatCommand } from '../model/commands.js';
import { seatIn, type Actor } from '../model/holders.js';
import type { Game } from '../model/play.js';
import type { Refusal } from '../model/refusals.js';
import { atTable, inPlay } from '../rules/asking.js';
import { seated } from '../rules/lobby.js';
import { sameValue } from '../edition/same-value.js';

/** The clock sends only what is due, and nobody else plays on once the minutes are up. */
export function checkTime(game: Game, command: Command, actor: Actor, at: string): Refusal | null {
  if (actor === 'clock' && (command.type === 'give-time' || command.type === 'replace-seed')) return null;
  if (actor === 'clock') return sameValue(command, clockCommand(game, at)) ? null : { code: 'not-due' };
  if (command.type === 'reissue-token') return null;
  const { status, endsAt } = game.state;
  return status === 'playing' && endsAt !== null && at >= endsAt ? { code: 'time-is-up', rule: 'G7' } : null;
}

/** Whether the sender may send a command that is no seat's. */
export function checkSender(command: Command, actor: Actor): Refusal | null {
  if (actor === 'clock') return null;
  if (command.type === 'time-up') return { code: 'forbidden', needs: 'clock' };
  const asGuest = command.type === 'join' && actor === 'guest' && command.bot === undefined;
  return actor === 'host' || asGuest ? null : { code: 'forbidden', needs: 'host' };
}

/** The seat that a command is for, if the sender may act for it. */
export function seatActedFor(game: Game, command: SeatCommand, actor: Actor): number | Refusal {
  const { awaiting } = game.state;
  const own = seatIn(actor);
  if (own !== null) {
    return (command.seat ?? own) === own ? (seated(game, own) ?? own) : { code: 'forbidden', needs: 'own-seat' };
  }
  if (actor === 'guest') return { code: 'forbidden', needs: 'seat' };
  if (actor === 'host') {
    const entry = isChanceEntry(command.type);
    const notBanker = atTable(game);
    if (notBanker) return entry ? notBanker : { code: 'forbidden', needs: 'seat' };
    if (command.seat !== undefined) return seated(game, command.seat) ?? command.seat;
    if (!entry) return { code: 'forbidden', needs: 'seat' };
  }
  return awaiting?.seat ?? inPlay(game) ?? { code: 'not-due' };
}
