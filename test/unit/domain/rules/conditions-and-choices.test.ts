import { botCommand } from '../../../../src/bots/index.js';
import { dueAt, type Command, type Condition, type Effect } from '../../../../src/domain/index.js';
import { aGame, seat, type Having, type TestGame } from '../../../support/a-game.js';
import {
  aSyndicate,
  aTip,
  build,
  buyPlot,
  buyShare,
  choose,
  enterCard,
  enterDice,
  pay,
  receive,
  sellShare,
} from './phrases.js';

const holding = (having: Having, ...effects: Effect[]) => aGame(aTip(...effects)).with(seat(1), having);
const play = (card: string): Command => ({ type: 'play-card', card });
const investorIn = ({ state, board }: TestGame) =>
  botCommand('investor', state, board, state.awaiting!.seat, () => 0.5);

describe('conditions', () => {
  it.each<[Condition, boolean]>([
    [{ standsOn: [1, 30] }, true],
    [{ standsOn: [29] }, false],
    [{ has: 'note' }, true],
    [{ has: 'car' }, false],
    [{ cashAtLeast: 13_750 }, true],
    [{ cashAtLeast: 13_751 }, false],
    [{ holds: { type: 'bond', numbers: [1] } }, true],
    [{ holds: { type: 'bond', numbers: [2] } }, false],
    [{ holds: { type: 'bond' }, atLeast: 2 }, false],
    [{ holds: { type: 'bond' }, atLeast: 2, who: 'others' }, true],
    [{ holds: { type: 'bond', numbers: [2] }, who: 'left' }, true],
    [{ holds: { type: 'bond', numbers: [2] }, who: 'right' }, false],
    [{ holds: { type: 'bond' }, atLeast: 9, who: 'bank' }, true],
    [{ holds: { type: 'bond' }, atLeast: 10, who: 'bank' }, false],
  ])('E: %j is %s', (condition, holds) => {
    const game = holding({ note: 11_000, bonds: [1] }, { type: 'if', condition, then: [receive(1)], else: [pay(1)] })
      .with(seat(2), { bonds: [2] })
      .with(seat(3), { bonds: [3] });
    expect(game.draw('tip').seat(1).cash).toBe(holds ? 13_751 : 13_749);
  });

  const outcomes = [
    { from: 2, to: 5, effects: [pay(100)] },
    { from: 9, to: 12, effects: [receive(200)] },
  ];

  it.each([
    [1, 4, -100],
    [2, 4, 0],
    [6, 3, 200],
    [2, 2, 7],
  ])('E: one throw of %i and %i has one outcome, %i', (first, second, change) => {
    const game = holding({}, { type: 'throw', dice: 2, outcomes, doubles: [receive(7)] }).draw('tip', first, second);
    expect(game.seat(1).cash).toBe(13_750 + change);
    expect(game.events('dice-thrown').slice(1)).toEqual([{ seat: 1, dice: [first, second], purpose: 'outcome' }]);
  });

  it('E: a table enters that throw', () => {
    const game = aGame({ chance: 'table', squares: { 2: [{ type: 'throw', dice: 2, outcomes }] } }).play(
      'roll',
      enterDice(1),
    );
    expect(game.awaiting).toMatchObject({ kind: 'dice', count: 2, purpose: 'outcome' });
    expect(game.play(enterDice(2, 2)).seat(1).cash).toBe(13_650);
  });
});

