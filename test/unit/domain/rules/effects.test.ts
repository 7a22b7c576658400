import type { Amount, Effect } from '../../../../src/domain/index.js';
import { aGame, seat, type Having } from '../../../support/a-game.js';
import { aTip, build, choose, everyPlayer, pay, receive } from './phrases.js';

const holding = (having: Having, ...effects: Effect[]) => aGame(aTip(...effects)).with(seat(1), having);

describe('effects on money', () => {
  const owner = {
    cash: 10_009,
    deposit: 7_000,
    car: true,
    built: [2, 16],
    deeds: [3],
    shares: ['shops-1', 'hotels-1', 'works-bonus'],
  };

  it.each<[Amount, number]>([
    [{ sum: 700 }, 700],
    [{ percent: 10, of: 'cash' }, 1_000],
    [{ percent: 7, of: 'shares' }, 2_100],
    [{ sum: 300, per: 'building' }, 600],
    [{ sum: 300, per: 'car' }, 300],
    [{ sum: 300, per: 'share' }, 900],
  ])('E: pay and receive reckon %j as %i', (amount, expected) => {
    expect(holding(owner, { type: 'pay', amount }).draw('tip').seat(1).cash).toBe(10_009 - expected);
    expect(holding(owner, { type: 'receive', amount }).draw('tip').seat(1).cash).toBe(10_009 + expected);
  });

  it.each(['building', 'car', 'share'] as const)('E: a sum per %s costs nothing without one', (per) => {
    const game = holding({ cash: 0, deeds: [2] }, { type: 'pay', amount: { sum: 300, per } }).draw('tip');
    expect(game.awaiting).toMatchObject({ kind: 'end-turn', seat: 1 });
  });

  it('E: pay-each and collect-from-each concern the other players who are in', () => {
    const drawn = (effect: Effect) =>
      aGame({ players: 4, ...aTip(effect) })
        .send('resign', 3)
        .draw('tip');
    expect(drawn({ type: 'pay-each', sum: 50 }).each('cash')).toEqual([13_650, 13_800, 0, 13_800]);
    expect(drawn({ type: 'collect-from-each', sum: 50 }).each('cash')).toEqual([13_850, 13_700, 0, 13_700]);
  });

  it("E: dividend pays the printed dividends on the lander's shares, or on those of one group", () => {
    const shares = ['shops-1', 'shops-bonus', 'big'];
    const game = aGame()
      .with(seat(1), { shares })
      .with(seat(2), { shares: ['hotels-1'] });
    expect(game.landOn(13).each('cash')).toEqual([46_750, 13_750, 13_750]);
    expect(holding({ shares }, { type: 'dividend', group: 'shops' }).draw('tip').seat(1).cash).toBe(16_750);
  });

  it('E: pay-dividends pays the others on their shares in groups where one owns a plot', () => {
    const game = aGame()
      .with(seat(1), { deeds: [16, 18, 21], shares: ['shops-3'] })
      .with(seat(2), { shares: ['shops-1', 'hotels-1', 'big'] })
      .with(seat(3), { shares: ['shops-bonus', 'offices-1'] });
    expect(game.landOn(44).each('cash')).toEqual([7_750, 17_750, 15_750]);
  });

  it('E: interest, profit, note, bond-offer and bond-draw work on a card as on a square', () => {
    const game = holding(
      { deposit: 1_000, bonds: [3] },
      { type: 'interest', percent: 25 },
      { type: 'profit', perPip: 10 },
      { type: 'note' },
      { type: 'bond-offer' },
      { type: 'bond-draw', prizes: [900, 80, 7] },
    );
    game.draw('tip', 4, 5, 3, 6).play('take-note', { type: 'buy-bond', number: 9 });
    expect(game.seat(1)).toMatchObject({ deposit: 1_250, note: 11_000, cash: 13_750 + 90 + 10_000 - 100 + 900 + 7 });
  });
});

describe('effects on a piece', () => {
  it.each([
    [4, 34],
    [-2, 28],
    [10, 40],
    [25, 2],
    [-32, 51],
  ])('E: move-by %i leads from 30 to %i', (steps, square) => {
    expect(holding({}, { type: 'move-by', steps }).draw('tip').seat(1)).toMatchObject({ square, cash: 13_750 });
  });

  it('E: move-to charges the rent where it lands', () => {
    const game = holding({}, { type: 'move-to', square: 2 }).with(seat(2), { deeds: [2] });
    expect(game.draw('tip').seat(1).cash).toBe(13_250);
  });

  it('E: jail takes the piece there and throws for the term', () => {
    expect(holding({}, { type: 'jail' }).draw('tip', 3).seat(1)).toMatchObject({ square: 23, jailTurns: 3 });
  });

  it('E: miss-turns adds up', () => {
    const game = holding({}, { type: 'miss-turns', turns: 1 }, { type: 'miss-turns', turns: 2 });
    expect(game.draw('tip').play('end-turn').idle(8).state).toMatchObject({ round: 5, turnSeat: 1 });
    expect(game.events('turn-missed').map(({ round }) => round)).toEqual([2, 3, 4]);
  });

  it('E: draw obeys the second card before the rest of the first', () => {
    const game = holding({ laps: 1, shares: ['shops-1'] }, { type: 'draw', deck: 'news' }, { type: 'dividend' });
    expect(game.cards('tip', 'good-times').landOn(4).seat(1).cash).toBe(17_750);
  });
});

