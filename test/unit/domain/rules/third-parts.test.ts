// The parts of an edition that need version 3 of the rules.
import { needsOf } from '../../../../src/domain/edition/needs.js';
import type { Edition, Effect, Lasting, Things } from '../../../../src/domain/index.js';
import { faultLine, reportFaults } from '../../../../src/log/edition/fault-report.js';
import { readEdition } from '../../../../src/log/edition/read-edition.js';
import { generateEdition } from '../../../../src/simulator/generate-edition.js';
import { seededRandom } from '../../../../src/simulator/seeded.js';
import { readBack } from '../../../../src/wording/edition/read-back.js';
import { aGame, seat, type Having } from '../../../support/a-game.js';
import { testEdition } from '../../../support/test-edition.js';
import { aSyndicate, aTip, demand, enterDice, everyPlayer, onLastLap, pay, sellPlot, sellShare } from './phrases.js';
import { underNews, withDeed, woundUp } from './phrases.js';

const OF_PRICE: Lasting = { shareBuyBacks: 90, plotBuyBacks: 90, buyBacksOf: 'price' };
const DRAW: Effect = { type: 'bond-draw', prizes: [900, 80, 7], thirdOnDoubles: 'next-lower' };
const forEach = (each: Things): Effect => ({ type: 'receive', amount: { sum: 100, each } });
const withNews = (lasting: Lasting): Edition => testEdition({ news: { lasting: { lasting } } });
const withTip = (effect: Effect): Edition => testEdition(aTip(effect));
const sharesIn = (group: string) => ['1', '2', '3', 'bonus'].map((end) => `${group}-${end}`);

describe('a group with all its plots and shares', () => {
  const counted = (things: Things, having: Having, other: Having = {}) =>
    aGame(aTip(forEach(things)))
      .with(seat(1), { cash: 0, ...having })
      .with(seat(2), other)
      .draw('tip')
      .seat(1).cash / 100;
  const hotels = { deeds: [21, 22], shares: sharesIn('hotels') };

  it.each<[string, Having, Having, number[]]>([
    ['all of both', hotels, {}, [2, 0, 4, 0]],
    ['the bonus share in the bank', { ...hotels, shares: hotels.shares.slice(0, 3) }, {}, [0, 2, 0, 3]],
    ['a plot in the bank', { ...hotels, deeds: [21] }, {}, [0, 1, 0, 4]],
    ['the shares with another player', { deeds: hotels.deeds }, { shares: hotels.shares }, [0, 2, 0, 0]],
    ['a group that has no shares', { deeds: [7, 8, 10] }, {}, [2, 1, 0, 0]],
  ])('E: counts plots and shares inside and outside it, with %s', (_what, having, other, expected) => {
    const filters = (['plot', 'share'] as const).flatMap((type) =>
      [true, false].map((wholeGroup) => ({ type, wholeGroup })),
    );
    expect(filters.map((things) => counted(things, having, other))).toEqual(expected);
  });

  it('E: can be asked together with `completeGroup`, and of buildings', () => {
    const having = { deeds: [16, 18, 19, 21], built: [16, 22], shares: hotels.shares };
    expect(counted({ type: 'plot', completeGroup: true, wholeGroup: false }, having)).toBe(3);
    expect(counted({ type: 'building', wholeGroup: true }, having)).toBe(1);
  });

  it('S5: is complete with the syndicate’s shares and its members’ plots', () => {
    const game = aSyndicate(aTip(forEach({ type: 'share', wholeGroup: true })))
      .with('syndicate', { cash: 0, shares: hotels.shares })
      .with(seat(1), { deeds: [21] })
      .with(seat(2), { deeds: [22] });
    expect(game.draw('tip').holdings('syndicate').cash).toBe(400);
  });
});