describe('choices', () => {
  const BAIL: Effect = {
    type: 'choose',
    options: [{ effects: [{ type: 'jail' }] }, { when: { cashAtLeast: 500 }, effects: [pay(500)] }],
  };

  it('E: pays to stay out of jail, if the cash is there', () => {
    const game = holding({}, BAIL).draw('tip');
    expect(game.awaiting).toMatchObject({ kind: 'choice', purpose: 'option', options: ['1', '2'], card: 'tip' });
    expect(game.play(choose('2')).seat(1)).toMatchObject({ cash: 13_250, square: 30, jailTurns: 0 });
    expect(holding({ cash: 499 }, BAIL).draw('tip', 4).seat(1)).toMatchObject({ square: 23, jailTurns: 4 });
  });

  it('the clock takes the first option, and a bot the better', () => {
    const game = holding({}, BAIL).draw('tip');
    expect(investorIn(game)).toEqual(choose('2'));
    expect(game.dice(2).after(300).tick().seat(1).jailTurns).toBe(2);
  });

  it('S5: the director chooses for a member', () => {
    expect(aSyndicate(aTip(BAIL)).idle().draw('tip').awaiting).toMatchObject({ kind: 'choice', seat: 1, piece: 2 });
  });

  it('E: goes to any plot that matches, and pays its rent', () => {
    const game = holding({}, { type: 'move-to-any', plots: { groups: ['shops'] } })
      .with(seat(2), { deeds: [16, 18] })
      .draw('tip');
    expect(game.awaiting).toMatchObject({ purpose: 'destination', options: ['16', '18', '19'] });
    expect(investorIn(game)).toEqual(choose('19'));
    expect(game.play(choose('18')).seat(1)).toMatchObject({ square: 18, cash: 11_750 });
  });

  it('E: never offers the square that the piece is on', () => {
    expect(
      holding({}, { type: 'move-to-any', squares: [28, 30] })
        .draw('tip')
        .seat(1).square,
    ).toBe(28);
  });

  it('E: a landing may leave out the square’s card, and keeps its other effects', () => {
    const game = holding({}, { type: 'move-to', square: 39, draw: false }).draw('tip', 2, 3);
    expect(game.seat(1)).toMatchObject({ cash: 18_750, lapEarned: true });
    expect(game.events('card-drawn')).toHaveLength(1);
  });

  it('E: rolls again, with the dice that the card says', () => {
    expect(holding({}, { type: 'roll-again', dice: 2 }).draw('tip', 1, 3).seat(1).square).toBe(34);
    expect(holding({}, { type: 'roll-again' }).draw('tip', 3).seat(1).square).toBe(33);
  });

  it('a bot takes from the richest, gives to the poorest, and parts with what costs it least', () => {
    const drawn = (effect: Effect) =>
      holding({ deeds: [2, 16] }, effect)
        .with(seat(2), { cash: 5 })
        .draw('tip');
    expect(investorIn(drawn({ type: 'receive', amount: { sum: 1 }, from: 'picked' }))).toEqual(choose('3'));
    expect(investorIn(drawn({ type: 'pay', amount: { sum: 1 }, to: 'picked' }))).toEqual(choose('2'));
    expect(investorIn(drawn({ type: 'give', things: { type: 'plot' }, price: 'buy-back' }))).toEqual(choose('2'));
  });
});

