import { aGame, seat } from '../../support/a-game.js';

describe('a turn', () => {
  it('G5: is dealings, the roll, the effects of the square, more dealings and end-turn', () => {
    const game = aGame()
      .with(seat(1), { square: 17 })
      .with(seat(2), { deeds: [19] });
    game.play({ type: 'buy-plot', square: 2 }).roll(2);
    expect(game.awaiting).toMatchObject({ kind: 'end-turn', seat: 1 });
    game.play({ type: 'mortgage', square: 2 }, 'end-turn');
    expect(game.seat(1)).toMatchObject({ square: 19, cash: 13_750 - 2_000 - 2_000 + 1_000, mortgaged: [2] });
    expect(game.awaiting).toMatchObject({ kind: 'roll', seat: 2 });
  });
});
