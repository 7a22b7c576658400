import { DIE_FACES } from '../domain/index.js';

/** A way in which dice can fall. Two dice that differ stand for both of their orders. */
export interface Throw {
  dice: number[];
  pips: number;
  chance: number;
}

const FACES = Array.from({ length: DIE_FACES }, (_, index) => index + 1);

export const THROWS: Record<1 | 2, readonly Throw[]> = {
  1: FACES.map((die) => ({ dice: [die], pips: die, chance: 1 / DIE_FACES })),
  2: FACES.flatMap((high) =>
    FACES.slice(0, high).map((low) => ({
      dice: [high, low],
      pips: high + low,
      chance: (high === low ? 1 : 2) / DIE_FACES ** 2,
    })),
  ),
};

export const MEAN_DIE = (1 + DIE_FACES) / 2;

/** R10: the turns that a prisoner can expect to lose, who throws for doubles in each. */
export function turnsLostInJail(term: number): number {
  const stays = 1 - 1 / DIE_FACES;
  return (stays * (1 - stays ** term)) / (1 - stays);
}
