import { aGame, seat, type Having } from '../../../support/a-game.js';
import { testEdition } from '../../../support/test-edition.js';
import { aTip, mortgage, pay, sellPlot, sellShare, withdraw } from './phrases.js';

/** Seat 1 lands on a rent of 15,000, owed to seat 2. */
const owingRent = (having: Having) =>
  aGame()
    .with(seat(1), having)
    .with(seat(2), { built: [16] })
    .landOn(16);

describe('a debt', () => {
  it('R14: is paid at once from cash that just covers it', () => {
    expect(owingRent({ cash: 15_000 }).seat(1)).toMatchObject({ cash: 0, out: false });
  });

  it('R14: above the cash in hand halts play, and is paid as soon as the cash covers it', () => {
    const game = owingRent({ cash: 6_000, deeds: [2, 3], shares: ['shops-1'] });
    expect(game.awaiting).toMatchObject({ kind: 'raise-money', seat: 1, debt: 15_000, creditor: 'seat:2' });
    expect(game.actions(1)).toEqual(['mortgage', 'sell-plot', 'sell-share', 'resign']);
    expect(game.play(sellShare('shops-1')).awaiting).toMatchObject({ kind: 'raise-money', shortfall: 1_000 });
    expect(game.play(sellPlot(2)).each('cash')).toEqual([500, 28_750, 13_750]);
    expect(game.awaiting?.kind).toBe('end-turn');
  });

  it('R14: halts play out of turn too', () => {
    const game = aGame(aTip({ type: 'collect-from-each', sum: 1_000 })).with(seat(3), { cash: 0, deeds: [2] });
    expect(game.draw('tip').refusal('end-turn', 1)).toEqual({ code: 'not-your-turn', rule: 'G5', seat: 3 });
    expect(game.play(mortgage(2)).awaiting).toMatchObject({ kind: 'end-turn', seat: 1 });
  });

  it('R14: can be met by a loan and then a sale of the same plot', () => {
    const game = owingRent({ cash: 13_500, deeds: [2] }).play(mortgage(2), sellPlot(2));
    expect(game.seat(1)).toMatchObject({ cash: 0, out: false });
  });

  it('R14: in the bank leaves it to the debtor to withdraw', () => {
    const game = aGame()
      .with(seat(1), { cash: 0, deposit: 11_000, note: 11_000, deeds: [2] })
      .landOn(50);
    expect(game.play(withdraw(11_000)).seat(1)).toMatchObject({ note: 0, deposit: 0, deeds: [2], mortgaged: [] });
  });

  it('R14: outside the bank leaves the deposit alone while anything else is enough', () => {
    const game = owingRent({ cash: 7_000, deposit: 50_000, shares: ['shops-1'] });
    expect(game.refusal(withdraw(8_000))).toMatchObject({ code: 'not-in-bank' });
    expect(game.play(sellShare('shops-1')).seat(1)).toMatchObject({ cash: 0, deposit: 50_000 });
  });

  it('R14: as a last resort has the bank raise all else and take the shortfall from the deposit', () => {
    const game = owingRent({
      cash: 1_000,
      deposit: 5_000,
      shares: ['shops-1', 'shops-bonus'],
      deeds: [2, 14],
      bonds: [1],
    });
    const left = { out: false, cash: 0, deposit: 500, shares: ['shops-bonus'], deeds: [14], bonds: [1] };
    expect(game.seat(1)).toMatchObject(left);
    expect(game.seat(2).cash).toBe(28_750);
    expect(game.awaiting).toMatchObject({ kind: 'end-turn', seat: 1 });
  });

  it('R14: has the bank lend on a plot, and not buy it, where that brings as much', () => {
    const edition = testEdition();
    edition.deeds = edition.deeds.map((deed) => ({ ...deed, unbuilt: { loan: 1_500, buyBack: 1_500 } }));
    const game = aGame({ edition }).with(seat(1), { cash: 0, deposit: 13_500, deeds: [2] });
    game.with(seat(2), { built: [16] }).landOn(16);
    expect(game.seat(1)).toMatchObject({ out: false, deposit: 0, mortgaged: [2] });
  });
});

