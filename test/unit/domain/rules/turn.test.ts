import type { Command } from '../../../../src/domain/index.js';
import { aGame, seat, type Having } from '../../../support/a-game.js';
import * as say from './phrases.js';

describe('moving', () => {
  it('G4: takes one die without a car', () => {
    expect(aGame().roll(6).seat(1).square).toBe(7);
  });

  it('G4: takes two dice with a car, in the bank too', () => {
    expect(aGame().with(seat(1), { car: true }).roll(6, 3).seat(1).square).toBe(10);
    expect(aGame().with(seat(1), { car: true, square: 40 }).roll(1, 5).seat(1).square).toBe(46);
  });

  it('G4: stops on 39, and the rest of the throw is lost', () => {
    const game = aGame().with(seat(1), { square: 37 }).roll(6, 1, 1).play('end-turn').idle(2);
    expect(game.seat(1).square).toBe(39);
    expect(game.roll(1).seat(1).square).toBe(40);
  });

  it('G4: stops on 1, which follows 53', () => {
    expect(aGame().with(seat(1), { square: 51 }).roll(6).seat(1).square).toBe(1);
    expect(aGame().with(seat(1), { square: 53 }).roll(1).seat(1).square).toBe(1);
  });

  it('G4: gives no extra turn for doubles', () => {
    expect(aGame().with(seat(1), { car: true }).roll(3, 3).play('end-turn').awaiting?.seat).toBe(2);
  });

  it('G4: does nothing on the squares that are passed', () => {
    const game = aGame()
      .with(seat(1), { square: 15, deposit: 1_000 })
      .with(seat(2), { deeds: [16, 18] });
    expect(game.roll(4).seat(1)).toMatchObject({ square: 19, cash: 13_750, deposit: 1_000 });
  });
});

describe('a turn', () => {
  it('G5: is dealings, the roll, the effects of the square, more dealings and end-turn', () => {
    const game = aGame()
      .with(seat(1), { square: 17 })
      .with(seat(2), { deeds: [19] });
    game.play(say.buyPlot(2)).roll(2);
    expect(game.awaiting).toMatchObject({ kind: 'end-turn', seat: 1 });
    game.play(say.mortgage(2), 'end-turn');
    expect(game.seat(1)).toMatchObject({ square: 19, cash: 13_750 - 2_000 - 2_000 + 1_000, mortgaged: [2] });
    expect(game.awaiting).toMatchObject({ kind: 'roll', seat: 2 });
  });

  it('G5: has one roll, and cannot end before it', () => {
    const game = aGame();
    expect(game.refusal('end-turn')).toEqual({ code: 'wrong-moment', rule: 'G5', awaiting: 'roll' });
    expect(game.refusal('pass')).toMatchObject({ code: 'wrong-moment' });
    expect(game.roll(1).refusal('roll')).toEqual({ code: 'wrong-moment', rule: 'G5', awaiting: 'end-turn' });
  });

  it('G5: leaves the others nothing but to resign', () => {
    const game = aGame().with(seat(2), { deeds: [2] });
    expect(game.refusal(say.mortgage(2), 2)).toEqual({ code: 'not-your-turn', rule: 'G5', seat: 1 });
    expect(game.actions(2)).toEqual(['resign']);
  });

  it('G5: allows no dealing while an offer is open', () => {
    const game = aGame().with(seat(1), { deeds: [2], deposit: 500 });
    expect(game.landOn(50).actions(1)).toEqual(['pass', 'take-note', 'resign']);
  });

  const rich: Having = {
    cash: 20_000,
    deposit: 5_000,
    deeds: [2, 16],
    mortgaged: [3],
    shares: ['shops-1', 'shops-2', 'shops-3', 'shops-bonus'],
  };
  const on = (square: number, debt = 0) =>
    say
      .withALeader({ squares: { [square]: [say.pay(debt)] } })
      .with(seat(1), { ...rich, square })
      .with(seat(2), { deeds: [18] });
  const [bankAndBuilding, branch, building, elsewhere] = [48, 17, 12, 28];
  const ANYWHERE = [bankAndBuilding, branch, building, elsewhere];
  const IN_BANK = [bankAndBuilding, branch];

  it.each<[Command, number[], number[], number[]]>([
    [{ type: 'buy-car' }, ANYWHERE, [], []],
    [say.redeem(3), ANYWHERE, [], []],
    [say.demand('shops'), ANYWHERE, [], []],
    [say.propose('lot'), ANYWHERE, [], []],
    [say.buyPlot(5), IN_BANK, [], []],
    [say.buyShare('hotels-1'), IN_BANK, [], []],
    [say.build(2), [bankAndBuilding, building], [bankAndBuilding, building], []],
    [say.deposit(1), IN_BANK, IN_BANK, []],
    [say.withdraw(1), IN_BANK, IN_BANK, IN_BANK],
    [say.mortgage(2), ANYWHERE, ANYWHERE, ANYWHERE],
    [say.sellPlot(2), ANYWHERE, ANYWHERE, ANYWHERE],
    [say.sellShare('shops-1'), ANYWHERE, ANYWHERE, ANYWHERE],
  ])('G5: allows %j before the roll on %j, after it on %j, and in debt on %j', (command, before, after, inDebt) => {
    expect(ANYWHERE.filter((square) => !on(square).refusal(command))).toEqual(before);
    expect(ANYWHERE.filter((square) => !on(square).landOn(square).refusal(command))).toEqual(after);
    expect(ANYWHERE.filter((square) => !on(square, 21_000).landOn(square).refusal(command))).toEqual(inDebt);
  });
});

describe('rent', () => {
  it('G6: is paid to the owner at once, unbuilt or built', () => {
    const game = aGame().with(seat(3), { deeds: [2], built: [3] });
    expect(game.roll(1).play('end-turn').roll(2).each('cash')).toEqual([13_250, 9_750, 18_250]);
  });

  it('G6: is collected for an owner in jail', () => {
    const game = aGame().with(seat(2), { deeds: [2], square: 23, jailTurns: 3 });
    expect(game.roll(1).seat(2).cash).toBe(14_250);
  });

  it("G6: is not due on one's own plot or the bank's", () => {
    const game = aGame().with(seat(1), { built: [2] });
    expect(game.roll(1).play('end-turn').roll(2).each('cash')).toEqual([13_750, 13_750, 13_750]);
  });

  it('G6: is due on the car park from car owners only', () => {
    const game = aGame()
      .with(seat(2), { car: true })
      .with(seat(3), { deeds: [14] });
    expect(game.landOn(14).play('end-turn').landOn(14).each('cash')).toEqual([13_750, 12_750, 14_750]);
  });
});
