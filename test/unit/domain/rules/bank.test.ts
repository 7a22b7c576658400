import { aGame, seat } from '../../../support/a-game.js';
import { actions } from '../../../../src/domain/index.js';
import { aTip, buyPlot, deposit, mortgage, redeem, sellPlot, sellShare, withdraw, withDeed } from './phrases.js';

describe('selling and mortgaging', () => {
  it('R5: fetches the printed buy-back for a share and for a plot, unbuilt or built', () => {
    const game = aGame().with(seat(1), { cash: 0, shares: ['shops-1'], deeds: [2], built: [16] });
    game.play(sellShare('shops-1'), sellPlot(2), sellPlot(16));
    expect(game.seat(1)).toMatchObject({ cash: 8_000 + 1_500 + 13_000, shares: [], deeds: [] });
  });

  it('R5: brings the printed loan, unbuilt or built, and only once', () => {
    const game = aGame()
      .with(seat(1), { cash: 0, deeds: [2], built: [16] })
      .play(mortgage(2), mortgage(16));
    expect(game.seat(1)).toMatchObject({ cash: 10_000, mortgaged: [2, 16], built: [16] });
    expect(game.refusal(mortgage(2))).toEqual({ code: 'plot-mortgaged', rule: 'R5' });
  });

  it('R5: offers no way to sell a bond, or to deal with another player', () => {
    const game = aGame()
      .with(seat(1), { cash: 0, bonds: [1] })
      .with(seat(2), { deeds: [2], shares: ['shops-1'] });
    expect(game.actions(1)).toEqual(['roll', 'resign']);
    for (const command of [sellPlot(2), mortgage(2), redeem(2), sellShare('shops-1')]) {
      expect(game.refusal(command)).toEqual({ code: 'not-owner', rule: 'R5', owner: 'seat:2' });
    }
  });

  it('R5: stops the rent until the plot is redeemed', () => {
    const game = aGame()
      .with(seat(2), { mortgaged: [2] })
      .roll(1)
      .play('end-turn', redeem(2))
      .idle()
      .roll(1);
    expect(game.each('cash')).toEqual([13_750, 13_750 - 1_100 + 500, 13_250]);
  });

  it('R5: redeems only a mortgaged plot, and for cash', () => {
    const game = aGame().with(seat(1), { cash: 1_099, deeds: [3], mortgaged: [2] });
    expect(game.refusal(redeem(3))).toEqual({ code: 'not-mortgaged', rule: 'R5' });
    expect(game.refusal(redeem(2))).toMatchObject({ code: 'insufficient-cash', needed: 1_100 });
  });

  it('R5: pays the buy-back less the loan for a mortgaged plot, which is then sold free of it', () => {
    const game = aGame()
      .with(seat(1), { square: 40, cash: 0, mortgaged: [16] })
      .play(sellPlot(16));
    expect(game.seat(1).cash).toBe(2_000);
    expect(game.with(seat(1), { cash: 8_000 }).play(buyPlot(16)).seat(1).mortgaged).toEqual([]);
  });

  const buildingLost = (rulesVersion = 2) =>
    aGame({ rulesVersion, ...aTip({ type: 'lose-building' }) })
      .with(seat(1), { built: [16], mortgaged: [16] })
      .draw('tip');

  it('R5: never pays less than nothing', () => {
    const lentOver = aGame(withDeed(16, { unbuilt: { loan: 7_000, buyBack: 6_000 } })).with(seat(1), {
      mortgaged: [16],
    });
    for (const game of [buildingLost(1), lentOver]) {
      expect(game.play(sellPlot(16)).seat(1)).toMatchObject({ cash: 13_750, deeds: [] });
    }
  });

  it('R5: keeps the amounts that a mortgage was taken at', () => {
    const game = buildingLost();
    expect(game.seat(1).wealth).toBe(13_750 + 8_000 - 9_000);
    expect(game.play('end-turn').idle(2).play(redeem(16)).seat(1).cash).toBe(13_750 - 9_900);
  });

  it('R5: is refused where no amount is printed', () => {
    const game = aGame().with(seat(1), { deeds: [14], shares: ['shops-bonus'] });
    expect(game.refusal(sellPlot(14))).toEqual({ code: 'not-bought-back', rule: 'R5', thing: 'plot' });
    expect(game.refusal(sellShare('shops-bonus'))).toEqual({ code: 'not-bought-back', rule: 'R5', thing: 'share' });
    expect(game.refusal(mortgage(14))).toEqual({ code: 'no-loan', rule: 'R5' });
  });

  it('R5: pays nothing in a forced sale where no buy-back is printed', () => {
    const game = aGame()
      .with(seat(1), { cash: 0, deeds: [14], shares: ['shops-bonus'] })
      .with(seat(2), { deeds: [2] });
    expect(game.roll(1).seat(1)).toMatchObject({ out: true, deeds: [], shares: [] });
    expect(game.seat(2).cash).toBe(13_750);
  });
});

