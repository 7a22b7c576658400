import { aGame, seat, type Given, type Having, type TestGame } from '../../../support/a-game.js';
import { testEdition } from '../../../support/test-edition.js';
import { inLastTwo, pay } from './phrases.js';

/** Seat 1 has no cash and these shares, as [price, buy-back]. The clock raises the debt. */
function raised(version: Given, debt: number, terms: [number, number][], more: Having = {}): TestGame {
  const edition = testEdition({ squares: { 4: [pay(debt)] } });
  terms.forEach(([price, buyBack], place) => Object.assign(edition.shares[place]!, { price, buyBack }));
  const shares = edition.shares.slice(0, terms.length).map(({ id }) => id);
  const game = aGame({ ...version, edition }).with(seat(1), { cash: 0, shares, ...more });
  game.roll(3);
  while (game.awaiting?.kind === 'raise-money') game.after(300).tick();
  return game;
}

const kept = (game: TestGame) => [game.seat(1).shares, game.seat(1).wealth];

describe('the clock’s sales for a debtor, in version 2 and in version 3', () => {
  it('leave out those that the last makes needless', () => {
    const terms: [number, number][] = [
      [10_000, 4_000],
      [12_000, 5_000],
      [25_000, 15_000],
    ];
    expect(inLastTwo((version) => kept(raised(version, 12_000, terms)))).toEqual([
      [[], 12_000],
      [['shops-1', 'shops-2'], 25_000],
    ]);
  });

  it('are one sale if that loses less than several', () => {
    const terms: [number, number][] = [
      [10_000, 6_000],
      [10_000, 6_000],
      [17_000, 12_000],
    ];
    expect(inLastTwo((version) => kept(raised(version, 12_000, terms)))).toEqual([
      [['shops-3'], 17_000],
      [['shops-1', 'shops-2'], 20_000],
    ]);
  });

  it('are several if that loses less than one, and the earliest of equals', () => {
    const terms: [number, number][] = [
      [30_000, 20_000],
      [7_000, 6_000],
      [7_000, 6_000],
      [7_000, 6_000],
    ];
    expect(kept(raised({}, 12_000, terms))).toEqual([['shops-1', 'shops-bonus'], 37_000]);
  });

  it('follow the loans that are needed, and no others', () => {
    const plots = (debt: number) =>
      inLastTwo((version) => raised(version, debt, [[10_000, 8_000]], { deeds: [2] }).seat(1));
    const sold = { deeds: [], shares: [] };
    expect(plots(8_000)).toMatchObject([sold, { deeds: [2], mortgaged: [], shares: [] }]);
    expect(plots(9_000)).toMatchObject([sold, { deeds: [2], mortgaged: [2], shares: [] }]);
  });
});