describe('bankruptcy', () => {
  it('R14: follows at once when even the deposit leaves one krone missing', () => {
    const game = owingRent({ cash: 1_000, deposit: 4_499, shares: ['shops-1'], deeds: [2] });
    expect(game.seat(1)).toMatchObject({ out: true, cash: 0, deposit: 0, shares: [], deeds: [] });
    expect(game.seat(2).cash).toBe(13_750 + 14_999);
    expect(game.awaiting).toMatchObject({ kind: 'roll', seat: 2 });
  });

  it('R14: cashes in bonds at their price and plots less their loans, while car and note lapse', () => {
    const game = owingRent({ cash: 0, bonds: [1, 2], built: [2], mortgaged: [2], car: true, note: 11_000 });
    expect(game.seat(1)).toMatchObject({ out: true, bonds: [], car: false, note: 0, wealth: 0 });
    expect(game.seat(2).cash).toBe(13_750 + 200 + 1_000);
    expect(game.state.plots[0]).toEqual({ square: 2, owner: 'bank', builtBy: null, mortgage: null });
  });

  it('R14: pays the creditor no more than is owed, and the bank keeps the rest', () => {
    const game = owingRent({ cash: 14_950, bonds: [1] });
    expect(game.each('cash')).toEqual([0, 28_750, 13_750]);
    expect(game.events('money-moved').at(-1)).toMatchObject({ to: 'bank', amount: 50, reason: 'estate' });
  });

  it('R14: pays several creditors in turn from the debtor, as far as the estate goes', () => {
    const game = aGame({ players: 4, firstSeat: 3, ...aTip({ type: 'pay-each', sum: 10_000 }) }).draw('tip');
    expect(game.each('cash')).toEqual([17_500, 13_750, 0, 23_750]);
  });

  it("R14: out of turn leaves the other's turn going", () => {
    const game = aGame(aTip({ type: 'collect-from-each', sum: 1_000 }))
      .with(seat(2), { cash: 400 })
      .draw('tip');
    expect(game.each('cash')).toEqual([15_150, 0, 12_750]);
    expect(game.awaiting).toMatchObject({ kind: 'end-turn', seat: 1 });
  });

  it('R14: leaves the player nothing to send', () => {
    const game = aGame(aTip(pay(20_000))).draw('tip');
    expect(game.actions(1)).toEqual([]);
    expect([game.refusal('roll', 1), game.refusal('resign', 1)]).toEqual(
      Array(2).fill({ code: 'player-out', rule: 'R14' }),
    );
  });
});

describe('resigning', () => {
  it('R14: is allowed out of turn, and the bank takes everything', () => {
    const game = aGame()
      .with(seat(3), { deposit: 500, built: [2], shares: ['big'], bonds: [1] })
      .send('resign', 3);
    expect(game.seat(3)).toMatchObject({ out: true, cash: 0, deposit: 0, deeds: [], shares: [], bonds: [] });
    expect(game.state.balances.bank).toBe(374_000 - 2 * 13_750);
    expect(game.awaiting).toMatchObject({ kind: 'roll', seat: 1 });
  });

  it('R14: in debt pays the creditor from the estate', () => {
    expect(
      owingRent({ cash: 0, shares: ['big'] })
        .play('resign')
        .each('cash'),
    ).toEqual([0, 28_750, 13_750]);
  });

  it("R14: during another's debt pays none of it, and leaves it open", () => {
    const game = owingRent({ cash: 0, shares: ['big'] }).send('resign', 3);
    expect(game.each('cash')).toEqual([0, 13_750, 0]);
    expect(game.awaiting).toMatchObject({ kind: 'raise-money', seat: 1, debt: 15_000 });
  });

  it('R14: pays nothing towards a debt whose turn has not come', () => {
    const game = aGame(aTip({ type: 'collect-from-each', sum: 1_000 })).with(seat(2), { cash: 0, deeds: [2] });
    expect(game.draw('tip').send('resign', 3).play(mortgage(2)).each('cash')).toEqual([14_750, 0, 0]);
  });
});
