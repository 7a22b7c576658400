import { aGame, aLobby, seat } from '../../../support/a-game.js';
import { testEdition } from '../../../support/test-edition.js';
import { aTip, receive } from './phrases.js';

const join = (name: string) => ({ type: 'join', name }) as const;

describe('the lobby', () => {
  it('G1: needs two players to start', () => {
    const game = aLobby({ players: 1 });
    expect(game.refusal('start', 'host')).toEqual({ code: 'too-few-players', rule: 'G1', min: 2 });
    expect(game.send(join('Bo'), 'guest').send('start', 'host').state.status).toBe('playing');
  });

  it('G1: seats six and no seventh', () => {
    const game = aLobby({ players: 6 });
    expect(game.each('seat')).toEqual([1, 2, 3, 4, 5, 6]);
    expect(game.refusal(join('Gry'), 'guest')).toEqual({ code: 'game-full', rule: 'G1', max: 6 });
  });

  it('G1: never renumbers seats, and gives a freed seat to the next who joins', () => {
    const game = aLobby().send('leave', 2);
    expect(game.each('seat')).toEqual([1, 3]);
    expect(game.send(join('Gry'), 'guest').each('name')).toEqual(['Åse', 'Gry', 'Cille']);
  });

  it('G1: refuses a name that differs from another only in case', () => {
    expect(aLobby().refusal(join('åSE'), 'guest')).toEqual({ code: 'name-taken', name: 'åSE' });
  });

  it('G1: lets the host remove a seated player', () => {
    const game = aLobby().send({ type: 'remove-player', seat: 1 }, 'host');
    expect(game.events('player-left')).toEqual([{ seat: 1, name: 'Åse', removed: true }]);
    expect(game.refusal({ type: 'remove-player', seat: 1 }, 'host')).toEqual({ code: 'no-such-seat', seats: [2, 3] });
    expect(game.refusal('leave', 1)).toMatchObject({ code: 'no-such-seat' });
  });

  it('G1: can be cancelled by the host, which reveals the seed and ends everything', () => {
    const game = aLobby().send('cancel', 'host');
    expect(game.state).toMatchObject({ status: 'cancelled', seed: 'seed', ending: { reason: 'host' } });
    expect(game.refusal(join('Gry'), 'guest')).toEqual({ code: 'game-over', status: 'cancelled' });
    expect([game.actions('host'), game.actions(1)]).toEqual([[], []]);
  });

  it('G1: asks nothing and allows no play', () => {
    const game = aLobby();
    expect(game.awaiting).toBeNull();
    expect([game.actions('host'), game.actions(1)]).toEqual([['start', 'remove-player', 'cancel'], ['leave']]);
    for (const command of ['roll', 'buy-car', 'resign'] as const) {
      expect(game.refusal(command, 1)).toEqual({ code: 'game-not-started' });
    }
  });

  it('G1: is closed once play has begun', () => {
    const game = aGame();
    const refusals = [
      game.refusal(join('Gry'), 'guest'),
      game.refusal('leave', 1),
      game.refusal('start', 'host'),
      game.refusal('cancel', 'host'),
      game.refusal({ type: 'remove-player', seat: 1 }, 'host'),
    ];
    expect(refusals).toEqual(Array(5).fill({ code: 'game-already-started' }));
  });
});

describe('the start', () => {
  it('G2: finds 374,000 and all deeds, shares and bonds in the bank', () => {
    const { balances, plots, shares, bonds } = aLobby().state;
    expect(balances.bank).toBe(374_000);
    const inBank = [plots, shares, bonds].map((things) => things.filter(({ owner }) => owner === 'bank').length);
    expect(inBank).toEqual([19, 19, 12]);
  });

  it('G2: never lets the bank run out', () => {
    const game = aGame(aTip(receive(400_000))).draw('tip');
    expect(game.seat(1).cash).toBe(413_750);
    expect(game.state.balances.bank).toBe(374_000 - 3 * 13_750 - 400_000);
  });

  it('G3: puts each player on square 1 with 13,750', () => {
    const game = aGame();
    expect(game.each('square')).toEqual([1, 1, 1]);
    expect(game.each('cash')).toEqual([13_750, 13_750, 13_750]);
  });

  it('G3: lets the lowest seat begin', () => {
    expect(aLobby().send('leave', 1).send('start', 'host').awaiting).toMatchObject({ kind: 'roll', seat: 2 });
  });

  it('G3: lets the host name another seated player to begin', () => {
    expect(aGame({ firstSeat: 3 }).state).toMatchObject({ round: 1, turnSeat: 3 });
    expect(aLobby().refusal({ type: 'start', firstSeat: 4 }, 'host')).toMatchObject({ code: 'no-such-seat' });
  });

  it('G3: keeps news and tips apart, and shows everyone the card that is drawn', () => {
    const game = aGame().draw('blank-news-2').play('end-turn').draw('blank-tip-3');
    expect(game.events('card-drawn')).toEqual([
      { seat: 1, deck: 'news', card: 'blank-news-2' },
      { seat: 2, deck: 'tips', card: 'blank-tip-3' },
    ]);
    expect(game.state.decks).toMatchObject({ news: { used: ['blank-news-2'] }, tips: { used: ['blank-tip-3'] } });
  });

  it('E: takes its squares and amounts from the edition', () => {
    const edition = { ...testEdition(), bank: 900, startingCash: 70, carPrice: 30, startSquare: 28, profitSquare: 34 };
    const game = aGame({ edition }).play('buy-car').roll(6, 6);
    expect(game.seat(1)).toMatchObject({ cash: 40, square: 34, lapEarned: true });
    expect(game.seat(2).square).toBe(28);
    expect(game.state.balances.bank).toBe(900 - 3 * 70 + 30);
    expect(game.play('end-turn').with(seat(2), { square: 38 }).roll(2).seat(2).square).toBe(40);
  });
});