describe('a note', () => {
  it('R6: brings 10,000 on 50, against 11,000', () => {
    const game = aGame().landOn(50);
    expect(game.awaiting).toMatchObject({ kind: 'note-offer', loan: 10_000, repayment: 11_000 });
    expect(game.play('take-note').seat(1)).toMatchObject({ cash: 23_750, note: 11_000 });
    expect(game.refusal('take-note')).toMatchObject({ code: 'wrong-moment', rule: 'R6' });
  });

  it('R6: may be declined', () => {
    expect(aGame().landOn(50).play('pass').seat(1)).toMatchObject({ cash: 13_750, note: 0 });
  });

  it('R6: is not granted on the visit that repays the old one, but on the next', () => {
    const game = aGame().with(seat(1), { square: 48, cash: 12_000, note: 11_000 }).roll(2);
    expect(game.seat(1)).toMatchObject({ cash: 1_000, note: 0 });
    expect(game.actions(1)).not.toContain('take-note');
    expect(game.play('end-turn').idle(2).landOn(50).actions(1)).toContain('take-note');
  });

  it('R6: stands until the money is raised', () => {
    const game = aGame()
      .with(seat(1), { cash: 8_000, note: 11_000, deeds: [16] })
      .landOn(50);
    expect(game.awaiting).toMatchObject({ kind: 'raise-money', creditor: 'bank', debt: 11_000 });
    expect(game.seat(1).note).toBe(11_000);
    expect(game.play(mortgage(16)).seat(1)).toMatchObject({ cash: 1_000, note: 0 });
  });

  it('R6: is not due on passing 50, and cannot be repaid early', () => {
    const game = aGame().with(seat(1), { square: 49, note: 11_000 }).roll(2);
    expect(game.seat(1)).toMatchObject({ cash: 13_750, note: 11_000 });
    expect(game.actions(1)).toEqual(['end-turn', 'deposit', 'resign']);
  });
});

describe('a deposit', () => {
  it('R7: is paid in and taken out in the bank', () => {
    const game = aGame().with(seat(1), { square: 17 }).play(deposit(5_000), withdraw(1_200));
    expect(game.seat(1)).toMatchObject({ cash: 9_950, deposit: 3_800 });
  });

  it('R7: is out of reach elsewhere', () => {
    const game = aGame().with(seat(1), { square: 39, deposit: 100 });
    for (const command of [deposit(1), withdraw(1)]) {
      expect(game.refusal(command)).toEqual({ code: 'not-in-bank', rule: 'R7', square: 39 });
    }
  });

  it('R7: moves no more than there is, as the listed ranges say', () => {
    const game = aGame().with(seat(1), { square: 40, cash: 70, deposit: 30 });
    expect(game.refusal(deposit(71))).toMatchObject({ code: 'insufficient-cash', available: 70 });
    expect(game.refusal(withdraw(31))).toEqual({ code: 'insufficient-deposit', rule: 'R7', available: 30 });
    expect(actions(game, 1).filter(({ range }) => range)).toEqual([
      { command: deposit(70), cashChange: -70, range: { field: 'amount', min: 1, max: 70 } },
      { command: withdraw(30), cashChange: 30, range: { field: 'amount', min: 1, max: 30 } },
    ]);
  });

  it.each([17, 53])('R7: grows by a tenth, rounded down, on a landing on %i', (square) => {
    const game = aGame().with(seat(1), { deposit: 1_999 }).landOn(square);
    expect(game.seat(1)).toMatchObject({ deposit: 2_198, cash: 13_750 });
    expect(game.state.interestEarned).toEqual({ 'seat:1': 199 });
  });

  it('R7: earns nothing on what is paid in after the landing', () => {
    const game = aGame().landOn(17).play(deposit(10_000), 'end-turn').idle(2).roll(1);
    expect(game.seat(1).deposit).toBe(10_000);
  });
});
