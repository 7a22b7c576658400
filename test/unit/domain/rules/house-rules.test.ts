import { aGame, seat } from '../../../support/a-game.js';
import { aSyndicate, formSyndicate, propose, withALeader, withdraw } from './phrases.js';

describe('house rules', () => {
  it('H: are the printed rules unless chosen', () => {
    expect(aGame().state.setup.rules).toEqual({
      startingCash: 13_750,
      syndicates: 1,
      forcedSale: 'both',
      depositForDebt: 'last-resort',
      winningBondReturns: true,
      carBuyBack: 0,
    });
  });

  it('H: startingCash is what each player gets', () => {
    expect(aGame({ players: 2, rules: { startingCash: 1_000_000 } }).each('cash')).toEqual([1_000_000, 1_000_000]);
  });

  it('H: syndicates 0 allows none', () => {
    const refusal = withALeader({ rules: { syndicates: 0 } }).refusal(propose('lot'));
    expect(refusal).toEqual({ code: 'no-more-syndicates', rule: 'S8', max: 0 });
  });

  it('H: syndicates 2 allows a second and no third', () => {
    const game = aSyndicate({ players: 5, rules: { syndicates: 2 }, rulesVersion: 1 }).send('resign', 4);
    expect(formSyndicate(game, 3).state.syndicate).toEqual({ members: [1, 2, 3], director: 3, laps: 0 });
    expect(game.send('resign', 1).refusal(propose('lot'))).toMatchObject({ code: 'no-more-syndicates', max: 2 });
  });

  const never = () => aGame({ rules: { depositForDebt: 'never' } }).with(seat(1), { cash: 0, deposit: 20_000 });

  it('H: depositForDebt never saves nobody outside the bank, though the estate holds the deposit', () => {
    const game = never()
      .with(seat(2), { deeds: [2] })
      .roll(1);
    expect(game.seat(1).out).toBe(true);
    expect(game.seat(2).cash).toBe(14_250);
  });

  it('H: depositForDebt never still allows a withdrawal in the bank', () => {
    const game = never().with(seat(1), { note: 11_000 }).landOn(50).play(withdraw(11_000));
    expect(game.seat(1)).toMatchObject({ out: false, deposit: 9_000 });
  });

  it('H: winningBondReturns false leaves a winning bond with its holder', () => {
    const game = aGame({ rules: { winningBondReturns: false } }).with(seat(2), { bonds: [7] });
    expect(game.landOn(52, 3, 4).play('pass').seat(2)).toMatchObject({ cash: 23_750, bonds: [7] });
  });

  const driver = (rulesVersion = 2) =>
    aGame({ rulesVersion, rules: { carBuyBack: 6_000 } }).with(seat(1), { car: true, cash: 0 });

  it('H: carBuyBack lets a car be sold before or after the roll', () => {
    const game = driver().play('sell-car');
    expect(game.seat(1)).toMatchObject({ car: false, cash: 6_000 });
    expect(game.refusal('sell-car')).toMatchObject({ code: 'no-car' });
    expect(driver().landOn(28).play('sell-car').seat(1).cash).toBe(6_000);
  });

  it('H: carBuyBack lets a car be sold to pay a debt', () => {
    const game = driver()
      .with(seat(2), { built: [3] })
      .landOn(3)
      .play('sell-car');
    expect(game.each('cash')).toEqual([2_000, 17_750, 13_750]);
  });

  it('H: carBuyBack has the bank sell the car before it turns to the deposit', () => {
    const game = driver()
      .with(seat(1), { deposit: 10_000 })
      .with(seat(2), { built: [16] })
      .landOn(16);
    expect(game.seat(1)).toMatchObject({ out: false, car: false, deposit: 1_000 });
  });

  it('H: carBuyBack adds nothing to wealth, nor in version 1 to an estate', () => {
    const game = driver(1);
    expect([game.seat(1).wealth, driver().seat(1).wealth]).toEqual([0, 0]);
    expect(
      game
        .with(seat(2), { built: [16] })
        .landOn(16)
        .each('cash'),
    ).toEqual([0, 13_750, 13_750]);
  });
});
