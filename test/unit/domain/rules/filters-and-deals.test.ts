import type { Amount, Effect, Things } from '../../../../src/domain/index.js';
import { aGame, seat, type Having } from '../../../support/a-game.js';
import { testEdition } from '../../../support/test-edition.js';
import { aSyndicate, aTip, build, choose, mortgage, pay, receive, sellShare } from './phrases.js';

const holding = (having: Having, ...effects: Effect[]) => aGame(aTip(...effects)).with(seat(1), having);
const SHARES: Things = { type: 'share' };
const PLOTS: Things = { type: 'plot' };

describe('which things', () => {
  // The gardens, 7 and 8, and the hotels' four shares are complete. Ordinary shares pay 20%, bonus shares 10%.
  const owner = {
    cash: 100_000,
    deeds: [2, 7, 14],
    built: [8, 16, 33],
    shares: ['shops-1', 'hotels-1', 'hotels-2', 'hotels-3', 'hotels-bonus', 'big'],
    bonds: [1, 5],
  };

  it.each<[Things, number]>([
    [SHARES, 6],
    [{ type: 'share', rates: [20] }, 4],
    [{ type: 'share', rates: [10, 30] }, 2],
    [{ type: 'share', groups: ['shops', 'works'] }, 2],
    [{ type: 'share', kinds: ['business'], bonus: false }, 4],
    [{ type: 'share', bonus: true }, 1],
    [{ type: 'share', completeGroup: false }, 2],
    [{ type: 'share', ids: ['big', 'shops-2'] }, 1],
    [PLOTS, 6],
    [{ type: 'plot', built: false }, 3],
    [{ type: 'plot', kinds: ['residential'] }, 3],
    [{ type: 'plot', completeGroup: true }, 3],
    [{ type: 'plot', kinds: ['residential'], completeGroup: false }, 1],
    [{ type: 'building' }, 3],
    [{ type: 'building', kinds: ['industrial'] }, 1],
    [{ type: 'building', squares: [7, 8] }, 1],
    [{ type: 'bond' }, 2],
    [{ type: 'bond', numbers: [5, 6] }, 1],
  ])('E: %j matches %i', (each, count) => {
    expect(
      holding(owner, { type: 'pay', amount: { sum: 100, each } })
        .draw('tip')
        .seat(1).cash,
    ).toBe(100_000 - 100 * count);
  });

  it.each<[Amount, number]>([
    [{ percent: 10, ofPrice: { type: 'plot', kinds: ['industrial'] } }, 4_500],
    [{ percent: 10, ofPrice: { type: 'building' } }, 4_300],
    [{ percent: 1, ofPrice: { type: 'share', groups: ['works'] } }, 1_000],
    [{ percent: 25, of: 'cash', above: 60_000 }, 10_000],
    [{ percent: 10, of: 'cash', above: 1_000, upTo: 13_340 }, 1_234],
    [{ percent: 10, of: 'cash', upTo: 12_340, roundUpTo: 500 }, 1_500],
    [{ percent: 10, of: 'cash', upTo: 10_000, roundUpTo: 500 }, 1_000],
    [{ percent: 10, of: 'cash', upTo: 10_001, roundUpTo: 500 }, 1_500],
    [{ percent: 10, of: 'cash', above: 200_000, roundUpTo: 500 }, 0],
  ])('E: %j comes to %i', (amount, expected) => {
    expect(holding(owner, { type: 'receive', amount }).draw('tip').seat(1).cash).toBe(100_000 + expected);
  });

  it('E: dividends go by the same filters, and between players also by the printed dividend', () => {
    expect(
      holding(owner, { type: 'dividend', shares: { rates: [10, 30] } })
        .draw('tip')
        .seat(1).cash,
    ).toBe(131_000);
    const game = holding(
      { deeds: [16] },
      { type: 'pay-dividends', percent: 50, of: 'dividend', shares: { bonus: false }, to: 'right' },
    )
      .with(seat(2), { shares: ['shops-1'] })
      .with(seat(3), { shares: ['shops-2', 'shops-bonus', 'hotels-1'] });
    expect(game.draw('tip').each('cash')).toEqual([12_750, 13_750, 14_750]);
  });

  it('E: what is in no group is never complete, and brings no dividend from a plot’s owner and no forced sale', () => {
    const edition = testEdition(
      aTip({ type: 'pay', amount: { sum: 100, each: { type: 'share', completeGroup: false } } }),
    );
    edition.groups.find(({ id }) => id === 'hotels')!.loose = true;
    const game = () =>
      aGame({ edition })
        .with(seat(1), { deeds: [21], shares: owner.shares.slice(1, 5) })
        .with(seat(2), { deeds: [22] });
    expect(game().actions(1)).not.toContain('demand-sale');
    expect(game().draw('tip').seat(1).cash).toBe(13_350);
    expect(game().idle().landOn(44).seat(2).cash).toBe(13_750);
  });
});

