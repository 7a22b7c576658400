import type { Effect } from '../../../src/domain/index.js';
import { Bookkeeper } from '../../../src/statement/bookkeeper.js';
import { split } from '../../../src/statement/dividends.js';
import * as say from '../domain/rules/phrases.js';
import { aGame, type Given, type TestGame } from '../../support/a-game.js';
import { testEdition } from '../../support/test-edition.js';

// That every statement adds up is a property, in test/unit/domain/properties.test.ts.

/** Every square is a bank where one may build, and only these have effects. */
function inTheBank(startingCash: number, effects: Record<number, Effect[]> = {}, given: Given = {}) {
  const edition = testEdition();
  edition.squares = edition.squares.map(({ number, name }) => {
    return { number, name, bank: 'head-office', build: true, effects: effects[number] ?? [] };
  });
  return aGame({ players: 2, edition, rules: { startingCash }, ...given });
}

function statements({ board, log }: TestGame) {
  const bookkeeper = new Bookkeeper(board);
  for (const event of log) bookkeeper.take(event);
  return bookkeeper.statements('en').map(({ lines, ...rest }) => {
    return { ...rest, lines: Object.fromEntries(lines.map(({ cause, amount }) => [cause, amount])) };
  });
}

const DIVIDEND: Effect[] = [{ type: 'dividend' }];

it('tells rent, dividends, a mortgage and sales at a loss apart, by cause, plot, share and rival', () => {
  const game = inTheBank(50_000, { 4: DIVIDEND, 7: DIVIDEND, 6: [{ type: 'pay-dividends', percent: 20 }] });
  game.play(say.buyPlot(3), say.build(3), say.buyShare('shops-1')).roll(3).play('end-turn');
  game.play(say.buyPlot(16)).roll(2).play('end-turn');
  game.play(say.mortgage(3), say.redeem(3), say.buyShare('hotels-1')).roll(3);
  game.play(say.sellShare('hotels-1'), 'end-turn').roll(3).play(say.sellPlot(16));

  const player = { out: false, shares: [] };
  expect(statements(game)).toEqual([
    {
      ...{ ...player, seat: 1, rank: 1, wealth: 59_750 },
      lines: {
        'starting-cash': 50_000,
        'rent-received': 4_000,
        'dividends-received': 8_000,
        shares: -2_000,
        mortgages: -250,
      },
      plots: [{ square: 3, held: true, cost: 7_750, earned: 4_000, raised: 2_500, gain: 3_750 }],
      shares: [
        { share: 'shops-1', held: true, cost: 10_000, earned: 6_000, raised: 0, gain: 6_000 },
        { share: 'hotels-1', held: false, cost: 10_000, earned: 2_000, raised: 8_000, gain: 0 },
      ],
      rivals: [{ rival: 'seat:2', paid: 0, received: 6_000 }],
    },
    {
      ...{ ...player, seat: 2, rank: 2, wealth: 42_000 },
      lines: { 'starting-cash': 50_000, 'rent-paid': -4_000, 'dividends-paid': -2_000, plots: -2_000 },
      plots: [{ square: 16, held: false, cost: 8_000, earned: 0, raised: 6_000, gain: -2_000 }],
      rivals: [{ rival: 'seat:1', paid: 6_000, received: 0 }],
    },
  ]);
});

it('gives a dividend to the share that it was due on, though the debtor sold the plot to pay it', () => {
  const game = inTheBank(19_000, { 4: [{ type: 'pay-dividends', percent: 20 }] });
  game.play(say.buyShare('shops-1')).roll(1).play('end-turn');
  game.play(say.buyPlot(16), say.buyShare('hotels-1')).roll(3).play(say.sellPlot(16));
  expect(statements(game)[0].shares).toMatchObject([{ share: 'shops-1', earned: 2_000 }]);
});

it('R15: shows what a forced sale cost', () => {
  const game = inTheBank(200_000);
  game.play(say.buyPlot(33), say.build(33)).roll(1).play('end-turn');
  game.play(say.buyPlot(35), say.buyShare('big'), say.demand('works'));
  expect(statements(game)[0].lines).toEqual({ 'starting-cash': 200_000, 'forced-sales': -15_000 });
});

it('S3, S5: shows what pooling gave or cost each member, and their parts of a rent', () => {
  const game = inTheBank(200_000, {}, { players: 3 });
  game.play('buy-car').roll(1, 1).play('end-turn').roll(1).play('end-turn');
  game.play(say.buyShare('big'), say.buyPlot(5)).roll(1).play('end-turn');
  const [director, member, leader] = statements(say.formSyndicate(game).roll(2, 2));

  // They pool 190,000 and 199,000, and the director will have the salary of 1,000.
  // After 4 squares of 106, so much of the 5,500 between them and that has passed: 207.5, which is rounded down for both.
  expect(director.lines).toEqual({ 'starting-cash': 200_000, cars: -10_000, syndicate: 207, 'rent-paid': -250 });
  expect(member.lines).toEqual({ 'starting-cash': 200_000, syndicate: -208, 'rent-paid': -250 });
  expect(member.rivals).toEqual([
    { rival: 'seat:1', paid: 0, received: 0 },
    { rival: 'seat:3', paid: 250, received: 0 },
  ]);
  expect(leader.rivals.at(-1)).toEqual({ rival: 'syndicate', paid: 0, received: 500 });
});

it('R14: shows where the wealth of one who resigned went', () => {
  const game = inTheBank(50_000, {}, { players: 3 }).play(say.buyPlot(16), 'buy-car', 'resign');
  const [{ out, wealth, lines }] = statements(game);
  expect({ out, wealth }).toEqual({ out: true, wealth: 0 });
  expect(lines).toEqual({ 'starting-cash': 50_000, cars: -10_000, plots: -2_000, estate: -38_000 });
});

it('splits a sum into whole kroner, and loses none', () => {
  const weights = Object.entries({ a: 1, none: 0, b: 1, c: 1 });
  expect(Object.fromEntries(split(100, weights))).toEqual({ a: 33, b: 34, c: 33 });
});
