import { aGame, seat, type Given } from '../../../support/a-game.js';
import { testEdition } from '../../../support/test-edition.js';
import { buyPlot, demand } from './phrases.js';

const SHOPS = ['shops-1', 'shops-2', 'shops-3', 'shops-bonus'];
const WORKS = ['works-1', 'works-2', 'works-3', 'works-4', 'works-5', 'works-bonus', 'big'];

const rivals = (given: Given = {}) =>
  aGame(given)
    .with(seat(2), { cash: 0, built: [35], deeds: [18, 21] })
    .with(seat(3), { cash: 0, mortgaged: [37, 19] });

describe('a forced sale', () => {
  it('R15: by the big share and one industrial plot takes all the others at once, at buy-back less any loan', () => {
    const game = rivals()
      .with(seat(1), { shares: ['big'], deeds: [33] })
      .play(demand('works'));
    expect(game.each('deeds')).toEqual([[33], [18, 21], [19]]);
    expect(game.each('cash')).toEqual([13_750, 30_000, 3_000]);
  });

  it('R15: by all the shares and one plot of a group takes the other plots of that group', () => {
    const game = rivals()
      .with(seat(1), { shares: SHOPS, deeds: [16] })
      .play(demand('shops'));
    expect(game.each('deeds')).toEqual([[16], [21, 35], [37]]);
    expect(game.each('cash')).toEqual([13_750, 6_000, 2_000]);
  });

  it.each([
    ['the big share without an industrial plot', { shares: ['big'], deeds: [16] }, 'works'],
    ['the big share, in a business group', { shares: ['big'], deeds: [16, 33] }, 'shops'],
    ['all shares but the bonus share', { shares: SHOPS.slice(0, 3), deeds: [16] }, 'shops'],
    ['all shares without a plot', { shares: SHOPS, deeds: [22] }, 'shops'],
    ['a plot in a group that has no shares', { shares: SHOPS, deeds: [2] }, 'lanes'],
  ])('R15: is no right of %s', (_what, having, group) => {
    const game = rivals().with(seat(1), having);
    expect(game.refusal(demand(group))).toEqual({ code: 'no-right-to-demand', rule: 'R15' });
  });

  it('R15: needs a group with a plot to take', () => {
    const game = aGame().with(seat(1), { shares: ['big'], deeds: [33] });
    expect(game.refusal(demand('works'))).toEqual({ code: 'nothing-to-demand', rule: 'R15' });
    expect(game.refusal(demand('castles'))).toMatchObject({ code: 'no-such-group' });
  });

  it('R15: by the big share reaches every industrial group', () => {
    const edition = testEdition();
    edition.groups = edition.groups.map((group) => (group.id === 'hotels' ? { ...group, kind: 'industrial' } : group));
    const game = rivals({ edition }).with(seat(1), { shares: ['big'], deeds: [33] });
    expect(game.play(demand('works')).seat(2).deeds).toEqual([18]);
  });

  it('R15: leaves the plots for sale like any other, one a turn', () => {
    const game = rivals().with(seat(1), { square: 40, cash: 30_000, shares: ['big'], deeds: [33] });
    expect(game.play(demand('works'), buyPlot(35)).seat(1)).toMatchObject({ cash: 15_000, deeds: [33, 35], built: [] });
    expect(game.refusal(buyPlot(37))).toMatchObject({ code: 'already-bought' });
  });

  it.each([
    ['both', true, true],
    ['big-share', true, false],
    ['group', false, true],
    ['none', false, false],
  ] as const)(
    'H: forcedSale %s holds for the big share: %s, and for a group: %s',
    (forcedSale, byBigShare, byGroup) => {
      const game = rivals({ rules: { forcedSale } }).with(seat(1), { shares: ['big', ...SHOPS], deeds: [16, 33] });
      expect([!game.refusal(demand('works')), !game.refusal(demand('shops'))]).toEqual([byBigShare, byGroup]);
      expect(!game.with(seat(1), { shares: WORKS }).refusal(demand('works'))).toBe(byBigShare || byGroup);
    },
  );
});