describe('which players', () => {
  const four = (...effects: Effect[]) => aGame({ players: 4, ...aTip(...effects) });

  it.each<[Effect, number[]]>([
    [{ type: 'pay', amount: { sum: 50 }, to: 'left' }, [-50, 50, 0, 0]],
    [{ type: 'pay', amount: { sum: 50 }, to: 'right' }, [-50, 0, 0, 50]],
    [{ type: 'receive', amount: { sum: 50 }, from: 'others' }, [150, -50, -50, -50]],
    [{ type: 'pay', amount: { sum: 50 }, to: { holding: { type: 'bond', numbers: [1] } } }, [-50, 0, 50, 0]],
    [{ type: 'pay', amount: { sum: 50 }, to: { holding: { type: 'bond', numbers: [2] } } }, [0, 0, 0, 0]],
    [{ type: 'for', players: 'others', effects: [pay(50)] }, [0, -50, -50, -50]],
  ])('E: %j changes the cash by %j', (effect, changes) => {
    const game = four(effect).with(seat(3), { bonds: [1] });
    expect(game.draw('tip').each('cash')).toEqual(changes.map((change) => 13_750 + change));
  });

  it('E: a neighbour who is out is passed over', () => {
    const game = four({ type: 'for', players: 'left', effects: [receive(50)] }).send('resign', 2);
    expect(game.draw('tip').each('cash')).toEqual([13_750, 0, 13_800, 13_750]);
  });

  it('G9: the card finishes for the others when its drawer is out, who then picks nobody', () => {
    const gift = (players: 'right' | 'picked'): Effect => ({ type: 'for', players, effects: [receive(50)] });
    expect(four(pay(20_000), gift('picked'), gift('right')).draw('tip').each('cash')).toEqual([
      0, 13_750, 13_750, 13_800,
    ]);
  });

  it('E: the player picks among those who are still in, and is not asked if one is left', () => {
    const asked = () => four({ type: 'receive', amount: { sum: 50 }, from: 'picked' }).draw('tip');
    expect(asked().awaiting).toMatchObject({
      kind: 'choice',
      purpose: 'player',
      options: ['2', '3', '4'],
      card: 'tip',
    });
    expect(asked().play(choose('3')).each('cash')).toEqual([13_800, 13_750, 13_700, 13_750]);
    const game = asked().send('resign', 3);
    expect(game.refusal(choose('3'))).toMatchObject({ code: 'no-such-option', options: ['2', '4'] });
    expect(game.send('resign', 2).each('cash')).toEqual([13_800, 0, 0, 13_700]);
  });

  it('S5: nothing is due between members, and the syndicate’s holdings are the drawer’s own', () => {
    const game = aSyndicate(
      aTip(
        { type: 'pay', amount: { sum: 50 }, to: 'left' },
        { type: 'for', players: 'others', effects: [{ type: 'dividend' }] },
      ),
    ).with('syndicate', { shares: ['shops-1'] });
    expect(game.draw('tip').holdings('syndicate').cash).toBe(26_500);
    expect(game.seat(3).cash).toBe(43_750);
  });
});

