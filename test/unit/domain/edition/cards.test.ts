import { standard } from '../../../../src/domain/edition/standard/index.js';
import { actions, type PostedCommand } from '../../../../src/domain/index.js';
import { aGame, seat, type TestGame } from '../../../support/a-game.js';

/**
 * Seat 1 has a car, two buildings, and shares that cost 10,000 (Market) and 16,000 (Harbour) and pay 2,200 and 4,300.
 * Seat 2 has one building, with a rent of 15,000, and a Market share that costs 20,000 and pays 4,000.
 */
const given = () =>
  aGame({ edition: standard })
    .with(seat(1), {
      cash: 20_000,
      deposit: 5_000,
      car: true,
      laps: 1,
      built: [2, 16],
      shares: ['market-bakery', 'harbour-herring'],
    })
    .with(seat(2), { cash: 20_000, deposit: 2_000, built: [21], shares: ['market-stores'] })
    .with(seat(3), { cash: 20_000 });

const gains = (game: TestGame) => game.each('cash').map((cash) => cash - 20_000);
const under = (news: string) => given().draw(news).play('end-turn').idle(2);
const standingOn = (square: number, game: TestGame) => game.with(seat(1), { square });
const costOf = (game: TestGame, command: PostedCommand) =>
  -actions(game, 1).find((action) => JSON.stringify(action.command) === JSON.stringify(command))!.cashChange!;

// Printed at 12,000, 2,000 and 4,000.
const shareCost = (game: TestGame) => costOf(standingOn(43, game), { type: 'buy-share', share: 'market-coffee' });
const plotCost = (game: TestGame) => costOf(standingOn(43, game), { type: 'buy-plot', square: 3 });
const buildingCost = (game: TestGame) =>
  costOf(game.with(seat(1), { square: 12, deeds: [5] }), { type: 'build', square: 5 });

const paying = (expected: number[]) => (card: string) => expect(gains(given().draw(card))).toEqual(expected);
const leadingTo = (square: number) => (card: string) => expect(given().draw(card).seat(1).square).toBe(square);

function goodTimes(card: string) {
  expect(gains(under(card).landOn(13))).toEqual([9_750, 0, 0]);
  expect(gains(under(card).cards('tax-refund').landOn(39, 2, 5))).toEqual([14_000 + 2_000, 0, 0]);
  expect(under(card).landOn(53).each('deposit')).toEqual([5_500, 2_200, 0]);
}

function badTimes(card: string) {
  expect(gains(under(card).landOn(13))).toEqual([3_250, 0, 0]);
  expect(gains(under(card).cards('tax-refund').landOn(39, 2, 5))).toEqual([2_000 + 2_000, 0, 0]);
}

function grandDraw(card: string) {
  const purchases = [7, 5, 2].map((number) => ({ type: 'buy-bond', number }) as const);
  expect(
    gains(
      given()
        .draw(card, 2, 5)
        .play(...purchases),
    ),
  ).toEqual([24_900, 9_900, 4_900]);
}

function permit(card: string) {
  const game = given()
    .with(seat(1), { deeds: [3, 5] })
    .draw(card);
  expect(game.seat(1).keptTips).toEqual([card]);
  game.play({ type: 'build', square: 3 });
  expect(game.seat(1)).toMatchObject({ cash: 17_000, built: [2, 3, 16], keptTips: [] });
  expect(game.actions(1)).not.toContain('build');
}

