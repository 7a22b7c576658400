import { clockCommand, continueGame, defaultAnswer, dueAt, fold, needsNewSeed } from '../../../../src/domain/index.js';
import { aGame, aLobby, seat, type Having, type TestGame } from '../../../support/a-game.js';
import * as say from './phrases.js';
import { aTip, pay, withALeader } from './phrases.js';

/** Games are created at 12:00:00. */
const at = (time: string) => `2030-01-01T${time}.000Z`;

describe('the turn clock', () => {
  it('gives 300 seconds for a question', () => {
    const game = aGame();
    expect(game.awaiting?.deadline).toBe(at('12:05:00'));
    expect([clockCommand(game, at('12:04:59')), clockCommand(game, at('12:05:00'))]).toEqual([null, { type: 'roll' }]);
  });

  it('restarts with each new question, and not with a dealing or the resignation of another', () => {
    const game = aGame({ turnSeconds: 60 }).after(10).play('buy-car').after(10).send('resign', 3);
    expect(game.awaiting?.deadline).toBe(at('12:01:00'));
    expect(game.roll(3, 3).awaiting?.deadline).toBe(at('12:01:20'));
    expect(game.after(10).play('end-turn').awaiting?.deadline).toBe(at('12:01:30'));
  });

  it('runs on while one debt is being raised, and restarts for the next', () => {
    const game = aGame({ ...aTip(pay(2_000), pay(1_000)), end: { rounds: 50 } })
      .with(seat(1), { cash: 0, deeds: [2, 3, 5] })
      .draw('tip');
    expect(game.after(10).play(say.mortgage(2)).awaiting?.deadline).toBe(at('12:05:00'));
    expect(game.after(10).play(say.mortgage(3)).awaiting).toMatchObject({ debt: 1_000, deadline: at('12:05:20') });
  });

  it('can be switched off, and is off at a table, as is the time limit', () => {
    expect(aGame({ turnSeconds: null }).awaiting?.deadline).toBeNull();
    expect(dueAt(aGame({ chance: 'table' }).state)).toBeNull();
  });

  it('at a table never enters dice, and restarts after an undo', () => {
    const game = aGame({ chance: 'table', turnSeconds: 60 }).after(60).tick();
    expect(game.awaiting).toMatchObject({ kind: 'dice', deadline: null });
    expect(clockCommand(game, at('23:00:00'))).toBeNull();
    expect(game.send('undo', 'host').awaiting).toMatchObject({ kind: 'roll', deadline: at('12:02:00') });
  });

  it.each<[string, () => TestGame, object]>([
    ['roll', () => aGame().dice(1), { type: 'roll' }],
    ['end-turn', () => aGame().roll(1), { type: 'end-turn' }],
    ['bond-offer', () => aGame().landOn(53), { type: 'pass' }],
    ['note-offer', () => aGame().landOn(50), { type: 'pass' }],
    ['choice', () => aGame(aTip({ type: 'gain-bond' })).draw('tip'), say.choose('1')],
    ['syndicate-offer', () => withALeader().play(say.propose('vote')), { type: 'pass' }],
    ['vote', () => withALeader().play(say.propose('vote'), 'join-syndicate'), say.vote(1)],
    ['direct', () => say.aSyndicate().idle(), { type: 'pass' }],
  ])('answers %s by itself', (kind, given, command) => {
    const game = given();
    expect(game.awaiting?.kind).toBe(kind);
    expect(game.after(300).tick().latest[0]).toMatchObject({ actor: 'clock', data: { command } });
  });

  it('raises money at the least loss: the deposit and loans, and then the sales that lose least', () => {
    const having: Having = { cash: 0, deposit: 500, deeds: [2], shares: ['shops-1', 'big'] };
    const game = aGame({ squares: { 40: [pay(10_000)] }, rulesVersion: 2 })
      .with(seat(1), having)
      .landOn(40)
      .after(300);
    const answers = [1, 2, 3, 4].map(() => game.events('command-accepted', game.tick().latest)[0]?.command);
    // The sales lose 500 on the plot, 2,000 on the small share and 30,000 on the big one.
    expect(answers).toEqual([say.withdraw(500), say.mortgage(2), say.sellPlot(2), say.sellShare('shops-1')]);
    expect(game.awaiting).toMatchObject({ kind: 'end-turn', deadline: at('12:10:00') });
  });

  it('withdraws no more than the shortfall', () => {
    const game = aGame().with(seat(1), { cash: 10_000, deposit: 5_000, note: 11_000 }).landOn(50);
    expect(defaultAnswer(game)).toEqual(say.withdraw(1_000));
  });
});

