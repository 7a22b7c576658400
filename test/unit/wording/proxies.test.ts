import { actions, controls, evolve, type GameState, type Language } from '../../../src/domain/index.js';
import { labelFor, Narrator } from '../../../src/wording/index.js';
import * as say from '../domain/rules/phrases.js';
import { aGame, seat, type TestGame } from '../../support/a-game.js';

/** The lines that a reader gets of what `play` adds, each after its `by` if it has one. */
function told(game: TestGame, play: (game: TestGame) => unknown, language: Language = 'en') {
  const narrator = new Narrator(game.board, language);
  let before: GameState = game.state;
  const from = game.log.length;
  play(game);
  return game.log.slice(from).flatMap((event) => {
    const { text, minor, by } = narrator.tell(event, before);
    before = evolve(before, event);
    return minor ? [] : `${by ? `[${by}] ` : ''}${text}`;
  });
}

const owing = (given = {}) =>
  aGame({ squares: { 40: [say.pay(9_000)] }, ...given })
    .with(seat(1), { cash: 0, deposit: 500, deeds: [2], shares: ['shops-1'] })
    .landOn(40);

describe('the story', () => {
  it.each([1, 2])('tells a timeout, and the clock’s dealings as the clock’s, in version %i', (rulesVersion) => {
    const timeout = '[clock] Åse runs out of time, so the clock answers.';
    expect(told(owing({ rulesVersion }), (game) => game.after(300).tick().tick().tick())).toEqual([
      timeout,
      '[clock] The clock withdraws kr. 500 from Åse’s deposit.',
      timeout,
      '[clock] The clock mortgages Square 2 for kr. 1,000 on Åse’s behalf.',
      timeout,
      '[clock] The clock sells Square 2 for kr. 500 on Åse’s behalf.',
    ]);
  });

  it('tells a player’s own dealing as theirs', () => {
    expect(told(owing(), (game) => game.play(say.mortgage(2)))).toEqual(['Åse mortgages Square 2 for kr. 1,000.']);
  });

  it('tells what the bank raises at the end as the bank’s', () => {
    expect(told(owing({ hostControls: true }), (game) => game.send('finish', 'host'), 'da')).toEqual([
      'Banken hæver 500 kr. fra Åses bankkuvert.',
      'Banken belåner Square 2 for 1.000 kr. på Åses vegne.',
      'Banken sælger shops-1 for 8.000 kr. på Åses vegne.',
      'Åse betaler 9.000 kr. til banken.',
      'Værten afslutter spillet. Bo og Cille deler sejren med 13.750 kr. hver.',
    ]);
  });

  it('tells a mortgage that the bank takes for a debtor as the bank’s', () => {
    const game = aGame(say.withDeed(33, { unbuilt: { loan: 100 } })).with(seat(1), {
      cash: 0,
      deposit: 900,
      deeds: [33],
    });
    expect(told(game.with(seat(2), { deeds: [2] }), () => game.roll(1))).toContain(
      'The bank mortgages Square 33 for kr. 100 on Åse’s behalf.',
    );
  });

  it('says who acted for a seat, and nothing of a bot in its own', () => {
    const game = aGame({ chance: 'table' }).with(seat(2), { bot: 'random' });
    const play = () => {
      game.send({ type: 'stand-in', bot: 'investor', seat: 1 }, 'host').send('buy-car', 'bot:1');
      game
        .send('pause', 'host')
        .send('resume', 'host')
        .send('take-over', 1)
        .send({ type: 'replace-token', seat: 1 }, 'host');
      game.send({ type: 'resign', seat: 1 }, 'host').send('buy-car', 'bot:2');
    };
    const lines = told(game, play);
    expect([...lines.slice(0, 6), lines.at(-1)]).toEqual([
      '[host] The host lets the investor bot play for Åse.',
      '[bot] Åse buys a car for kr. 10,000.',
      'The host pauses the game.',
      'The host resumes the game.',
      'Åse takes over from the stand-in.',
      '[host] The host replaces the token for Åse’s seat.',
      'Bo buys a car for kr. 10,000.',
    ]);
    expect(lines).toContain('[host] Åse resigns and is out of the game.');
  });

  it('tells a redemption for a member, a new director and the winding-up', () => {
    const game = say.aSyndicate().with(seat(2), { mortgaged: [2] });
    expect(told(game, () => game.play(say.redeem(2)).send('resign', 1))).toEqual([
      'The syndicate redeems Square 2 for kr. 1,100.',
      'Bo owes the syndicate the loan of kr. 1,000 on Square 2 until it is wound up.',
      'Åse leaves the syndicate, and that part goes to the bank. Bo becomes director.',
      'These sums stay the members’ own at first, and are shared evenly over the director’s next 106 squares: Åse kr. 13,750 and Bo kr. 12,750.',
      'Åse resigns and is out of the game.',
      'It is Bo’s turn.',
    ]);
    expect(told(say.lap(say.onLastLap(game)), () => game.play('end-turn')).slice(0, 4)).toEqual([
      'The mortgage on Square 2 comes back, and the syndicate gets the loan of kr. 1,000.',
      'The bank gets kr. 13,200 of the syndicate’s money.',
      'Bo gets kr. 13,200 of the syndicate’s money.',
      'Bo gets the director’s salary of kr. 1,000.',
    ]);
  });
});

describe('a label', () => {
  function ofUndo(game: TestGame, language: Language = 'en') {
    const { first, last } = game.state.undoable!;
    const undo = actions(game, 'host').find(({ command }) => command.type === 'undo')!;
    return labelFor(undo, game, language, game.log.slice(first - 1, last));
  }

  it('of undo says what it takes back, also after an undo and a control', () => {
    const game = aGame({ chance: 'table', turnSeconds: 60, end: { minutes: 5 } });
    expect(ofUndo(game.send({ type: 'buy-car', seat: 1 }, 'host'))).toBe('Undo “Åse: Buy a car for kr. 10,000”');
    expect(ofUndo(game.after(60).tick())).toBe('Undo the clock’s “Roll”');
    expect(ofUndo(game.send(say.enterDice(3, 4), 'host'), 'da')).toBe('Fortryd ”Åse: Slå 3 og 4”');
    expect(ofUndo(game.after(300).tick())).toBe('Undo the end of the playing time');
    game.send('undo', 'host').send('undo', 'host').send('undo', 'host').send('pause', 'host');
    expect(ofUndo(game)).toBe('Undo “Åse: Buy a car for kr. 10,000”');
  });

  it('of a control names the seat for the host', () => {
    const game = aGame({ hostControls: true });
    expect(
      controls(game, 'host')
        .slice(0, 2)
        .map((control) => labelFor(control, game, 'en')),
    ).toEqual(['Pause the game', 'Åse: Let the expert bot stand in']);
  });
});
