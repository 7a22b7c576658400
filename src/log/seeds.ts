import { createHmac, hash, randomBytes } from 'node:crypto';
import { DIE_FACES, type Chance, type GameState } from '../domain/index.js';
import { canonicalJson } from '../json/canonical-json.js';

const WORDS = 2 ** 32;

/** 32 random bytes, as lowercase hex. */
export function newSeed(): string {
  return randomBytes(32).toString('hex');
}

/** Of the seed as it is written, so that `printf %s "$seed" | sha256sum` checks it. */
export function commitmentTo(seed: string): string {
  return hash('sha256', seed);
}

/** The scheme `hmac-sha256-v1`, which docs/reference/formats.md defines. It keeps no state: a draw follows from its number. */
export class SeededChance implements Chance {
  constructor(
    readonly seed: string,
    readonly earlierSeeds: readonly string[] = [],
  ) {}

  die(draw: number, state: GameState): number {
    return this.below(DIE_FACES, draw, state) + 1;
  }

  card(draw: number, state: GameState, unseen: readonly string[]): string {
    return unseen[this.below(unseen.length, draw, state)] ?? '';
  }

  private below(count: number, draw: number, { players }: GameState): number {
    const entropy = canonicalJson(players.map((player) => player.entropy));
    // Words past the last whole multiple of `count` would favour the low numbers, so they are drawn again.
    const fair = WORDS - (WORDS % count);
    for (let attempt = 0; ; attempt++) {
      const word = createHmac('sha256', this.seed).update(`${draw}:${attempt}:${entropy}`).digest().readUInt32BE(0);
      if (word < fair) return word % count;
    }
  }
}
