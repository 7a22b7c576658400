import { actions, Board, evolve, LANGUAGES } from '../../../src/domain/index.js';
import type { Effect, GameState, Language } from '../../../src/domain/index.js';
import { generateEdition } from '../../../src/simulator/generate-edition.js';
import { playGame } from '../../../src/simulator/play-game.js';
import { seededRandom } from '../../../src/simulator/seeded.js';
import { labelFor, Narrator, promptFor } from '../../../src/wording/index.js';
import { aTip, choose } from '../domain/rules/phrases.js';
import { aGame, seat, type TestGame } from '../../support/a-game.js';

const drawn = (effect: Effect) =>
  aGame(aTip(effect))
    .with(seat(1), { deeds: [2, 3] })
    .draw('tip');

function asked(game: TestGame, language: Language) {
  const options = actions(game, 1).filter(({ command }) => command.type === 'choose');
  return [promptFor(game, language), ...options.map((action) => labelFor(action, game, language))];
}

function told(game: TestGame, option: string, language: Language) {
  const [narrator, before] = [new Narrator(game.board, language), game.state];
  const lines = game.play(choose(option)).latest.map((event) => narrator.tell(event, before));
  return lines.filter(({ minor }) => !minor).map(({ text }) => text);
}

it('asks for a sale to a neighbour, and tells it', () => {
  const sale = () => drawn({ type: 'give', things: { type: 'plot' }, to: 'left', price: 1_500 });
  expect(asked(sale(), 'en')).toEqual([
    'Åse must choose a plot to part with because of “tip”.',
    'Part with Square 2 for kr. 1,500',
    'Part with Square 3 for kr. 1,500',
  ]);
  expect(asked(sale(), 'da')[1]).toBe('Afstå Square 2 for 1.500 kr.');
  expect(told(sale(), '3', 'en')).toEqual(['Åse hands Square 3 to Bo.', 'Bo pays Åse kr. 1,500 for Square 3.']);
  expect(told(sale(), '3', 'da')).toEqual([
    'Åse overdrager Square 3 til Bo.',
    'Bo betaler 1.500 kr. til Åse for Square 3.',
  ]);
});

it('asks for a player, and tells who was picked', () => {
  const gift = () => drawn({ type: 'pay', amount: { sum: 50 }, to: 'picked' });
  expect(asked(gift(), 'da')).toEqual(['Åse skal vælge en anden spiller på grund af ”tip”.', 'Vælg Bo', 'Vælg Cille']);
  expect(told(gift(), '3', 'en')).toEqual(['Åse picks Cille.', 'Åse pays kr. 50 to Cille.']);
});

it('has words for every event, choice and option of games on generated editions', () => {
  const [texts, purposes] = [new Set<string | null>(), new Set<string>()];
  for (let seed = 1; seed <= 25; seed++) {
    const board = new Board(generateEdition(seededRandom(seed)));
    const { events } = playGame({
      seed,
      board,
      players: ['random', 'investor', 'random'],
      rounds: 12,
      rules: { startingCash: 500_000 },
    });
    const language = LANGUAGES[seed % 2]!;
    const narrator = new Narrator(board, language);
    let state: GameState | null = null;
    for (const event of events) {
      texts.add(narrator.tell(event, state).text);
      state = evolve(state, event);
      if (event.type !== 'command-completed' || state.awaiting?.kind !== 'choice') continue;
      const game = { state, board };
      purposes.add(state.awaiting.purpose);
      texts.add(promptFor(game, language));
      for (const action of actions(game, state.awaiting.seat)) texts.add(labelFor(action, game, language));
    }
  }
  expect([...purposes]).toEqual(expect.arrayContaining(['option', 'player', 'destination', 'take-share', 'give-plot']));
  expect([...texts].filter((text) => /undefined|null|NaN|\[object| {2}/.test(String(text)))).toEqual([]);
});
