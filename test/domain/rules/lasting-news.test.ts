import { aGame, seat } from '../../support/a-game.js';
import { testEdition } from '../../support/test-edition.js';
import { build, buyPlot, buyShare, mortgage, redeem, sellPlot, sellShare, underNews } from './phrases.js';

describe('lasting news', () => {
  const customer = { square: 48, cash: 20_000, deeds: [2] };

  describe.each([
    ['sharePrices', buyShare('shops-1'), 15_000],
    ['plotPrices', buyPlot(16), 12_000],
    ['buildingPrices', build(2), 4_500],
  ] as const)('on %s', (what, command, price) => {
    it('E: scales what the buyer pays', () => {
      expect(
        underNews({ [what]: 150 })
          .with(seat(1), customer)
          .play(command)
          .seat(1).cash,
      ).toBe(20_000 - price);
    });

    it('E: suspends that purchase and no other', () => {
      const game = underNews({ [what]: 'suspended' }).with(seat(1), customer);
      expect(game.refusal(command)).toEqual({ code: 'suspended-by-news', rule: 'R8', card: 'lasting' });
      const closed = ['buy-share', 'buy-plot', 'build'].filter((type) => !game.actions(1).includes(type));
      expect(closed).toEqual([command.type]);
    });
  });

  it.each([200, 'suspended'] as const)('E: at %s leaves buy-backs, loans and redemptions as printed', (scale) => {
    const game = underNews({ sharePrices: scale, plotPrices: scale, buildingPrices: scale });
    game.with(seat(1), { cash: 0, shares: ['shops-1'], built: [2], deeds: [3] });
    game.play(sellShare('shops-1'), sellPlot(2), mortgage(3), redeem(3));
    expect(game.seat(1).cash).toBe(8_000 + 3_500 + 1_000 - 1_100);
  });

  it.each([
    [33, 165],
    ['suspended', 0],
  ] as const)('E: rent at %s makes 500 into %i', (rent, paid) => {
    expect(
      underNews({ rent })
        .with(seat(2), { deeds: [2] })
        .roll(1)
        .seat(2).cash,
    ).toBe(13_750 + paid);
  });

  it.each([
    [50, 1_000],
    ['suspended', 0],
  ] as const)('E: dividends at %s make 2,000 into %i, from the bank and between players', (dividends, paid) => {
    const game = underNews({ dividends })
      .with(seat(1), { shares: ['shops-1'] })
      .with(seat(2), { deeds: [16] });
    expect(game.landOn(13).seat(1).cash).toBe(13_750 + paid);
    expect(game.play('end-turn').landOn(44).seat(2).cash).toBe(13_750 - paid);
  });

  it('E: scales a new note, both the loan and the repayment', () => {
    expect(underNews({ notes: 50 }).landOn(50).play('take-note').seat(1)).toMatchObject({ cash: 18_750, note: 5_500 });
  });

  it('E: suspends new notes, while an old one falls due in full', () => {
    const game = underNews({ notes: 'suspended' }).with(seat(2), { note: 11_000 }).landOn(50);
    expect(game.play('end-turn').landOn(50).each('cash')).toEqual([13_750, 2_750, 13_750]);
  });

  it('E: suspends the profit', () => {
    expect(underNews({ profit: 'suspended' }).landOn(39, 6, 6).seat(1).cash).toBe(13_750);
  });

  it("E: suspends the car's second die, on leaving jail too, but not the profit's", () => {
    const game = underNews({ secondDie: 'suspended' })
      .with(seat(1), { car: true, square: 38 })
      .with(seat(2), { car: true, square: 23, jailTurns: 2 });
    expect(game.roll(6, 2, 3).seat(1).cash).toBe(18_750);
    expect(game.play('end-turn').roll(5, 5).seat(2).square).toBe(28);
  });

  it('E: holds one draw on a shared square, after an offer to each', () => {
    const game = underNews({ sharedSquares: [52] })
      .landOn(52, 1, 2)
      .play('pass', 'pass', 'pass');
    expect(game.events('bonds-drawn')).toHaveLength(1);
  });
});

describe('an amount that is not available', () => {
  const edition = testEdition();
  edition.deeds = edition.deeds.map(({ square, group }) => ({ square, group, unbuilt: { loan: 900 } }));
  edition.shares = edition.shares.map(({ id, group, name }) => ({ id, group, name }));

  it('E: as a price means no sale', () => {
    expect(
      aGame({ edition })
        .with(seat(1), { square: 48, cash: 1, deeds: [2] })
        .actions(1),
    ).toEqual(['roll', 'deposit', 'mortgage', 'resign']);
  });

  it('E: as a redemption leaves the plot mortgaged', () => {
    const game = aGame({ edition })
      .with(seat(1), { deeds: [2] })
      .play(mortgage(2));
    expect(game.refusal(redeem(2))).toEqual({ code: 'not-redeemable', rule: 'R5' });
  });

  it('E: as a rent or a dividend pays nothing', () => {
    const game = aGame({ edition }).with(seat(2), { deeds: [2], shares: ['big'] });
    expect(game.roll(1).play('end-turn').landOn(13).each('cash')).toEqual([13_750, 13_750, 13_750]);
  });
});
