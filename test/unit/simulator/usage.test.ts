import { decide, type Effect, type Source } from '../../../src/domain/index.js';
import { countUsage } from '../../../src/simulator/usage.js';
import { aGame, seat } from '../../support/a-game.js';

const TIP: Effect = { type: 'draw', deck: 'tips' };
const profit = (perPip: number): Effect => ({ type: 'profit', perPip });
const BOND_DRAW: Effect = { type: 'bond-draw', prizes: [900, 50, 7] };

/** Seat 1 holds bond 2, rolls onto square 30 and draws the tip. Every die shows 1, so every throw is 2. */
function netOf(square: Effect[], tip: Effect[]) {
  const squares = { 30: square, 34: [profit(10)] };
  const { state, board } = aGame({ squares, tips: { tip: { effects: tip } } }).with(seat(1), {
    square: 29,
    laps: 1,
    bonds: [2],
  });
  const sources = new Map<number, Source>();
  const decision = decide(
    state,
    { type: 'roll' },
    {
      ...{ board, actor: 'seat:1', at: state.at },
      chance: { seed: 'seed', die: () => 1, card: () => 'tip' },
      onEffect: (source, version) => sources.set(version, source),
    },
  );
  const { usage, add } = countUsage(board);
  add({ events: 'events' in decision ? decision.events : [], sources });
  const rows = [...usage.squares, ...usage.cards].filter(({ net }) => net !== 0);
  return Object.fromEntries(rows.map((row) => ['card' in row ? row.card : row.square, row.net]));
}

describe('a payment is credited to where its effect is printed', () => {
  const toSquare34: Effect = { type: 'move-to', square: 34 };

  it.each<[string, Effect[], Effect[], object]>([
    ['a square’s profit after a card that takes a car', [TIP, profit(100)], [{ type: 'lose-car' }], { 30: 200 }],
    ['a square’s bond prize after a card', [TIP, BOND_DRAW], [], { 30: 900 }],
    ['a profit on both', [TIP, profit(100)], [profit(3)], { 30: 200, tip: 6 }],
    ['a card’s prize after it has moved the piece', [TIP], [toSquare34, BOND_DRAW], { 34: 20, tip: 900 }],
    ['a profit on all three', [TIP, profit(100)], [toSquare34, profit(3)], { 30: 200, 34: 20, tip: 6 }],
  ])('%s', (_name, square, tip, net) => {
    expect(netOf(square, tip)).toEqual(net);
  });
});
