import { inBuild } from './build.js';

const { seededRandom } = await import(inBuild('simulator/seeded.js'));
const { between, oneOf } = await import(inBuild('bots/policy.js'));

/** Seeded choices. Each `stream` of a seed is its own. */
export class Dice {
  constructor(seed, stream) {
    this.random = seededRandom(seed, stream);
  }

  chance(probability) {
    return this.random() < probability;
  }

  between(min, max) {
    return between(this.random, min, max);
  }

  oneOf(items) {
    return oneOf(this.random, items);
  }

  shuffled(items) {
    const rest = [...items];
    return items.map(() => rest.splice(this.between(0, rest.length - 1), 1)[0]);
  }
}
