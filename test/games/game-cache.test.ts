import { GameCache } from '../../src/games/game-cache.js';
import { SeededChance } from '../../src/games/seeds.js';
import { aGame } from '../support/a-game.js';

const { state, board } = aGame();
const chance = new SeededChance('00');
const at = (id, version) => ({
  state: { ...state, id, version, news: 'Åse 🎲' },
  board,
  chance,
  hash: `${id}${version}`,
});

let cache: GameCache;
beforeEach(() => {
  cache = new GameCache(1);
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
