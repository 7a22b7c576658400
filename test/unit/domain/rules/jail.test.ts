import { aGame, seat } from '../../../support/a-game.js';
import { aTip, everyPlayer } from './phrases.js';

describe('jail', () => {
  const prisoner = (jailTurns: number, car = false) => aGame().with(seat(1), { square: 23, jailTurns, car });

  it('R10: holds whoever lands on 23 for as many turns as one die shows, car or not', () => {
    const game = aGame().with(seat(2), { car: true }).landOn(23, 4).play('end-turn').landOn(23, 2);
    expect(game.each('jailTurns')).toEqual([4, 2, 0]);
  });

  it('R10: gives one throw of two dice a turn', () => {
    const game = prisoner(3).roll(1, 2);
    expect(game.seat(1)).toMatchObject({ square: 23, jailTurns: 2 });
    expect(game.awaiting?.kind).toBe('end-turn');
  });

  it('R10: frees on doubles, and a car owner moves by their sum', () => {
    expect(prisoner(3, true).roll(5, 5).seat(1)).toMatchObject({ square: 33, jailTurns: 0 });
  });

  it('R10: frees on doubles, and one without a car lands by one die', () => {
    const game = prisoner(1).with(seat(2), { deeds: [26] });
    expect(game.roll(3, 3).seat(1)).toMatchObject({ square: 26, jailTurns: 0, cash: 11_750 });
  });

  it('R10: frees after the last failed throw, for a normal move next turn', () => {
    const game = prisoner(1).roll(1, 2);
    expect(game.seat(1)).toMatchObject({ square: 23, jailTurns: 0 });
    expect(game.play('end-turn').idle(2).roll(5).seat(1).square).toBe(28);
  });

  it('R10: allows the dealings of any square outside the bank', () => {
    const game = prisoner(2).with(seat(1), { deeds: [2], mortgaged: [3], shares: ['shops-1'], deposit: 10 });
    expect(game.actions(1)).toEqual([
      'roll',
      'pass',
      'buy-car',
      'redeem',
      'mortgage',
      'sell-plot',
      'sell-share',
      'resign',
    ]);
  });

  it('R10: keeps a prisoner when news moves all players', () => {
    const game = aGame({ news: { outing: { effects: [everyPlayer({ type: 'move-to', square: 28 })] } } });
    expect(game.with(seat(2), { square: 23, jailTurns: 2 }).draw('outing').each('square')).toEqual([28, 23, 28]);
  });

  it('R10: gives a prisoner no second term', () => {
    const game = aGame(aTip(everyPlayer({ type: 'jail' }))).with(seat(2), { square: 23, jailTurns: 2 });
    expect(game.draw('tip', 5, 6).each('jailTurns')).toEqual([5, 2, 6]);
  });
});

describe('a prisoner who would rather stay', () => {
  const prisoner = (rulesVersion?: number) => aGame({ rulesVersion }).with(seat(1), { square: 23, jailTurns: 2 });

  it('R10: must throw in version 2', () => {
    expect(prisoner(2).refusal('pass')?.code).toBe('wrong-moment');
  });

  it('R10: may pass, which serves a turn of the term', () => {
    const game = prisoner().play('pass');
    expect([game.seat(1).jailTurns, game.awaiting?.kind]).toEqual([1, 'end-turn']);
    game.play('end-turn').idle(2).play('pass', 'end-turn').idle(2);
    expect(game.seat(1)).toMatchObject({ jailTurns: 0, square: 23 });
    expect(game.refusal('pass')?.code).toBe('wrong-moment');
  });

  it('R10: has the clock throw', () => {
    expect(prisoner().dice(2, 2).after(300).tick().seat(1)).toMatchObject({ jailTurns: 0, square: 25 });
  });
});
