import { SEATS } from '../../../../src/domain/index.js';
import { concerns } from '../../../../src/modules/queries/seats-named.js';
import { playedGames } from '../../../e2e/contract/scenes.js';

const SEAT_KEYS =
  /^(seat|firstSeat|turnSeat|piece|picked|proposer|director|candidates?|members|waiting|leaders|gained)$/;

/** Knows no type of event: it goes by the names of keys, and by `seat:2` in any key or text. */
function seatsIn(value: unknown, key = ''): number[] {
  if (typeof value === 'number') return SEAT_KEYS.test(key) ? [value] : [];
  if (typeof value === 'string') return [/^(?:seat|bot):(\d)/.exec(value) ?? []].flatMap((m) => m.slice(1).map(Number));
  if (Array.isArray(value)) return value.flatMap((item) => seatsIn(item, key));
  // In the banker's adjustments `from` and `to` are seats, and in a move squares.
  const keyOf = (name: string) => (key === 'command' && /^(from|to)$/.test(name) ? 'seat' : name);
  return Object.entries(value ?? {}).flatMap(([name, inner]) => [...seatsIn(name), ...seatsIn(inner, keyOf(name))]);
}

it('finds each seat that an event names, and no other, in scenes with every type of event', () => {
  for (const event of playedGames().flatMap(({ log }) => log)) {
    const named = seatsIn(event);
    expect([event, SEATS.filter((seat) => concerns(event, seat))]).toEqual([
      event,
      SEATS.filter((seat) => named.includes(seat)),
    ]);
  }
});
