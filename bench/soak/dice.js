import { product } from '../harness/product.js';

const { seededRandom } = await product('simulator/seeded');
const { between, oneOf } = await product('bots/policy');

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
