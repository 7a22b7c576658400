import { evolve, type GameState } from '../../../src/domain/index.js';
import { explainRefusal, labelFor, promptFor, sentenceFor } from '../../../src/wording/index.js';
import { aLobby } from '../../support/a-game.js';

it('lets no name in a log reverse a sentence, a prompt, a label or a refusal', () => {
  const game = aLobby({ players: 0, name: 'Fre\u2067dag' })
    .send({ type: 'join', name: 'Bo\u202E' }, 'guest')
    .send({ type: 'join', name: 'Åse' }, 'guest')
    .send('start', 'host');
  let before: GameState | null = null;
  const story = game.log.map((event) => {
    const { text } = sentenceFor(event, before, game.board, 'en');
    before = evolve(before, event);
    return text;
  });
  expect(story).toEqual(expect.arrayContaining(['The game “Fredag” is created.', 'Bo takes seat 1.']));
  expect(story.join()).not.toMatch(/\p{Bidi_Control}/u);
  expect(promptFor(game, 'da')).toBe('Det er Bos tur til at slå.');
  expect(labelFor({ command: { type: 'resign', seat: 1 } }, game, 'en')).toMatch(/^Bo: /);
  expect(explainRefusal(game.refusal('roll', 2), game, 'en')).toContain('waiting for Bo. ');
});
