import { seat, type Given, type TestGame } from '../../../support/a-game.js';
import * as say from './phrases.js';
import { aSyndicate, aTip, everyPlayer } from './phrases.js';

/** It is the turn of seat 2, a member whom seat 1 directs. */
const membersTurn = (given?: Given) => aSyndicate(given).idle();
const pooled = (game: TestGame) => game.holdings('syndicate');

describe("a member's turn", () => {
  it("S5: is the director's dealings and pass, the member's roll, and the director's decisions and end-turn", () => {
    const game = membersTurn().with(seat(2), { square: 49 });
    expect(game.refusal('roll', 2)).toMatchObject({ code: 'not-your-turn', seat: 1 });
    game.send(say.deposit(500), 1).send('pass', 1);
    expect([game.actions(1), game.actions(2)]).toEqual([['resign'], ['roll', 'resign']]);
    expect(game.refusal(say.withdraw(1), 2)).toEqual({ code: 'director-decides', rule: 'S5', director: 1 });
    expect(game.roll(1).awaiting).toMatchObject({ kind: 'note-offer', seat: 1, piece: 2 });
    expect(game.send('take-note', 1).send('end-turn', 1).awaiting).toMatchObject({ kind: 'roll', seat: 3 });
    expect(game.each('note')).toEqual([0, 11_000, 0]);
    expect(pooled(game)).toMatchObject({ cash: 36_000, deposit: 500 });
  });

  it('S5: allows what the place of that piece allows, and new plots and shares belong to the syndicate', () => {
    const game = membersTurn().with(seat(1), { square: 40 });
    expect(game.refusal(say.buyPlot(2))).toEqual({ code: 'not-in-bank', rule: 'R2', square: 1 });
    game.with(seat(1), { square: 28 }).with(seat(2), { square: 40 }).play(say.buyPlot(2), say.buyShare('shops-1'));
    expect(pooled(game)).toMatchObject({ cash: 14_500, deeds: [2], shares: ['shops-1'] });
    expect(game.refusal(say.buyPlot(3))).toMatchObject({ code: 'already-bought' });
  });

  it('S5: buys a car for that piece', () => {
    const game = membersTurn().play('buy-car');
    expect(game.each('car')).toEqual([false, true, false]);
    expect(pooled(game).cash).toBe(16_500);
  });

  it("S5: lets the syndicate build on and redeem members' plots", () => {
    const game = membersTurn()
      .with(seat(2), { square: 12, mortgaged: [2] })
      .play(say.redeem(2), say.build(2));
    expect(game.seat(2)).toMatchObject({ built: [2], mortgaged: [] });
    expect(pooled(game).cash).toBe(26_500 - 1_100 - 3_000);
  });

  it('S5: lets the director choose', () => {
    const game = membersTurn(aTip({ type: 'gain-bond' }))
      .draw('tip')
      .send(say.choose('4'), 1);
    expect(pooled(game).bonds).toEqual([4]);
  });

  it("S5: in an outsider's turn, the director's piece decides what is allowed", () => {
    const game = aSyndicate(aTip({ type: 'collect-from-each', sum: 100 })).idle(2);
    game
      .with('syndicate', { cash: 100, deposit: 500, deeds: [2] })
      .with(seat(1), { square: 40 })
      .draw('tip');
    expect(game.awaiting).toMatchObject({ kind: 'raise-money', seat: 1, piece: 2, debtor: 'syndicate' });
    expect(game.play(say.withdraw(100)).seat(3).cash).toBe(13_950);
  });
});

describe("the syndicate's money", () => {
  it('S5: takes what members earn and pays what they owe', () => {
    const game = aSyndicate()
      .with(seat(2), { deeds: [2] })
      .with(seat(3), { built: [3] });
    game.landOn(39, 1, 2).play('end-turn').landOn(3).play('end-turn').landOn(2);
    expect(pooled(game).cash).toBe(26_500 + 3_000 - 4_000 + 500);
    expect(game.each('cash')).toEqual([0, 0, 17_250]);
  });

  it('S5: owes no rent on the plots of members or its own', () => {
    const game = aSyndicate()
      .with(seat(2), { built: [33] })
      .with('syndicate', { built: [35] });
    expect(pooled(game.landOn(33).play('end-turn').landOn(35)).cash).toBe(26_500);
  });

  it('S5: pays and collects from each outsider, and counts each member when an outsider draws', () => {
    const given = aTip({ type: 'pay-each', sum: 100 });
    expect(pooled(aSyndicate(given).draw('tip')).cash).toBe(26_400);
    expect(pooled(aSyndicate(given).idle(2).draw('tip')).cash).toBe(26_700);
  });

  it("S5: earns interest and dividends on each member's landing", () => {
    const game = aSyndicate().with('syndicate', { deposit: 1_000, shares: ['shops-1'] });
    game.landOn(17).play('end-turn').landOn(17).play('end-turn').idle().landOn(13).play('end-turn').landOn(13);
    expect(pooled(game)).toMatchObject({ deposit: 1_210, cash: 30_500 });
  });

  it("S5: is reached once by an effect on all players' holdings", () => {
    const effects = everyPlayer({ type: 'dividend' }, { type: 'pay', amount: { sum: 100, per: 'building' } });
    const game = aSyndicate(aTip(effects)).with('syndicate', { shares: ['shops-1'], built: [2] });
    game
      .with(seat(1), { built: [3] })
      .with(seat(2), { built: [5] })
      .draw('tip');
    expect(pooled(game).cash).toBe(26_500 + 2_000 - 300);
  });

  it('S5: pays a fixed sum for each member, and a percentage of its cash once', () => {
    expect(pooled(aSyndicate(aTip(everyPlayer(say.pay(100)))).draw('tip')).cash).toBe(26_300);
    const tax = everyPlayer({ type: 'pay', amount: { percent: 10, of: 'cash' } });
    expect(pooled(aSyndicate(aTip(tax)).draw('tip')).cash).toBe(23_850);
  });

  it('S5: on 53 in good times earns interest once, and gets a bond offer for each member', () => {
    const game = aSyndicate().with('syndicate', { deposit: 1_000 }).withNews('good-times').landOn(53);
    game.send(say.buyBond(1), 1).send(say.buyBond(2), 1).send('pass', 3);
    expect(pooled(game)).toMatchObject({ deposit: 1_100, bonds: [1, 2], cash: 26_300 });
  });

  it('S5: is paid the dividend on its shares once by an outsider', () => {
    const game = aSyndicate()
      .with('syndicate', { shares: ['shops-1'] })
      .with(seat(3), { deeds: [16] });
    expect(pooled(game.idle(2).landOn(44)).cash).toBe(28_500);
  });
});

describe('a forced sale and the syndicate', () => {
  it('S5: counts the syndicate and its members as one owner', () => {
    const game = aSyndicate().with('syndicate', { shares: ['shops-1', 'shops-2', 'shops-3', 'shops-bonus'] });
    game
      .with(seat(1), { deeds: [16] })
      .with(seat(2), { deeds: [18] })
      .with(seat(3), { deeds: [19] });
    expect(game.play(say.demand('shops')).each('deeds')).toEqual([[16], [18], []]);
  });

  it("S5: pays the syndicate for a member's plot", () => {
    const game = aSyndicate()
      .with(seat(2), { deeds: [35] })
      .with(seat(3), { deeds: [33] });
    expect(pooled(game.idle(2).play(say.demand('works'))).cash).toBe(36_500);
  });
});
