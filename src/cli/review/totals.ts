import { nameKey } from '../../domain/index.js';
import type { Reviewed } from './review-file.js';

export const FIGURES = ['start', 'luck', 'play', 'others', 'rest', 'result'] as const;

/** Sums over games, so the unit is wins. */
export interface PlayerTotal extends Record<(typeof FIGURES)[number], number> {
  /** The name in the logs, which for a club's member is a pseudonym. */
  player: string;
  name: string;
  games: number;
}

export interface GiftTotal {
  /** Each is a `player`. */
  from: string;
  to: string;
  /** Those that both played in. */
  games: number;
  change: number;
}

export interface Totals {
  /** The most wins first. */
  players: PlayerTotal[];
  /** The largest first. */
  gifts: GiftTotal[];
}

function entryIn<Value>(map: Map<string, Value>, key: string, fresh: Value): Value {
  if (!map.has(key)) map.set(key, fresh);
  return map.get(key) as Value;
}

/** A player is known from game to game by the logged name, whatever its case. `names` has the members' by pseudonym. */
export function totalsOf(
  games: readonly Pick<Reviewed, 'items' | 'gifts'>[],
  names: ReadonlyMap<string, string>,
): Totals {
  const [players, pairs] = [new Map<string, PlayerTotal>(), new Map<string, GiftTotal>()];
  for (const { items, gifts } of games) {
    const seated = items.map(({ seat, name, ...figures }) => {
      const none = { games: 0, start: 0, luck: 0, play: 0, others: 0, rest: 0, result: 0 };
      const total = entryIn(players, nameKey(name), { player: name, name: names.get(name) ?? name, ...none });
      total.games++;
      for (const figure of FIGURES) total[figure] += figures[figure];
      return { seat, player: total.player };
    });
    for (const { seat: giver, player: from } of seated) {
      for (const { seat: taker, player: to } of seated.filter(({ seat }) => seat !== giver)) {
        const pair = entryIn(pairs, JSON.stringify([from, to]), { from, to, games: 0, change: 0 });
        pair.games++;
        pair.change += gifts.find((gift) => gift.from === giver && gift.to === taker)?.change ?? 0;
      }
    }
  }
  return {
    players: [...players.values()].sort((a, b) => b.result - a.result),
    gifts: [...pairs.values()].filter(({ change }) => change > 0).sort((a, b) => b.change - a.change),
  };
}