describe('the time of a game', () => {
  it('G7: is 150 minutes from the start', () => {
    const game = aLobby().after(600).send('start', 'host');
    expect(game.state.endsAt).toBe(at('14:40:00'));
    expect(game.after(150 * 60).tick().state.ending?.reason).toBe('minutes');
    expect(dueAt(game.state)).toBeNull();
  });

  it('G7: ends the game before the clock answers a question that is also due', () => {
    expect(clockCommand(aGame({ end: { minutes: 6 } }), at('12:06:00'))).toEqual({ type: 'time-up' });
  });

  it('cancels a lobby after 24 hours', () => {
    const game = aLobby();
    expect(dueAt(game.state)).toBe('2030-01-02T12:00:00.000Z');
    expect(game.after(24 * 3600).tick().state).toMatchObject({ status: 'cancelled', ending: { reason: 'expired' } });
  });

  it("is next due at the first of its end, the deadline and a bot's move", () => {
    expect(dueAt(aGame({ end: { minutes: 4 } }).state)).toBe(at('12:04:00'));
    expect(dueAt(aGame({ end: { minutes: 6 } }).state)).toBe(at('12:05:00'));
    expect(dueAt(aGame({ botPauseMs: 3_000 }).with(seat(1), { bot: 'random' }).state)).toBe(at('12:00:03'));
  });
});

describe('a fork', () => {
  const sequel = { id: 'fork', at: at('20:00:00'), hash: 'last-hash', seedCommitment: 'new' };

  it('has a new id and seed, and restarts the clocks with the time that was left', () => {
    const game = aGame().after(100).play('buy-car');
    const { state, events } = continueGame(game.state, sequel);
    expect(state).toMatchObject({
      id: 'fork',
      version: game.state.version + 1,
      origin: { kind: 'fork', game: 'game', version: game.state.version },
      seedCommitment: 'new',
      seed: null,
      endsAt: at('22:28:20'),
      awaiting: { kind: 'roll', deadline: at('20:03:20') },
      players: game.state.players,
    });
    expect(fold(null, [...game.log, ...events])).toEqual(state);
  });

  it('needs a new seed only where the server will draw again', () => {
    const games = [aLobby(), aGame(), aGame({ chance: 'table' }), aGame({ players: 2 }).play('resign')];
    expect(games.map(({ state }) => needsNewSeed(state))).toEqual([true, true, false, false]);
  });

  it('is an import where a signer is named', () => {
    const { state, events } = continueGame(aGame().state, { ...sequel, signer: { keyId: 'key', keyKnown: false } });
    expect(events).toMatchObject([{ type: 'game-imported', data: { keyId: 'key', source: { hash: 'last-hash' } } }]);
    expect(state.origin).toMatchObject({ kind: 'import', keyKnown: false });
  });

  it("of a table game can undo its parent's last command", () => {
    const game = aGame({ chance: 'table' }).play('buy-car');
    game.state = continueGame(game.state, { ...sequel, at: game.now, seedCommitment: null }).state;
    expect(game.send('undo', 'host').state).toMatchObject({ id: 'fork', players: [{ car: false }, {}, {}] });
  });
});
