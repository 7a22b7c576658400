import { aGame, aLobby, seat, type TestGame } from '../../../support/a-game.js';
import { deposit, inLastTwo, mortgage, pay, redeem, withdraw } from './phrases.js';

const hundredTimes = (game: TestGame, command = deposit(1)) => game.play(...Array(100).fill(command));

describe('the limit on dealings', () => {
  it('G5: is 100 in a turn of a server game, before and after the roll together', () => {
    const game = hundredTimes(aGame({ rulesVersion: 2 }).with(seat(1), { square: 40 }));
    expect(game.refusal(deposit(1))).toEqual({ code: 'too-many-dealings', max: 100 });
    expect(game.roll(3).actions(1)).toEqual(['end-turn', 'resign']);
    expect(game.play('end-turn').idle(2).refusal(deposit(1))).toBeNull();
  });

  it('G5: never stops a debtor from raising money', () => {
    const game = aGame().with(seat(1), { square: 49, cash: 15_000, note: 11_000, deeds: [2] });
    game.play(
      ...Array(50)
        .fill([mortgage(2), redeem(2)])
        .flat(),
    );
    expect(game.roll(1).play(mortgage(2)).seat(1)).toMatchObject({ cash: 0, note: 0 });
  });

  it('G5: past 100 ways of raising money, has a withdrawal cover the shortfall', () => {
    const game = aGame({ squares: { 40: [pay(500)] } })
      .with(seat(1), { cash: 0, deposit: 900 })
      .landOn(40);
    expect(hundredTimes(game, withdraw(1)).refusal(withdraw(399))).toEqual({ code: 'withdrawal-too-small', min: 400 });
    expect(game.play(withdraw(400)).awaiting?.kind).toBe('end-turn');
  });
});

describe('the limit on events', () => {
  it('G7: finishes the game with the command that reaches it', () => {
    // A purchase is four events: the command, the car, the money and the close.
    const { version } = aGame().state;
    expect(aGame({ eventLimit: version + 5 }).play('buy-car').state.status).toBe('playing');
    const game = aGame({ eventLimit: version + 4 }).play('buy-car');
    expect(game.state).toMatchObject({ awaiting: null, seed: 'seed', ending: { reason: 'event-limit' } });
    expect(game.each('rank')).toEqual([3, 1, 1]);
  });

  it('cancels a lobby', () => {
    expect(aLobby({ players: 2, eventLimit: 7 }).state).toMatchObject({
      status: 'cancelled',
      ending: { reason: 'event-limit' },
    });
  });

  it('cannot be undone', () => {
    const game = aGame({ chance: 'table', eventLimit: aGame().state.version + 4 }).play('buy-car');
    expect(game.refusal('undo', 'host')).toMatchObject({ code: 'event-limit-reached' });
  });
});

describe('deposits and withdrawals', () => {
  const tenTimes = (game: TestGame) =>
    game.play(
      ...Array(5)
        .fill([deposit(1), withdraw(1)])
        .flat(),
    );
  const tooMany = { code: 'too-many-dealings', rule: 'G5', max: 10, of: 'banking' };

  it.each(['server', 'table'] as const)('G5: are ten in a turn of a %s game, from version 3', (chance) => {
    const games = inLastTwo((version) => tenTimes(aGame({ ...version, chance }).with(seat(1), { square: 40 })));
    expect(games.map((game) => game.refusal(deposit(1)))).toEqual([null, tooMany]);
    expect(games.map((game) => game.actions(1).includes('deposit'))).toEqual([true, false]);
    expect(games[1]!.refusal('buy-car')).toBeNull();
  });

  it('G5: are ten for a banker too', () => {
    const game = tenTimes(aGame({ chance: 'table' }).with(seat(1), { square: 40 }));
    expect(game.refusal({ type: 'deposit', amount: 1, seat: 1 }, 'host')).toEqual(tooMany);
  });

  it('G5: are counted afresh in each turn, and never when they meet a debt', () => {
    const game = aGame({ squares: { 41: [pay(500)] } }).with(seat(1), { square: 40, cash: 1, deposit: 900 });
    tenTimes(game).roll(1).play(withdraw(499));
    expect(game.refusal(withdraw(1))).toEqual(tooMany);
    expect(game.play('end-turn').idle(2).refusal(withdraw(1))).toBeNull();
  });
});

describe('the limit on dealings at a table', () => {
  it('G5: holds for a seat’s own token from version 3, and never for the banker', () => {
    const games = inLastTwo((version) =>
      aGame({ ...version, chance: 'table' })
        .with(seat(1), { deeds: [2] })
        .play(
          ...Array(50)
            .fill([mortgage(2), redeem(2)])
            .flat(),
        ),
    );
    expect(games.map((game) => game.refusal(mortgage(2)))).toEqual([null, { code: 'too-many-dealings', max: 100 }]);
    expect(games[1]!.refusal({ type: 'mortgage', square: 2, seat: 1 }, 'host')).toBeNull();
    expect([1, 'host' as const].map((who) => games[1]!.actions(who).includes('mortgage'))).toEqual([false, true]);
  });
});
