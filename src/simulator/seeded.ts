import { between, oneOf, type Random } from '../bots/policy.js';
import { DIE_FACES, type Chance } from '../domain/index.js';

export const MAX_SEED = 2 ** 32 - 1;

function scrambled(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return (twice ^ (twice >>> 15)) >>> 0;
}

/** SplitMix32: fast and repeatable, and no secret, so only for simulations. Each `stream` of a seed is its own. */
export function seededRandom(seed: number, stream = 0): Random {
  let counter = scrambled(scrambled(seed) + stream);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return scrambled(counter) / 2 ** 32;
  };
}

/** Each draw depends on its number alone, as in a server game, so a command that is tried and dropped changes nothing. */
export function seededChance(seed: number): Chance {
  return {
    seed: String(seed),
    die: (draw) => between(seededRandom(seed, ~draw), 1, DIE_FACES),
    card: (draw, _state, unseen) => oneOf(seededRandom(seed, ~draw), unseen),
  };
}
