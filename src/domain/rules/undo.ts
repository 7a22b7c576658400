import { eventsCounted } from '../model/attendance.js';
import type { CommandRule } from '../model/command-rule.js';
import type { Game } from '../model/play.js';
import { sameValue } from '../edition/same-value.js';
import type { GameState, Position } from '../model/state.js';
import { atTable } from './asking.js';

export const POSITION_PARTS = Object.keys({
  status: true,
  round: true,
  turnSeat: true,
  turn: true,
  players: true,
  plots: true,
  shares: true,
  bonds: true,
  decks: true,
  news: true,
  proposal: true,
  syndicate: true,
  syndicatesFormed: true,
  interestEarned: true,
  lastDice: true,
  lastCard: true,
  ending: true,
} satisfies Record<keyof Position, true>) as (keyof Position)[];

function changedParts(before: GameState, now: GameState): Partial<Position> {
  const changed = POSITION_PARTS.filter((part) => !sameValue(before[part], now[part]));
  return Object.fromEntries(changed.map((part) => [part, before[part]]));
}

/** Whether nothing can follow. A table game that has ended is not over while its banker can undo. */
export function isOver(state: GameState): boolean {
  const { ending, undoable, setup } = state;
  return ending !== null && (undoable === null || eventsCounted(state) >= setup.eventLimit);
}

/** Appends the reverse of each transfer and puts the table back, so nothing in the log is ever changed. */
export const undo: CommandRule<'undo', Game> = {
  gate(game) {
    const { undoable, setup } = game.state;
    const hasRoom = eventsCounted(game.state) < setup.eventLimit;
    const refusal = atTable(game) ?? (undoable ? null : { code: 'nothing-to-undo' });
    return refusal ?? (hasRoom ? null : { code: 'event-limit-reached', max: setup.eventLimit });
  },
  apply(play) {
    const { past, at } = play.given;
    const { undoable, endsAt } = play.state;
    if (!past || !undoable) throw new Error('An undo needs the command that it takes back');
    for (const event of past.events.toReversed()) {
      if (event.type !== 'money-moved') continue;
      const { from, to, amount, ...grounds } = event.data;
      play.transfer(to, from, amount, { ...grounds, reason: 'undo', reverses: event.version });
    }
    const restored = changedParts(past.before, play.state);
    // Minutes that have run out are lifted, or the clock would end the game again at once.
    play.emit('command-undone', { ...undoable, restored, endsAt: endsAt !== null && endsAt > at ? endsAt : null });
    play.steps = [...past.before.steps];
    play.tally = { ...past.before.tally };
  },
};
