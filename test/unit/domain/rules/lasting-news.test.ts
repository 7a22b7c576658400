import { aGame, seat } from '../../../support/a-game.js';
import { testEdition } from '../../../support/test-edition.js';
import { build, buyPlot, buyShare, demand, mortgage, pay, redeem, sellPlot, sellShare, underNews } from './phrases.js';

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

describe('news that reaches further', () => {
  it('R8: scales what the bank pays, for a sale and in a debt, and never a loan', () => {
    const owner = () =>
      underNews({ shareBuyBacks: 50, plotBuyBacks: 150 }).with(seat(1), {
        cash: 0,
        shares: ['shops-1'],
        deeds: [2, 3],
      });
    expect(owner().play(sellShare('shops-1'), sellPlot(2), mortgage(3)).seat(1).cash).toBe(4_000 + 2_250 + 1_000);
    // The printed 8,000 and twice 1,500 would have covered the note.
    expect(owner().with(seat(1), { note: 8_500 }).landOn(50).awaiting?.kind).toBe('raise-money');
    expect(owner().with(seat(1), { note: 8_501 }).landOn(50).seat(1).out).toBe(true);
  });

  it('R8: may hold for some plots only', () => {
    const game = () =>
      underNews({
        plotPrices: 200,
        plotBuyBacks: 50,
        rent: 'suspended',
        onlyPlots: { kinds: ['residential'], built: false },
      });
    const inBank = () => game().with(seat(1), { square: 17, built: [3] });
    expect(inBank().play(buyPlot(2), sellPlot(2), sellPlot(3)).seat(1).cash).toBe(13_750 - 4_000 + 750 + 3_500);
    expect(inBank().play(buyPlot(16)).seat(1).cash).toBe(5_750);
    const rented = (square: number) =>
      game()
        .with(seat(2), { deeds: [7], built: [8] })
        .landOn(square)
        .seat(1).cash;
    expect([rented(7), rented(8)]).toEqual([13_750, 9_750]);
    const banned = underNews({ plotPrices: 'suspended', onlyPlots: { squares: [2] } }).with(seat(1), { square: 17 });
    expect([banned.refusal(buyPlot(2))?.code, banned.refusal(buyPlot(3))]).toEqual(['suspended-by-news', null]);
  });

  it('R8: may scale the bank’s dividends and leave the players’ alone', () => {
    const game = () =>
      underNews({ bankDividends: 200 })
        .with(seat(1), { shares: ['shops-1'] })
        .with(seat(2), { deeds: [16] });
    expect(game().landOn(13).seat(1).cash).toBe(17_750);
    expect(game().idle().landOn(44).seat(1).cash).toBe(15_750);
  });

  it.each([
    ['one', true, [4], 5],
    ['two', false, [2, 4], 7],
    ['lower', false, [4, 2], 3],
    ['higher', false, [2, 4], 5],
    ['doubled', false, [3], 7],
    ['doubled', true, [2, 4], 13],
  ] as const)('G4: with moveDice %s and a car %s, %j leads from 1 to %i', (moveDice, car, dice, square) => {
    expect(
      underNews({ moveDice })
        .with(seat(1), { car })
        .roll(...dice)
        .seat(1).square,
    ).toBe(square);
  });

  it('R8: a closed square has no rent, no effects, no bank and no building', () => {
    const game = () =>
      underNews({ closedSquares: [12, 16, 17] })
        .with(seat(1), { deposit: 1_000, deeds: [2] })
        .with(seat(2), { deeds: [16] });
    expect(game().landOn(16).seat(1).cash).toBe(13_750);
    expect(game().landOn(17).seat(1).deposit).toBe(1_000);
    expect(game().with(seat(1), { square: 17 }).refusal(buyPlot(3))).toMatchObject({ code: 'not-in-bank' });
    expect(game().landOn(12).refusal(build(2))).toMatchObject({ code: 'not-on-building-square' });
  });

  it('R8: closes the head office and not the branch, and may say what happens there instead', () => {
    const game = () => underNews({ headOffice: 'closed', whenClosed: [pay(100), { type: 'move-to', square: 17 }] });
    expect(game().with(seat(1), { square: 40 }).refusal(buyPlot(3))).toMatchObject({ code: 'not-in-bank' });
    const sentOn = game().with(seat(1), { deposit: 1_000 }).landOn(50);
    expect(sentOn.seat(1)).toMatchObject({ square: 17, cash: 13_650, deposit: 1_100 });
    expect(sentOn.awaiting?.kind).toBe('end-turn');
  });

  it('R15: bars forced sales', () => {
    const game = underNews({ forcedSales: 'suspended' })
      .with(seat(1), { shares: ['big'], deeds: [33] })
      .with(seat(2), { deeds: [35] });
    expect(game.refusal(demand('works'))).toEqual({ code: 'suspended-by-news', rule: 'R8', card: 'lasting' });
  });
});