describe('kept cards', () => {
  const kept = (moment: 'in-turn' | 'instead-of-roll' | 'next-turn', ...effects: Effect[]) =>
    holding({}, { type: 'keep', play: moment, effects }).draw('tip');

  it('R9: is played once, by its keeper, and then goes to the bottom', () => {
    const game = kept('in-turn', receive(500));
    expect(game.seat(1)).toMatchObject({ keptTips: ['tip'], cash: 13_750 });
    expect(game.refusal(play('tip'), 2)).toMatchObject({ code: 'not-your-turn' });
    expect(investorIn(game)).toEqual(play('tip'));
    expect(game.play(play('tip')).seat(1)).toMatchObject({ keptTips: [], cash: 14_250 });
    expect(game.state.decks.tips.used).toEqual(['tip']);
    expect(game.awaiting?.kind).toBe('end-turn');
    expect(game.refusal(play('tip'))).toMatchObject({ code: 'card-not-playable' });
  });

  it('R9: is no building permit, and neither the clock nor a bot plays it to its harm', () => {
    const game = kept('in-turn', pay(500)).with(seat(1), { deeds: [2], cash: 3_000 });
    expect(game.refusal(build(2))).toMatchObject({ code: 'not-on-building-square' });
    expect(investorIn(game)).toEqual({ type: 'end-turn' });
    expect(game.after(300).tick().seat(1).keptTips).toEqual(['tip']);
  });

  it('R9: may take the place of the roll', () => {
    const game = kept('instead-of-roll', { type: 'move-to', square: 12 });
    expect(game.refusal(play('tip'))).toMatchObject({ code: 'wrong-moment' });
    expect(game.play('end-turn').idle(2).play(play('tip')).seat(1).square).toBe(12);
    expect(game.awaiting).toMatchObject({ kind: 'end-turn', seat: 1 });
  });

  it('R9: may play itself as the next turn begins, after those that are missed', () => {
    const game = holding(
      {},
      { type: 'miss-turns', turns: 1 },
      { type: 'keep', play: 'next-turn', effects: [receive(500)] },
    ).draw('tip');
    expect(game.refusal(play('tip'))).toMatchObject({ code: 'card-not-playable' });
    expect(game.play('end-turn').idle(3).seat(1).cash).toBe(13_750);
    expect(game.idle().seat(1)).toMatchObject({ cash: 14_250, keptTips: [] });
    expect(game.awaiting).toMatchObject({ kind: 'roll', seat: 1 });
  });

  const underBans = (keptTips: string[], square: number) =>
    aGame({
      news: { bans: { lasting: { sharePrices: 'suspended', plotPrices: 'suspended', buildingPrices: 'suspended' } } },
      tips: {
        buying: { effects: [{ type: 'waiver', bans: ['sharePrices', 'plotPrices'] }] },
        building: { effects: [{ type: 'waiver', bans: ['buildingPrices'] }] },
        permit: { effects: [{ type: 'building-permit' }] },
        both: { effects: [{ type: 'building-permit' }, { type: 'waiver', bans: ['buildingPrices'] }] },
      },
    }).with(seat(1), { keptTips, square, deeds: [2] });

  it('R8: a waiver sets one ban aside once, at the printed price, and is kept while there is none', () => {
    const game = underBans(['buying'], 48).withNews('bans');
    expect(game.refusal(build(2))).toMatchObject({ code: 'suspended-by-news' });
    expect(game.play(buyShare('shops-1')).seat(1)).toMatchObject({ cash: 3_750, keptTips: [] });
    expect(game.refusal(buyPlot(3))).toMatchObject({ code: 'suspended-by-news' });
    expect(underBans(['buying'], 48).withNews('bans').play(buyPlot(3)).seat(1)).toMatchObject({
      cash: 11_750,
      keptTips: [],
    });
    expect(underBans(['buying'], 48).play(buyPlot(3)).seat(1).keptTips).toEqual(['buying']);
  });

  it('R3: to build under a ban takes a waiver, and off the building squares a permit too', () => {
    const leftOf = (cards: string[], square: number) =>
      underBans(cards, square).withNews('bans').play(build(2)).seat(1).keptTips;
    expect(leftOf(['permit', 'building'], 12)).toEqual(['permit']);
    expect(leftOf(['permit', 'building'], 28)).toEqual([]);
    expect(leftOf(['permit', 'building', 'both'], 28)).toEqual(['permit', 'building']);
    expect(underBans(['building'], 28).withNews('bans').refusal(build(2))).toMatchObject({
      code: 'not-on-building-square',
    });
    expect(underBans([], 1).draw('both').events('card-kept')).toEqual([{ seat: 1, card: 'both' }]);
  });
});