describe('news that sets buy-backs by the price', () => {
  const brings = (command: ReturnType<typeof sellPlot>, having: Having, game = underNews(OF_PRICE)) =>
    game
      .with(seat(1), { cash: 0, ...having })
      .play(command)
      .seat(1).cash;
  const under = (edition: Edition) =>
    aGame({ edition: { ...edition, news: withNews(OF_PRICE).news } }).withNews('lasting');

  it('R8: pays that part of the price, with the building and less the loan', () => {
    expect(brings(sellShare('shops-1'), { shares: ['shops-1'] })).toBe(9_000);
    expect(brings(sellPlot(16), { deeds: [16] })).toBe(7_200);
    expect(brings(sellPlot(16), { built: [16] })).toBe(16_200);
    expect(brings(sellPlot(16), { mortgaged: [16] })).toBe(3_200);
  });

  it('R8: leaves the printed buy-back where it gives no percentage, or singles out other plots', () => {
    const lasting = { ...OF_PRICE, shareBuyBacks: undefined, onlyPlots: { built: true } };
    expect(brings(sellShare('shops-1'), { shares: ['shops-1'] }, underNews(lasting))).toBe(8_000);
    expect(brings(sellPlot(16), { deeds: [16] }, underNews(lasting))).toBe(6_000);
    expect(brings(sellPlot(16), { built: [16] }, underNews(lasting))).toBe(16_200);
  });

  it('R8: makes nothing saleable, and leaves alone what has no price', () => {
    const game = underNews(OF_PRICE).with(seat(1), { shares: ['shops-bonus'], deeds: [14] });
    for (const sale of [sellShare('shops-bonus'), sellPlot(14)])
      expect(game.refusal(sale)?.code).toBe('not-bought-back');
    expect(brings(sellPlot(16), { deeds: [16] }, under(withDeed(16, { price: undefined }).edition!))).toBe(6_000);
  });

  it('G7: does not change what a holding counts for', () => {
    expect(
      underNews(OF_PRICE)
        .with(seat(1), { cash: 0, built: [16], shares: ['shops-1'] })
        .seat(1).wealth,
    ).toBe(28_000);
  });

  it('R15: holds in a forced sale', () => {
    const game = underNews(OF_PRICE).with(seat(1), { deeds: [21], shares: sharesIn('hotels') });
    expect(
      game
        .with(seat(2), { cash: 0, built: [22] })
        .play(demand('hotels'))
        .seat(2).cash,
    ).toBe(16_200);
  });

  it('R14: decides whether a debtor can pay', () => {
    const owing = (sum: number) =>
      aGame({ ...aTip(pay(sum)), news: { lasting: { lasting: OF_PRICE } } })
        .withNews('lasting')
        .with(seat(1), { cash: 0, shares: ['shops-1', 'shops-bonus'] })
        .draw('tip');
    expect([9_000, 9_001].map((sum) => owing(sum).seat(1).out)).toEqual([false, true]);
  });

  it('S6: pays that part of the price for the syndicate’s building on a member’s plot', () => {
    const game = onLastLap(aSyndicate({ news: { lasting: { lasting: OF_PRICE } } })).withNews('lasting');
    game.with(seat(2), { deeds: [16] }).state.plots.find(({ square }) => square === 16)!.builtBy = 'syndicate';
    const sales = woundUp(game).log.flatMap(({ data }: any) => (data.reason === 'building-sale' ? data.amount : []));
    expect(sales).toEqual([9_000]);
  });
});

describe('the check of such news', () => {
  const faults = (lasting: Lasting, language: 'en' | 'da' = 'en') => {
    const reading = readEdition(withNews(lasting));
    return 'faults' in reading ? reportFaults(reading.faults, withNews(lasting), language).map(faultLine) : [];
  };

  it.each<Lasting>([
    { shareBuyBacks: 100, plotBuyBacks: 100 },
    { sharePrices: 40, shareBuyBacks: 40 },
    { plotPrices: 70, buildingPrices: 70, plotBuyBacks: 70 },
    { sharePrices: 'suspended', plotPrices: 'suspended', shareBuyBacks: 300, plotBuyBacks: 300 },
  ])('takes %j', (lasting) => {
    expect(faults({ ...lasting, buyBacksOf: 'price' })).toEqual([]);
  });

  it('refuses a buy-back above what the same news lets a player buy for', () => {
    expect(faults({ shareBuyBacks: 101, buyBacksOf: 'price' })).toEqual([
      'news[7].lasting.shareBuyBacks, news card “lasting”: Must be lower: the bank would pay 10,100 while the share can be bought for 10,000 (share “shops-1”, no. 1).',
    ]);
    expect(faults({ buildingPrices: 90, plotBuyBacks: 100, buyBacksOf: 'price' }, 'da')).toEqual([
      'news[7].lasting.plotBuyBacks, Finanstidende ”lasting”: Skal være lavere: banken ville give 5.000, mens grunden kan købes og bebygges for 4.700 (skøde på felt 2 (Square 2), nr. 1).',
    ]);
  });

  it('still refuses a loan above the price, and a printed buy-back that the news leaves alone', () => {
    expect(faults({ plotPrices: 49, plotBuyBacks: 10, buyBacksOf: 'price' })[0]).toMatch(/^deeds\[0\]\.unbuilt\.loan/);
    expect(faults({ sharePrices: 75, plotBuyBacks: 10, buyBacksOf: 'price' })[0]).toMatch(/^shares\[0\]\.buyBack/);
  });

  it('refuses `buyBacksOf` alone', () => {
    expect(faults({ buyBacksOf: 'price' })).toEqual([
      expect.stringMatching(/buyBacksOf.* no percentage for a buy-back/),
    ]);
  });
});

