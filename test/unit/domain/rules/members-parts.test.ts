import { aGame, seat, type Given, type TestGame } from '../../../support/a-game.js';
import * as say from './phrases.js';
import { aSyndicate, formSyndicate, inDebt, inLastTwo, onLastLap, withALeader, woundUp } from './phrases.js';

// Each pair of expectations is version 2, and version 3.

const members = (game: TestGame, count = 2) => game.each('wealth').slice(0, count);

/** Seat 1 has 11,600 and seat 2 has 116,600, of which 1,000 becomes the salary. Two laps are 106 squares. */
function unequal(version: Given = {}): TestGame {
  const game = withALeader(version).with(seat(1), { cash: 11_600 });
  return formSyndicate(game.with(seat(2), { cash: 6_600, deposit: 99_900, shares: ['shops-1'], bonds: [1] }));
}

describe('a member’s part of a syndicate', () => {
  it('S8: is what the member put in at the founding, salary included', () => {
    expect(inLastTwo((version) => members(unequal(version)))).toEqual([
      [63_600 + 1_000, 63_600],
      [11_600, 116_600],
    ]);
  });

  it('S8: changes by an even share of later gains and losses', () => {
    expect(members(unequal().play('buy-car'))).toEqual([11_600 - 5_000, 116_600 - 5_000]);
  });

  it('S8: moves 500 towards even for each square of the director’s, and none for a member’s', () => {
    const game = unequal().landOn(28);
    expect(members(game)).toEqual([11_600 + 27 * 500, 116_600 - 27 * 500]);
    expect(members(game.play('end-turn').idle())).toEqual([11_600 + 27 * 500, 116_600 - 27 * 500]);
    expect(members(onLastLap(unequal()))).toEqual([11_600 + 53 * 500, 116_600 - 53 * 500]);
  });

  it('S8: is even when the laps are done, so that the winding-up changes only what the sales lose', () => {
    const game = say.lap(onLastLap(unequal()));
    expect(members(game)).toEqual([64_600, 63_600]);
    expect(members(game.play('end-turn'))).toEqual([64_600 - 1_000, 63_600 - 1_000]);
  });

  it('S8: does not leap ahead when the director is sent back over the start', () => {
    const back: Given = { squares: { 2: [{ type: 'move-by', steps: -3, land: false }] } };
    expect(members(unequal(back).roll(1))).toEqual([11_600, 116_600]);
    expect(members(onLastLap(unequal(back)).roll(1))).toEqual([11_600 + 51 * 500, 116_600 - 51 * 500]);
  });

  it('S8: stays as it is when a director resigns, and is even when the next one has done the laps', () => {
    const game = withALeader({ players: 4 }).with(seat(3), { cash: 13_750 + 31_800 });
    formSyndicate(game).landOn(28).play('end-turn');
    const [, second = 0, third] = game.each('wealth');
    expect(members(game.send('resign', 1), 3)).toEqual([0, second, third]);
    // 13,750 + 12,750 + 44,550 = 71,050 in three parts, of which one is the bank's.
    expect(members(say.lap(onLastLap(game)), 3)).toEqual([0, 23_683 + 2_000, 23_683]);
  });
});

describe('a pool that cannot pay a member’s credit', () => {
  /** The director has mortgaged seat 2's plot for 4,000 to pay a rent, which leaves the pool empty. */
  function short(version: Given, deeds: number[]): TestGame {
    const game = onLastLap(aSyndicate(version)).with('syndicate', { cash: 11_000 });
    game.with(seat(1), { deeds }).with(seat(2), { deeds: [21] });
    return say.lap(
      game
        .with(seat(3), { built: [16] })
        .landOn(16)
        .play(say.mortgage(21), 'end-turn')
        .idle(2),
    );
  }

  it('S6: leaves a debt of the member whose part is below zero', () => {
    const games = inLastTwo((version) => short(version, [33]));
    // Each bears 2,000. Seat 1 has a plot of 15,000 and the salary, and seat 2 a plot of 8,000.
    for (const game of games) expect(members(game)).toEqual([14_000, 6_000]);
    games.forEach((game) => game.play('end-turn'));
    expect(members(games[0]!)).toEqual([16_000, 4_000]);
    expect(games[1]!.awaiting).toMatchObject({ seat: 1, debt: 2_000, shortfall: 1_000, creditor: 'seat:2' });
    expect(members(games[1]!.play(say.mortgage(33)))).toEqual([14_000, 6_000]);
    expect(games[1]!.awaiting).toMatchObject({ kind: 'roll', seat: 2 });
  });

  it('R14: ruins a member who cannot pay it', () => {
    const games = inLastTwo((version) => short(version, []).play('end-turn'));
    expect(games.map((game) => [game.seat(1).out, game.seat(2).cash])).toEqual([
      [false, 0],
      [true, 1_000],
    ]);
  });

  it('S6: owes the bank the credit of a member who has resigned', () => {
    const games = inLastTwo((version) => {
      const game = onLastLap(aSyndicate(version)).with('syndicate', { cash: 11_000 });
      game.with(seat(2), { deeds: [21] }).with(seat(3), { built: [16] });
      game.with(seat(1), { deeds: [33] }).landOn(16);
      return woundUp(game.play(say.mortgage(21), 'end-turn').send('resign', 2).idle());
    });
    expect(games.map((game) => game.awaiting?.kind)).toEqual(['roll', 'raise-money']);
    expect(games[1]!.awaiting).toMatchObject({ debt: 2_000, creditor: 'bank' });
  });
});

describe('a member’s car, where the bank buys cars back', () => {
  const withCars = (version: Given): Given => ({ ...version, rules: { carBuyBack: 6_000 } });

  it('S3: is not the director’s to sell at will', () => {
    const refusals = inLastTwo((version) =>
      aSyndicate(withCars(version)).with(seat(2), { car: true }).idle().refusal('sell-car'),
    );
    expect(refusals).toEqual([null, { code: 'syndicate-has-means', rule: 'S7' }]);
    expect(aGame(withCars({})).with(seat(1), { car: true }).refusal('sell-car')).toBeNull();
  });

  it('S7: meets a debt once the syndicate’s own means are spent, and its owner is credited', () => {
    const game = inDebt({ cash: 2_000, shares: ['shops-1'] }, 16, withCars({})).with(seat(2), { car: true });
    expect(game.refusal('sell-car')?.code).toBe('syndicate-has-means');
    game.play(say.sellShare('shops-1'), 'sell-car');
    expect(game.state.syndicate?.credits).toEqual({ 'seat:2': 6_000 });
    expect([game.seat(2).car, game.holdings('syndicate').cash]).toEqual([false, 1_000]);
  });
});