const CARDS: Record<string, (card: string) => void> = {
  'good-times': goodTimes,
  'good-times-2': goodTimes,
  'bad-times': badTimes,
  'bad-times-2': badTimes,
  'grand-bond-draw': grandDraw,
  'grand-bond-draw-2': grandDraw,
  'bull-market': (card) => {
    expect(shareCost(under(card))).toBe(15_000);
    expect(gains(under(card).landOn(13))).toEqual([13_000, 0, 0]);
  },
  'share-slump': (card) => {
    expect(shareCost(under(card))).toBe(9_600);
    expect(gains(under(card).landOn(13))).toEqual([0, 0, 0]);
  },
  'credit-squeeze': (card) => {
    const listed = standingOn(43, under(card)).actions(1);
    expect(listed).toContain('sell-share');
    expect(listed).not.toContain('buy-share');
    expect(under(card).landOn(50).awaiting?.kind).toBe('end-turn');
  },
  'cheap-money': (card) => {
    expect([plotCost(under(card)), buildingCost(under(card))]).toEqual([1_600, 3_200]);
    expect(under(card).landOn(50).play('take-note').seat(1)).toMatchObject({ cash: 40_000, note: 22_000 });
  },
  'housing-shortage': (card) => {
    expect(plotCost(under(card))).toBe(3_000);
    expect(under(card).with(seat(1), { cash: 30_000 }).landOn(21).each('cash')).toEqual([7_500, 42_500, 20_000]);
  },
  'rent-strike': (card) => expect(gains(under(card).landOn(21))).toEqual([0, 0, 0]),
  'building-freeze': (card) => {
    const game = under(card).with(seat(1), { square: 48, deeds: [5] });
    expect(game.refusal({ type: 'buy-plot', square: 3 })?.code).toBe('suspended-by-news');
    expect(game.refusal({ type: 'build', square: 5 })?.code).toBe('suspended-by-news');
  },
  'petrol-rationing': (card) => expect(standingOn(25, under(card)).roll(3).seat(1).square).toBe(28),
  'property-tax': paying([-2_000, -1_000, 0]),
  'record-year': paying([6_500, 4_000, 0]),
  'savings-week': (card) => expect(given().draw(card).each('deposit')).toEqual([5_500, 2_200, 0]),
  'bank-jubilee': (card) =>
    expect(given().with(seat(3), { square: 23, jailTurns: 2 }).draw(card).each('square')).toEqual([40, 40, 23]),

  inheritance: paying([10_000, 0, 0]),
  patent: paying([6_000, 0, 0]),
  'attic-painting': paying([4_000, 0, 0]),
  'tax-refund': paying([2_000, 0, 0]),
  'silver-wedding': paying([-2_000, 0, 0]),
  'gold-mine': paying([-4_000, 0, 0]),
  'back-tax': paying([-2_000, 0, 0]),
  'currency-gain': paying([2_000, 0, 0]),
  'takeover-rumour': paying([2_600, 0, 0]),
  brokerage: paying([-1_000, 0, 0]),
  'autumn-storm': paying([-3_000, 0, 0]),
  'gable-adverts': paying([4_000, 0, 0]),
  'road-tax': (card) => {
    expect(gains(given().draw(card))).toEqual([-1_000, 0, 0]);
    expect(gains(given().with(seat(1), { car: false }).draw(card))).toEqual([0, 0, 0]);
  },
  'round-of-drinks': paying([-1_000, 500, 500]),
  birthday: paying([2_000, -1_000, -1_000]),
  'interim-dividend': paying([6_500, 0, 0]),
  'christmas-trade': paying([2_200, 0, 0]),
  'full-holds': paying([4_300, 0, 0]),
  'shareholder-revolt': paying([-2_000, 2_000, 0]),
  'loyal-saver': (card) => expect(given().draw(card).each('deposit')).toEqual([6_000, 2_000, 0]),
  'export-order': (card) => expect(gains(given().draw(card, 3, 6))).toEqual([4_500, 0, 0]),
  'day-at-the-races': (card) => {
    expect(gains(given().draw(card, 4, 4))).toEqual([8_000, 0, 0]);
    expect(gains(given().draw(card, 4, 3))).toEqual([-2_000, 0, 0]);
  },

  'call-from-the-bank': leadingTo(40),
  'errand-at-the-branch': (card) => expect(given().draw(card).seat(1)).toMatchObject({ square: 17, deposit: 5_500 }),
  'meet-the-architect': leadingTo(12),
  'early-accounts': (card) =>
    expect(given().cards(card, 'tax-refund').landOn(30, 3, 6).seat(1)).toMatchObject({ square: 39, cash: 31_000 }),
  'guest-of-honour': (card) =>
    expect(
      given()
        .with(seat(2), { built: [22] })
        .draw(card)
        .seat(1),
    ).toMatchObject({ square: 22, cash: 20_000 }),
  tailwind: leadingTo(33),
  'forgotten-briefcase': leadingTo(28),
  'cooked-books': (card) => expect(given().draw(card, 4).seat(1)).toMatchObject({ square: 23, jailTurns: 4 }),
  'rest-cure': (card) => {
    const game = given().draw(card).play('end-turn').idle(2);
    expect(game.state.turnSeat).toBe(2);
    expect(game.idle(2).state.turnSeat).toBe(1);
  },
  'stop-press': (card) => expect(given().cards(card, 'rent-strike').landOn(30).state.news).toBe('rent-strike'),
  'long-lunch': (card) => expect(gains(given().cards(card, 'patent').landOn(30))).toEqual([5_500, 0, 0]),

  'building-permit': permit,
  'building-permit-2': permit,
  'bonus-issue': (card) => {
    const game = given().draw(card);
    expect(game.awaiting).toMatchObject({
      options: ['market-bonus', 'amusements-bonus', 'harbour-bonus', 'industry-bonus'],
    });
    expect(game.play({ type: 'choose', option: 'harbour-bonus' }).seat(1).shares).toContain('harbour-bonus');
  },
  'seat-on-the-board': (card) => expect(given().draw(card).seat(1).shares).toContain('industry-bonus'),
  'christening-gift': (card) =>
    expect(given().draw(card).play({ type: 'choose', option: '9' }).seat(1)).toMatchObject({
      bonds: [9],
      cash: 20_000,
    }),
  'extra-draw': (card) => {
    const game = given()
      .with(seat(2), { bonds: [5] })
      .with(seat(3), { bonds: [2] })
      .draw(card, 2, 5);
    expect(gains(game.play({ type: 'buy-bond', number: 7 }))).toEqual([5_900, 4_000, 2_000]);
  },
  'into-the-harbour': (card) => {
    expect(given().draw(card).seat(1)).toMatchObject({ car: false, cash: 27_000 });
    expect(gains(given().with(seat(1), { car: false }).draw(card))).toEqual([0, 0, 0]);
  },
  'dry-rot': (card) => {
    expect(given().draw(card, 3).awaiting?.kind).toBe('end-turn');
    expect(given().draw(card, 2).play({ type: 'choose', option: '2' }).seat(1)).toMatchObject({
      deeds: [2, 16],
      built: [16],
    });
  },
  'runaway-cashier': (card) =>
    expect(given().draw(card).play({ type: 'choose', option: 'market-bakery' }).seat(1)).toMatchObject({
      shares: ['harbour-herring'],
      cash: 20_000,
    }),
};

describe('the cards of the standard edition', () => {
  it.each([...standard.news, ...standard.tips].map(({ id }) => id))('%s does what it says', (card) => {
    expect(CARDS[card]).toBeDefined();
    CARDS[card]!(card);
  });
});
