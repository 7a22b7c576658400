import { EVENT_TYPES, evolve, LANGUAGES, type GameState } from '../../../src/domain/index.js';
import { explainRefusal, sentenceFor } from '../../../src/wording/index.js';
import { playedGames, REFUSED } from '../../e2e/contract/scenes.js';

function expectWholeSentences([english, danish]: string[]) {
  expect(danish).not.toBe(english);
  for (const text of [english, danish]) {
    expect(text).toMatch(/^[\p{Lu}“”].*\.”?$/u);
    expect(text).not.toMatch(/undefined|null|NaN|\[object| {2}|\.\.| [.,]/);
  }
}

it.each(Object.entries(REFUSED))('explains %s in both languages', (code, attempt) => {
  const [game, ...sent] = attempt();
  const refusal = game.refusal(...sent)!;
  expect(refusal).toMatchObject({ code });
  expectWholeSentences(LANGUAGES.map((language) => explainRefusal(refusal, game, language)));
});

it('tells every type of event in both languages', () => {
  const told = new Set<string>();
  for (const { log, board } of playedGames()) {
    let before: GameState | null = null;
    for (const event of log) {
      expectWholeSentences(LANGUAGES.map((language) => sentenceFor(event, before, board, language).text));
      told.add(event.type);
      before = evolve(before, event);
    }
  }
  expect(EVENT_TYPES.filter((type) => !told.has(type))).toEqual([]);
});