describe('effects on things', () => {
  it('E: gain-bonus-share lets the player choose among those in the bank', () => {
    const game = holding({}, { type: 'gain-bonus-share' })
      .with(seat(2), { shares: ['shops-bonus'] })
      .draw('tip');
    const options = ['hotels-bonus', 'offices-bonus', 'works-bonus'];
    expect(game.awaiting).toMatchObject({ kind: 'choice', options, card: 'tip' });
    expect(game.refusal(choose('big'))).toEqual({ code: 'no-such-option', options });
    expect(game.refusal('pass')).toMatchObject({ code: 'wrong-moment' });
    expect(game.play(choose('works-bonus')).seat(1)).toMatchObject({ shares: ['works-bonus'], cash: 13_750 });
  });

  it("E: gain-bonus-share of one group needs no choice, and never takes another player's", () => {
    const game = () => holding({}, { type: 'gain-bonus-share', group: 'shops' });
    expect(game().draw('tip').seat(1).shares).toEqual(['shops-bonus']);
    expect(
      game()
        .with(seat(2), { shares: ['shops-bonus'] })
        .draw('tip')
        .each('shares'),
    ).toEqual([[], ['shops-bonus'], []]);
  });

  it('E: gain-bond gives the chosen number for nothing', () => {
    const game = holding({}, { type: 'gain-bond' }).draw('tip').play(choose('11'));
    expect(game.seat(1)).toMatchObject({ bonds: [11], cash: 13_750 });
  });

  it('E: lose-car takes the car for nothing', () => {
    expect(holding({ car: true }, { type: 'lose-car' }).draw('tip').seat(1)).toMatchObject({
      car: false,
      cash: 13_750,
    });
  });

  it('E: lose-building takes the chosen building and leaves the plot', () => {
    const game = holding({ built: [2, 16], deeds: [3] }, { type: 'lose-building' }).draw('tip');
    expect(game.awaiting).toMatchObject({ options: ['2', '16'] });
    expect(game.play(choose('16')).seat(1)).toMatchObject({ deeds: [2, 3, 16], built: [2], cash: 13_750 });
  });

  it('E: lose-share takes the chosen share for nothing', () => {
    const game = holding({ shares: ['shops-1', 'big'] }, { type: 'lose-share' }).draw('tip');
    expect(game.play(choose('shops-1')).seat(1)).toMatchObject({ shares: ['big'], cash: 13_750 });
  });

  it('E: takes nothing from a player who has nothing to lose', () => {
    const game = holding({}, { type: 'lose-car' }, { type: 'lose-building' }, { type: 'lose-share' }).draw('tip');
    expect(game.awaiting?.kind).toBe('end-turn');
    expect(game.events('car-returned')).toEqual([]);
  });

  const withPermit = () => holding({ deeds: [2, 3] }, { type: 'building-permit' }).draw('tip');

  it('E: building-permit is kept until it has allowed one paid building from any square', () => {
    const game = withPermit().play('end-turn').idle(2);
    expect(game.state.decks.tips.used).toEqual([]);
    expect(game.play(build(2)).seat(1)).toMatchObject({ built: [2], cash: 10_750, keptTips: [] });
    expect(game.state.decks.tips.used).toEqual(['tip']);
    expect(game.refusal(build(3))).toMatchObject({ code: 'not-on-building-square' });
  });

  it('E: building-permit is not used up on a building square', () => {
    expect(withPermit().with(seat(1), { square: 12 }).play(build(2)).seat(1).keptTips).toEqual(['tip']);
  });
});

describe('conditions', () => {
  it('E: if has a car picks a branch for each player', () => {
    const game = aGame(
      aTip(everyPlayer({ type: 'if', condition: { has: 'car' }, then: [pay(50)], else: [receive(5)] })),
    );
    expect(game.with(seat(2), { car: true }).draw('tip').each('cash')).toEqual([13_755, 13_700, 13_755]);
  });

  it.each([
    [[4], 4, 13_755],
    [[3], 4, 13_750],
    [[4, 5], 9, 13_755],
    [[6, 2], 9, 13_750],
  ])('E: if a throw of %j against at least %i leaves %i', (dice, throwAtLeast, cash) => {
    const condition = { throwAtLeast, dice: dice.length as 1 | 2 };
    const game = holding({}, { type: 'if', condition, then: [receive(5)] });
    expect(game.draw('tip', ...dice).seat(1).cash).toBe(cash);
  });
});

describe('the limit on gains', () => {
  const LIMIT = 10 ** 12;

  it('E: interest stops where the deposit reaches 10^12', () => {
    const game = aGame()
      .with(seat(1), { deposit: LIMIT - 7 })
      .landOn(17);
    expect(game.seat(1).deposit).toBe(LIMIT);
    expect(game.play('end-turn').idle(2).landOn(17).seat(1).deposit).toBe(LIMIT);
  });

  it('E: interest is exact just below the limit', () => {
    expect(aGame().with(seat(1), { deposit: 899_999_999_999 }).landOn(17).seat(1).deposit).toBe(989_999_999_998);
  });

  it.each<Effect>([
    receive(100),
    { type: 'receive', amount: { percent: 100, of: 'cash' } },
    { type: 'dividend' },
    { type: 'profit', perPip: 1_000 },
    { type: 'bond-draw', prizes: [100, 100, 100] },
  ])('E: %j stops where the cash reaches 10^12', (effect) => {
    const game = holding({ cash: LIMIT - 7, shares: ['big'], bonds: [3] }, effect);
    expect(game.draw('tip', 1, 2).seat(1).cash).toBe(LIMIT);
  });

  it('E: moving gains into the deposit does not lift the limit', () => {
    const game = holding({ cash: 0, deposit: 2 * LIMIT - 3 }, receive(100));
    expect(game.draw('tip').seat(1).cash).toBe(3);
  });
});