describe('a manual card', () => {
  const drawn = () =>
    aGame({ chance: 'table', turnSeconds: 60, ...aTip({ type: 'manual' }, receive(1)) })
      .with(seat(1), { square: 29, laps: 1, shares: ['shops-1'], built: [16] })
      .play('roll', enterDice(1), enterCard('tip'));
  const adjusted = (...commands: Command[]) => commands.reduce((game, command) => game.send(command, 'host'), drawn());

  it('E: halts play for the banker, with no clock, until it is done', () => {
    const game = drawn().send({ type: 'stand-in', bot: 'investor' }, 1);
    expect(game.awaiting).toMatchObject({
      kind: 'choice',
      purpose: 'manual',
      options: ['done'],
      card: 'tip',
      deadline: null,
    });
    expect(dueAt(game.state)).toBeNull();
    expect(game.send({ type: 'choose', option: 'done', seat: 1 }, 'host').seat(1).cash).toBe(13_751);
    expect(game.refusal({ type: 'adjust-money', to: 1, amount: 5 }, 'host')).toMatchObject({ code: 'wrong-moment' });
  });

  it('E: lets the banker settle an auction, with the money in the log', () => {
    const game = adjusted(
      { type: 'adjust-holding', thing: 'plot', id: '16', to: 3 },
      { type: 'adjust-money', from: 3, to: 1, amount: 9_000 },
    );
    expect(game.seat(3)).toMatchObject({ built: [16], cash: 4_750 });
    expect(game.events('money-moved').at(-1)).toEqual({
      from: 'seat:3:cash',
      to: 'seat:1:cash',
      amount: 9_000,
      reason: 'adjustment',
      rule: 'R9',
      card: 'tip',
    });
    expect(game.awaiting).toMatchObject({ purpose: 'manual' });
    expect(game.send('undo', 'host').send('undo', 'host').seat(1)).toMatchObject({ built: [16], cash: 13_750 });
  });

  it('R14: what a player cannot pay in cash is raised, and the banker then goes on', () => {
    const game = adjusted(
      { type: 'adjust-money', to: 1, amount: 250 },
      { type: 'adjust-money', from: 1, amount: 15_000 },
    );
    expect(game.awaiting).toMatchObject({ kind: 'raise-money', shortfall: 1_000, reason: 'adjustment' });
    expect(game.play(sellShare('shops-1')).seat(1).cash).toBe(7_000);
    expect(game.awaiting).toMatchObject({ purpose: 'manual' });
  });

  it('E: moves pieces, with or without a landing, and papers and buildings', () => {
    const game = adjusted(
      { type: 'adjust-piece', seat: 2, square: 16 },
      { type: 'adjust-holding', thing: 'building', id: '16' },
      { type: 'adjust-piece', seat: 3, square: 16, land: true },
      { type: 'adjust-holding', thing: 'share', id: 'shops-1' },
      { type: 'adjust-holding', thing: 'bond', id: '07', to: 2 },
    );
    expect(game.each('square')).toEqual([30, 16, 16]);
    expect(game.each('cash')).toEqual([15_750, 13_750, 11_750]);
    expect([game.seat(1).shares, game.seat(2).bonds]).toEqual([[], [7]]);
    expect(game.send({ type: 'adjust-holding', thing: 'building', id: '16', to: 1 }, 'host').seat(1).built).toEqual([
      16,
    ]);
  });

  it.each<[Command, string]>([
    [{ type: 'adjust-money', amount: 5 }, 'nothing-to-adjust'],
    [{ type: 'adjust-money', to: 4, amount: 5 }, 'no-such-seat'],
    [{ type: 'adjust-piece', seat: 1, square: 54 }, 'no-such-square'],
    [{ type: 'adjust-holding', thing: 'share', id: 'shops-1', to: 1 }, 'nothing-to-adjust'],
    [{ type: 'adjust-holding', thing: 'share', id: 'gold' }, 'no-such-share'],
    [{ type: 'adjust-holding', thing: 'bond', id: '13', to: 1 }, 'no-such-bond'],
    [{ type: 'adjust-holding', thing: 'plot', id: 'shops', to: 1 }, 'no-such-plot'],
    [{ type: 'adjust-holding', thing: 'building', id: '16', to: 2 }, 'not-owner'],
  ])('refuses %j as %s', (command, code) => {
    expect(drawn().refusal(command, 'host')).toMatchObject({ code });
  });

  it('gives a player no such commands', () => {
    expect(drawn().refusal({ type: 'adjust-money', to: 1, amount: 5 }, 1)).toMatchObject({ code: 'forbidden' });
  });
});
