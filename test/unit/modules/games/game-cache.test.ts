import { randomBytes } from 'node:crypto';
import { GameCache } from '../../../../src/modules/games/game-cache.js';
import { SeededChance } from '../../../../src/log/seeds.js';
import { aGame } from '../../../support/a-game.js';

const { state } = aGame();
const chance = new SeededChance('00');
const at = (id, version) => ({
  state: { ...state, id, version, news: 'Åse 🎲' },
  size: { bytes: 3000, widest: 1000 },
  chance,
  hash: `${id}${version}`,
});

let cache: GameCache;
beforeEach(() => {
  cache = new GameCache({ max: 1, maxSize: 1e6 });
  cache.keep(at('a', 5));
  cache.keep(at('b', 7));
});

it('gives a packed game back whole, time after time', () => {
  for (const game of [at('a', 5), at('b', 7), at('a', 5)]) expect(cache.get(game.state.id)).toEqual(game);
});

it('replaces a packed game by a later version only', () => {
  cache.keep(at('a', 4));
  cache.keep(at('b', 8));
  expect([cache.get('a').hash, cache.get('b').hash]).toEqual(['a5', 'b8']);
});

it('forgets a game, packed or not', () => {
  cache.delete('a');
  cache.delete('b');
  expect([cache.get('a'), cache.get('b')]).toEqual([undefined, undefined]);
});

it('keeps no edition alive', () => {
  cache.keep({ ...at('c', 1), board: aGame().board } as any);
  expect(cache.get('c')).not.toHaveProperty('board');
});

it('is bounded by the size of its games, and not by their number alone', () => {
  // 20,000 random hex digits take over 10,000 bytes however they are compressed.
  const large = (id) => ({ ...at(id, 1), state: { ...state, id, news: randomBytes(10_000).toString('hex') } });
  cache = new GameCache({ max: 1, maxSize: 1e6 }, { max: 100, maxSize: 30_000 });
  for (const id of ['a', 'b', 'c', 'd']) cache.keep(large(id));
  expect(['a', 'b', 'c', 'd'].map((id) => cache.get(id) !== undefined)).toEqual([false, true, true, true]);
});