describe('moving things', () => {
  it('E: all that match go back to the bank, unpaid and unasked', () => {
    const game = holding(
      { shares: ['shops-1', 'works-bonus', 'hotels-1'] },
      { type: 'give', things: { type: 'share', rates: [20] }, count: 'all' },
    );
    expect(game.draw('tip').seat(1)).toMatchObject({ shares: ['works-bonus'], cash: 13_750 });
  });

  it('E: the player picks two buildings, one at a time', () => {
    const game = holding(
      { built: [2, 3, 16] },
      { type: 'give', things: { type: 'building' }, count: 2, price: 'buy-back' },
    ).draw('tip');
    expect(game.awaiting).toMatchObject({ purpose: 'give-building', options: ['2', '3', '16'] });
    expect(game.play(choose('16')).awaiting).toMatchObject({ options: ['2', '3'] });
    // 13,000 less 6,000, and 3,500 less 1,500.
    expect(game.play(choose('2')).seat(1)).toMatchObject({ built: [3], deeds: [2, 3, 16], cash: 22_750 });
  });

  it.each<[number | 'price' | 'buy-back', number]>([
    ['price', 18_000 - 9_000],
    ['buy-back', 13_000 - 9_000],
    [500, 0],
  ])('E: for a built and mortgaged plot at %j, the bank pays %i', (price, paid) => {
    const game = holding({ built: [16], mortgaged: [16] }, { type: 'give', things: PLOTS, price }).draw('tip');
    expect(game.seat(1)).toMatchObject({ deeds: [], cash: 13_750 + paid });
    expect(game.state.plots.find(({ square }) => square === 16)).toEqual({
      square: 16,
      owner: 'bank',
      builtBy: null,
      mortgage: null,
    });
  });

  it('E: a player takes over the building and the mortgage, and pays in full', () => {
    const game = holding(
      { built: [16], mortgaged: [16] },
      { type: 'give', things: PLOTS, to: 'others', price: 10_000 },
    ).draw('tip');
    expect(game.awaiting).toMatchObject({ purpose: 'player', options: ['2', '3'] });
    expect(game.play(choose('3')).seat(3)).toMatchObject({ built: [16], mortgaged: [16], cash: 3_750, wealth: 12_750 });
    expect(game.seat(1)).toMatchObject({ deeds: [], wealth: 23_750 });
  });

  it('R14: a buyer who lacks the cash can raise it on the thing', () => {
    const game = holding({ deeds: [16] }, { type: 'give', things: PLOTS, to: 'left', price: 'price' })
      .with(seat(2), { cash: 5_000 })
      .draw('tip');
    expect(game.awaiting).toMatchObject({ kind: 'raise-money', seat: 2, shortfall: 3_000, creditor: 'seat:1' });
    expect(game.play(mortgage(16)).each('cash')).toEqual([21_750, 1_000, 13_750]);
  });

  it('E: takes from the bank, or from a player who has such a thing', () => {
    const fromBank = holding({}, { type: 'take', things: { type: 'share', groups: ['shops'], bonus: true } }).draw(
      'tip',
    );
    expect(fromBank.seat(1)).toMatchObject({ shares: ['shops-bonus'], cash: 13_750 });
    const game = holding({}, { type: 'take', things: { type: 'bond' }, from: 'picked', price: 'price' })
      .with(seat(3), { bonds: [4, 9] })
      .draw('tip');
    expect(game.awaiting).toMatchObject({ purpose: 'take-bond', options: ['4', '9'] });
    expect(game.play(choose('9')).each('bonds')).toEqual([[9], [], [4]]);
    expect(game.each('cash')).toEqual([13_650, 13_750, 13_850]);
  });

  it('E: a purchase by a card leaves the turn’s one share free, and a taken share can be sold', () => {
    const game = holding({}, { type: 'take', things: { type: 'share', ids: ['shops-1'] }, price: 1_000 }).draw('tip');
    expect(game.state.turn.shareBought).toBe(false);
    expect(game.play(sellShare('shops-1')).seat(1).cash).toBe(20_750);
  });

  it('E: swaps a share for one of the same price', () => {
    const game = holding(
      { shares: ['shops-1', 'shops-2', 'big'] },
      { type: 'swap-share', with: 'others', samePrice: true },
    )
      .with(seat(2), { shares: ['hotels-1'] })
      .with(seat(3), { shares: ['works-1'] })
      .draw('tip');
    expect(game.awaiting).toMatchObject({ purpose: 'give-share', options: ['shops-1', 'shops-2'] });
    expect(game.play(choose('shops-2')).awaiting).toMatchObject({
      purpose: 'take-share',
      options: ['hotels-1', 'works-1'],
    });
    expect(game.play(choose('works-1')).each('shares')).toEqual([
      ['shops-1', 'works-1', 'big'],
      ['hotels-1'],
      ['shops-2'],
    ]);
  });

  it('R6: repays a note early, and offers none', () => {
    expect(holding({ note: 11_000 }, { type: 'repay-note' }).draw('tip').seat(1)).toMatchObject({
      note: 0,
      cash: 2_750,
    });
    expect(holding({}, { type: 'repay-note' }).draw('tip').awaiting?.kind).toBe('end-turn');
  });

  it('S6: what a member’s own plot brings is that member’s, but for the syndicate’s building', () => {
    const game = aSyndicate(aTip({ type: 'give', things: PLOTS, price: 'price' })).with(seat(1), { deeds: [16] });
    // The parts follow the director, who draws on 30.
    const before = game.with(seat(1), { square: 12 }).play(build(16)).with(seat(1), { square: 30 }).each('wealth');
    expect(game.draw('tip').holdings('syndicate').cash).toBe(34_500);
    expect(game.events('member-credited')).toEqual([{ seat: 1, amount: 8_000 }]);
    expect(game.each('wealth')).toEqual(before);
  });

  it('G8: each thing that moves counts as an effect', () => {
    const back: Effect = {
      type: 'for',
      players: 'left',
      effects: [{ type: 'give', things: PLOTS, count: 'all', to: 'right' }],
    };
    const loop: Effect[] = [
      { type: 'give', things: PLOTS, count: 'all', to: 'left' },
      back,
      { type: 'move-by', steps: 0 },
    ];
    const game = aGame({ squares: { 28: loop } })
      .with(seat(1), { deeds: [2, 3, 5, 7] })
      .landOn(28);
    // A round is 4 + 1 + 4 + 1 effects and moves 8 plots, so 200 effects are 20 rounds.
    expect(game.events('holding-moved')).toHaveLength(160);
    expect(game.events('effects-lapsed')).toEqual([{ count: 3 }]);
  });
});
