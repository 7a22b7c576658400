import { evolve, type GameState, type Language } from '../../../src/domain/index.js';
import { sentenceFor } from '../../../src/wording/index.js';
import { aGame, seat, type TestGame } from '../../support/a-game.js';

/** What a reader is told of the events that `play` adds. */
function told(game: TestGame, play: (game: TestGame) => void, language: Language) {
  let before: GameState = game.state;
  const from = game.log.length;
  play(game);
  return game.log.slice(from).flatMap((event) => {
    const { text, minor } = sentenceFor(event, before, game.board, language);
    before = evolve(before, event);
    return minor ? [] : text;
  });
}

it('tells the opening', () => {
  const { log, board } = aGame({ players: 2, name: 'Fredag' });
  let before: GameState | null = null;
  const sentences = log.map((event) => {
    const sentence = sentenceFor(event, before, board, 'da');
    before = evolve(before, event);
    return sentence;
  });
  expect(sentences.filter(({ minor }) => !minor).map(({ text }) => text)).toEqual([
    'Spillet ”Fredag” bliver oprettet.',
    'Åse tager plads nr. 1.',
    'Bo tager plads nr. 2.',
    'Spillet går i gang, og Åse begynder.',
    'Åse får 13.750 kr. i startkapital.',
    'Bo får 13.750 kr. i startkapital.',
    'Runde 1. Det er Åses tur.',
  ]);
  expect(sentences[1]).toEqual({ text: 'En gæst sender ”join”.', minor: true });
});

it('tells a purchase once', () => {
  const game = aGame()
    .with(seat(1), { square: 17 })
    .with(seat(2), { deeds: [19] });
  const turn = () => game.play({ type: 'buy-plot', square: 2 }).roll(2).play('end-turn');
  expect(told(game, turn, 'en')).toEqual([
    'Åse buys Square 2 for kr. 2,000.',
    'Åse throws 2.',
    'Åse lands on square 19 (Square 19).',
    'Åse pays Bo kr. 2,000 in rent for Square 19.',
    'It is Bo’s turn.',
  ]);
});

it('quotes a card from the edition', () => {
  const game = aGame({ tips: { fine: { effects: [{ type: 'miss-turns', turns: 1 }] } } });
  expect(told(game, () => game.draw('fine'), 'da').slice(2)).toEqual([
    'Åse trækker børstipset ”fine”: ”fine”.',
    'Åse skal stå over i 1 tur.',
  ]);
});

it('tells a bond draw', () => {
  const game = aGame().landOn(52);
  expect(told(game, () => game.dice(3, 4).play({ type: 'buy-bond', number: 7 }), 'da')).toEqual([
    'Åse køber obligation nr. 7 for 100 kr.',
    'Banken slår 3 og 4 i obligationstrækningen.',
    'Trækningen giver 10.000 kr. til nr. 7, 5.000 kr. til nr. 4 og 3.000 kr. til nr. 3.',
    'Åse vinder 10.000 kr. på obligation nr. 7.',
    'Åse leverer obligation nr. 7 tilbage til banken.',
  ]);
});

it('tells a bankruptcy, with the things that fetch nothing', () => {
  const game = aGame({ players: 2 })
    .with(seat(1), { cash: 500, deeds: [2, 14], shares: ['shops-bonus'] })
    .with(seat(2), { built: [16] });
  expect(told(game, () => game.landOn(16), 'en').slice(2)).toEqual([
    'Åse owes Bo kr. 15,000, cannot pay, and goes bankrupt.',
    'Åse hands shops-bonus back to the bank.',
    'Åse has to sell Square 2 to the bank for kr. 1,500.',
    'Åse hands Square 14 back to the bank.',
    'Åse pays Bo kr. 2,000 in rent for Square 16.',
    'Åse is out of the game.',
    'The game is decided. Bo wins with kr. 33,750.',
  ]);
});

it('tells how a syndicate is formed', () => {
  const game = aGame()
    .with(seat(2), { shares: ['shops-1'], bonds: [1, 2] })
    .with(seat(3), { shares: ['big'] });
  const vote = { type: 'vote', candidate: 1 } as const;
  const forming = () => game.play({ type: 'propose-syndicate', election: 'vote' }, 'join-syndicate', vote, vote);
  expect(told(game, forming, 'da').slice(0, 10)).toEqual([
    'Åse foreslår en sammenslutning med en direktør valgt ved afstemning.',
    'Bo går med i sammenslutningen.',
    'Åse stemmer på sig selv.',
    'Bo stemmer på Åse.',
    'Åse og Bo danner en sammenslutning med Åse som direktør.',
    'Bo betaler 1.000 kr. til direktørlønnen.',
    'Åse overlader 13.750 kr. til sammenslutningen.',
    'Bo overlader 12.750 kr. til sammenslutningen.',
    'Bo overlader 1 aktie og 2 obligationer til sammenslutningen.',
    'Åses brik stilles på felt 1 (Square 1).',
  ]);
  expect(told(game, () => game.play('buy-car'), 'en')).toEqual([
    'Åse gets a car.',
    'The syndicate buys a car for kr. 10,000.',
  ]);
});

it('tells an undo in one sentence, and a shared victory', () => {
  const game = aGame({ chance: 'table', players: 2 }).play('buy-car');
  expect(told(game, () => game.send('undo', 'host').send('finish', 'host'), 'en')).toEqual([
    'The banker takes back the last entry.',
    'The banker ends the game. Åse and Bo share the victory with kr. 13,750 each.',
  ]);
});
