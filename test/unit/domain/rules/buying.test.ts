import { aGame, seat } from '../../../support/a-game.js';
import { build, buyPlot, buyShare, sellPlot } from './phrases.js';

describe('a car', () => {
  it('R1: costs 10,000, and serves for the roll that follows', () => {
    const game = aGame().play('buy-car').roll(4, 5);
    expect(game.seat(1)).toMatchObject({ car: true, cash: 3_750, square: 10 });
    expect(game.state.balances.bank).toBe(374_000 - 3 * 13_750 + 10_000);
  });

  it('R1: is paid from cash in hand', () => {
    const game = aGame().with(seat(1), { cash: 9_999, deposit: 50_000 });
    expect(game.refusal('buy-car')).toEqual({
      code: 'insufficient-cash',
      rule: 'R1',
      needed: 10_000,
      available: 9_999,
    });
    expect(game.with(seat(1), { cash: 10_000 }).play('buy-car').seat(1).cash).toBe(0);
  });

  it('R1: is one to a player', () => {
    expect(aGame().with(seat(1), { car: true }).refusal('buy-car')).toEqual({ code: 'already-has-car', rule: 'R1' });
  });

  it('R1: is not bought back', () => {
    expect(aGame().play('buy-car').refusal('sell-car')).toEqual({ code: 'not-bought-back', rule: 'R1', thing: 'car' });
  });
});

describe('plots and shares', () => {
  const inBank = () => aGame().with(seat(1), { square: 40, cash: 50_000 });

  it('R2: are sold on 17 and on 40 to 53, and nowhere else', () => {
    const game = aGame();
    const squares = game.board.edition.squares.map(({ number }) => number);
    const selling = squares.filter((square) => game.with(seat(1), { square }).actions(1).includes('buy-plot'));
    expect(selling).toEqual([17, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53]);
    expect(aGame().refusal(buyShare('shops-1'))).toEqual({ code: 'not-in-bank', rule: 'R2', square: 1 });
  });

  it('R2: are sold one of each a turn, at the printed price', () => {
    const game = inBank().play(buyPlot(33), buyShare('hotels-2'));
    expect(game.seat(1)).toMatchObject({ cash: 25_000, deeds: [33], shares: ['hotels-2'] });
    expect(game.refusal(buyPlot(2))).toEqual({ code: 'already-bought', rule: 'R2', thing: 'plot' });
    expect(game.refusal(buyShare('shops-1'))).toEqual({ code: 'already-bought', rule: 'R2', thing: 'share' });
  });

  it('R2: stay one a turn when the first is sold again', () => {
    expect(inBank().play(buyPlot(2), sellPlot(2)).refusal(buyPlot(3))).toMatchObject({ code: 'already-bought' });
  });

  it('R2: are sold again on each turn of one visit', () => {
    const game = inBank().play(buyPlot(2), buyShare('shops-1')).roll(3).play('end-turn').idle(2);
    game.play(buyPlot(3), buyShare('shops-2'));
    expect(game.seat(1)).toMatchObject({ deeds: [2, 3], shares: ['shops-1', 'shops-2'] });
  });

  it('R2: are not sold to whoever lands on the plot', () => {
    const game = aGame().roll(1);
    expect(game.actions(1)).toEqual(['end-turn', 'resign']);
    expect(game.play('end-turn').idle(2).refusal(buyPlot(2))).toMatchObject({ code: 'not-in-bank' });
  });

  it('R2: include bonus shares', () => {
    expect(inBank().play(buyShare('works-bonus')).seat(1)).toMatchObject({ cash: 40_000, shares: ['works-bonus'] });
  });

  it('R2: must exist, lie in the bank and be affordable', () => {
    const game = inBank()
      .with(seat(1), { cash: 14_999 })
      .with(seat(2), { deeds: [2], shares: ['shops-1'] });
    expect(game.refusal(buyPlot(2))).toEqual({ code: 'not-for-sale', rule: 'R2', owner: 'seat:2' });
    expect(game.refusal(buyShare('shops-1'))).toEqual({ code: 'not-for-sale', rule: 'R2', owner: 'seat:2' });
    expect(game.refusal(buyPlot(4))).toMatchObject({ code: 'no-such-plot' });
    expect(game.refusal(buyShare('constructor'))).toMatchObject({ code: 'no-such-share' });
    expect(game.refusal(buyPlot(33))).toMatchObject({ code: 'insufficient-cash', needed: 15_000 });
    expect(game.refusal(buyShare('big'))).toMatchObject({ code: 'insufficient-cash', needed: 100_000 });
  });
});

describe('building', () => {
  it.each([12, 48])("R3: on %i is allowed on any number of one's plots, with no full group", (square) => {
    const game = aGame().with(seat(1), { square, deeds: [2, 16] });
    expect(game.play(build(2), build(16)).seat(1)).toMatchObject({ built: [2, 16], cash: 750 });
  });

  it('R3: is refused elsewhere', () => {
    const game = aGame().with(seat(1), { square: 47, deeds: [2] });
    expect(game.refusal(build(2))).toEqual({ code: 'not-on-building-square', rule: 'R3', square: 47 });
  });

  it.each([
    ['a plot that is built', 2, 'already-built'],
    ['a mortgaged plot', 3, 'plot-mortgaged'],
    ['the car park', 14, 'cannot-be-built'],
    ["another's plot", 5, 'not-owner'],
    ["the bank's plot", 7, 'not-owner'],
    ['a square with no deed', 4, 'no-such-plot'],
    ['a plot whose building costs too much', 33, 'insufficient-cash'],
  ])('R3: is refused on %s', (_what, square, code) => {
    const game = aGame().with(seat(1), { square: 12, built: [2], mortgaged: [3], deeds: [14, 33] });
    expect(game.with(seat(2), { deeds: [5] }).refusal(build(square))).toMatchObject({ code, rule: 'R3' });
  });

  it('R3: is lost when the plot returns to the bank', () => {
    const game = aGame().with(seat(1), { square: 40, built: [2] });
    expect(game.play(sellPlot(2), buyPlot(2)).seat(1)).toMatchObject({ deeds: [2], built: [] });
  });
});