describe('a bond draw with the third prize to the next lower bond', () => {
  const holders = (given = {}) =>
    aGame({ ...aTip(DRAW), ...given })
      .with(seat(1), { cash: 0, bonds: [2, 10] })
      .with(seat(2), { cash: 0, bonds: [1, 5] })
      .with(seat(3), { cash: 0, bonds: [4, 12] });

  it.each([
    [
      [5, 5],
      [900, 80, 7],
      [[2], [1], [12]],
    ],
    [
      [5, 2],
      [7, 80, 0],
      [[10], [1], [4, 12]],
    ],
    [
      [1, 1],
      [900, 80, 0],
      [[10], [5], [4, 12]],
    ],
  ])('R13: on %j pays %j', (dice, cash, bonds) => {
    const game = holders().draw('tip', ...dice);
    expect([game.each('cash'), game.each('bonds')]).toEqual([cash, bonds]);
  });

  it('R13: names no bond below no. 1', () => {
    const [{ winners }] = holders().draw('tip', 1, 1).events('bonds-drawn') as [any];
    expect(winners.map(({ number }) => number)).toEqual([2, 1]);
  });

  it('R13: is the same with a banker’s dice', () => {
    const game = holders({ chance: 'table', squares: { 2: [DRAW] } }).play('roll');
    expect(game.send(enterDice(1), 'host').send(enterDice(5, 5), 'host').each('cash')).toEqual([900, 80, 7]);
  });
});

describe('each of these parts', () => {
  const PARTS: [string, Edition, string, string][] = [
    [
      'tips[8]',
      withTip(forEach({ type: 'plot', wholeGroup: true })),
      'Receive kr. 100 per plot in a group with one owner of all plots and shares from the bank.',
      'Modtag 100 kr. pr. grund i en gruppe med én ejer af alle grunde og aktier fra banken.',
    ],
    [
      'news[7]',
      withNews(OF_PRICE),
      'Until the next news: buy-backs of shares at 90% of the printed price; buy-backs of plots at 90% of the printed price.',
      'Indtil næste Finanstidende: tilbagekøb af aktier til 90 % af den trykte pris; tilbagekøb af grunde til 90 % af den trykte pris.',
    ],
    [
      'tips[8]',
      withTip(DRAW),
      'Bonds are drawn for prizes of kr. 900, kr. 80 and kr. 7 (on doubles the third prize goes to the next lower bond).',
      'Der udtrækkes obligationer med gevinster på 900 kr., 80 kr. og 7 kr. (ved to ens går tredje gevinst til obligationen med nummeret lige under).',
    ],
  ];

  it.each(PARTS)('is read back: %s', (path, edition, en, da) => {
    expect(readBack(edition, [], 'en')).toContainEqual({ path, text: en });
    expect(readBack(edition, [], 'da')).toContainEqual({ path, text: da });
  });

  it('needs version 3 of the rules, however deep it stands', () => {
    const deep = [
      withTip(everyPlayer({ type: 'pay', amount: { sum: 1 }, to: { holding: { type: 'share', wholeGroup: false } } })),
      withNews({ closedSquares: [2], whenClosed: [DRAW] }),
      testEdition({ squares: { 2: [DRAW] } }),
    ];
    for (const edition of [...PARTS.map((part) => part[1]), ...deep]) expect(needsOf(edition).rulesVersion).toBe(3);
  });

  it('is generated for version 3, in valid editions, and never for version 2', () => {
    const generated = (rulesVersion: number) =>
      Array.from({ length: 40 }, (_, seed) => generateEdition(seededRandom(seed), { rulesVersion }));
    const editions = generated(3);
    for (const field of ['wholeGroup', 'buyBacksOf', 'thirdOnDoubles'])
      expect(JSON.stringify(editions)).toContain(field);
    expect(editions.map(readEdition).filter((reading) => 'faults' in reading)).toEqual([]);
    expect(Math.max(...generated(2).map((edition) => needsOf(edition).rulesVersion))).toBe(2);
  });
});
