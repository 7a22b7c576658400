import { aGame, seat } from '../../../support/a-game.js';
import { buyBond } from './phrases.js';

describe('buying a bond', () => {
  it('R4: is offered once on 53, and the buyer picks the number', () => {
    const game = aGame().landOn(53).play(buyBond(9));
    expect(game.seat(1)).toMatchObject({ bonds: [9], cash: 13_650 });
    expect(game.awaiting).toMatchObject({ kind: 'end-turn', seat: 1 });
    expect(game.refusal(buyBond(8))).toMatchObject({ code: 'wrong-moment', rule: 'R4' });
  });

  it('R4: may be declined', () => {
    expect(aGame().landOn(53).play('pass').seat(1)).toMatchObject({ bonds: [], cash: 13_750 });
  });

  it('R4: is limited to the bonds in the bank', () => {
    const game = aGame().with(seat(2), { bonds: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] });
    expect(game.landOn(52).awaiting).toMatchObject({ kind: 'bond-offer', price: 100, bonds: [11, 12] });
    expect(game.refusal(buyBond(3))).toEqual({ code: 'not-for-sale', rule: 'R4', owner: 'seat:2' });
  });

  it('R4: goes round from the drawer of the grand draw, to prisoners and those on their first lap too', () => {
    const game = aGame({ firstSeat: 2 }).with(seat(3), { square: 23, jailTurns: 4 }).draw('grand-bond-draw', 1, 2);
    expect(game.play(buyBond(10), buyBond(11), buyBond(12)).each('bonds')).toEqual([[12], [10], [11]]);
  });

  it('R4: is skipped for a player with too little cash in hand', () => {
    const game = aGame().with(seat(1), { cash: 99, deposit: 5_000 }).with(seat(2), { cash: 100 });
    expect(game.draw('grand-bond-draw').awaiting).toMatchObject({ kind: 'bond-offer', seat: 2 });
  });

  it('R4: is skipped once no bond is left', () => {
    const game = aGame().with(seat(3), { bonds: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11] });
    expect(game.draw('grand-bond-draw', 1, 2).play(buyBond(12)).awaiting?.kind).toBe('end-turn');
  });
});

describe('square 53', () => {
  const savers = () =>
    aGame({ firstSeat: 2 })
      .with(seat(1), { deposit: 1_000 })
      .with(seat(2), { deposit: 2_000 })
      .with(seat(3), { deposit: 3_000, square: 23, jailTurns: 2 });

  it('R12: in good times pays everybody their interest, and then offers each a bond, from the one who landed', () => {
    const game = savers().withNews('good-times').landOn(53);
    expect(game.each('deposit')).toEqual([1_100, 2_200, 3_300]);
    expect(game.play(buyBond(1), buyBond(2), buyBond(3)).each('bonds')).toEqual([[3], [1], [2]]);
    expect(game.events('bonds-drawn')).toEqual([]);
  });

  it('R12: at other times holds for the one who landed alone', () => {
    const game = savers().withNews('bad-times').landOn(53).play('pass');
    expect(game.each('deposit')).toEqual([1_000, 2_200, 3_000]);
    expect(game.awaiting?.kind).toBe('end-turn');
  });

  it('R12: is the only square that good times share', () => {
    expect(savers().withNews('good-times').landOn(17).each('deposit')).toEqual([1_000, 2_200, 3_000]);
  });
});

describe('a bond draw', () => {
  const holders = () =>
    aGame()
      .with(seat(1), { bonds: [7, 12] })
      .with(seat(2), { bonds: [5] })
      .with(seat(3), { bonds: [2] });

  it('R13: on 52 pays 10,000 to the sum, 5,000 to the higher die and 3,000 to the lower', () => {
    expect(holders().landOn(52, 2, 5).play('pass').each('cash')).toEqual([23_750, 18_750, 16_750]);
  });

  it('R13: after its news pays 25,000, 10,000 and 5,000', () => {
    const game = holders().draw('grand-bond-draw', 5, 2).play('pass', 'pass', 'pass');
    expect(game.each('cash')).toEqual([38_750, 23_750, 18_750]);
  });

  it('R13: on 52 comes after the purchase of the one who landed, and of nobody else', () => {
    const game = aGame().landOn(52, 3, 4).play(buyBond(7));
    expect(game.seat(1).cash).toBe(23_650);
    expect(game.awaiting?.kind).toBe('end-turn');
  });

  it('R13: knows the bonds 1 to 12', () => {
    const game = aGame().landOn(52);
    expect(game.awaiting).toMatchObject({ bonds: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] });
    expect(game.refusal(buyBond(13))).toEqual({ code: 'no-such-bond', rule: 'R4', count: 12 });
  });

  it('R13: on doubles gives one bond both second and third prize', () => {
    const game = holders().landOn(52, 5, 5).play('pass');
    expect(game.each('cash')).toEqual([13_750, 21_750, 13_750]);
    expect(game.events('bond-returned')).toHaveLength(1);
  });

  it('R13: takes the winning bonds back, and leaves the others', () => {
    expect(holders().landOn(52, 2, 5).play('pass').each('bonds')).toEqual([[12], [], []]);
  });

  it('R13: is thrown even if nobody holds a bond, and those in the bank win nothing', () => {
    const game = aGame().landOn(52, 1, 6).play('pass');
    expect(game.events('dice-thrown').at(-1)).toEqual({ seat: 1, dice: [1, 6], purpose: 'bond-draw' });
    expect(game.each('cash')).toEqual([13_750, 13_750, 13_750]);
  });
});
