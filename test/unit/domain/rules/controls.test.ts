import * as domain from '../../../../src/domain/index.js';
import {
  awaitedBot,
  clockCommand,
  continueGame,
  dueAt,
  hasPeople,
  isAway,
  isPaused,
} from '../../../../src/domain/index.js';
import { aGame, aLobby, seat, type Given, type TestGame } from '../../../support/a-game.js';
import * as say from './phrases.js';

/** Games are created at 12:00:00. */
const at = (time: string) => `2030-01-01T${time}.000Z`;
const clocks = ({ state }: { state: domain.GameState }) => [state.endsAt, state.awaiting?.deadline ?? null];
const standIn = (named?: number): domain.Command => ({ type: 'stand-in', bot: 'cautious', seat: named });
const newToken = (named: number): domain.Command => ({ type: 'replace-token', seat: named });
const outage = (from: string, to: string): domain.Command => ({ type: 'give-time', from: at(from), to: at(to) });
const forbidden = (needs: string) => ({ code: 'forbidden', needs });

describe.each(domain.RULES_VERSIONS)('in version %i', (rulesVersion) => {
  const plain = (given: Given = {}) => aGame({ rulesVersion, ...given });
  const hosted = (given: Given = {}) => plain({ hostControls: true, ...given });
  const table = (given: Given = {}) => plain({ chance: 'table', ...given });

  describe('the options', () => {
    it('are in the first event only where they differ from their default', () => {
      const named = (game: TestGame) => Object.entries(game.log[0]!.data).filter(([key]) => /^(host|auto)/.test(key));
      expect(
        [plain({ hostControls: false, autoEndTurn: false }), table({ hostControls: true })].flatMap(named),
      ).toEqual([]);
      expect(named(table({ hostControls: false, autoEndTurn: true }))).toEqual([
        ['hostControls', false],
        ['autoEndTurn', true],
      ]);
      expect([plain(), table()].map(({ state }) => state.setup.hostControls)).toEqual([false, true]);
    });

    it.each<[Given, object]>([
      [{ turnSeconds: 900 }, { minutes: 150, rounds: null }],
      [{ turnSeconds: 901 }, { minutes: null, rounds: 120 }],
      [
        { turnSeconds: 901, end: { minutes: 150 } },
        { minutes: 150, rounds: null },
      ],
      [
        { turnSeconds: 901, chance: 'table' },
        { minutes: null, rounds: null },
      ],
    ])('G7: %j ends after %j', (given, end) => expect(plain(given).state.setup.end).toEqual(end));

    it('G5: autoEndTurn ends a turn unless something can be built, paid in or withdrawn', () => {
      const landed = (square: number, cash = 13_750) =>
        plain({ autoEndTurn: true })
          .with(seat(1), { cash, deeds: [2], shares: ['shops-1'] })
          .landOn(square).awaiting;
      expect([landed(28), landed(12, 2_999), landed(40, 0)]).toMatchObject(Array(3).fill({ kind: 'roll', seat: 2 }));
      expect([landed(12, 3_000), landed(40)]).toMatchObject(Array(2).fill({ kind: 'end-turn', seat: 1 }));
    });

    it('G5: autoEndTurn ends it after the last such dealing, and an undo gives both back', () => {
      const game = table({ autoEndTurn: true }).with(seat(1), { square: 11, deeds: [2] });
      expect(game.play('roll', say.enterDice(1), say.build(2)).awaiting).toMatchObject({ kind: 'roll', seat: 2 });
      expect(game.send('pause', 'host').send('undo', 'host').awaiting).toMatchObject({ kind: 'end-turn', seat: 1 });
    });
  });

  describe('a start by dice', () => {
    const byDice = { type: 'start', byDice: true } as const;

    it('G3: lets the highest begin, after ties have thrown again', () => {
      const game = aLobby({ rulesVersion }).dice(5, 2, 5, 1, 4).send(byDice, 'host');
      expect(game.events('dice-thrown').map((thrown) => thrown.seat)).toEqual([1, 2, 3, 1, 3]);
      expect(game.events('game-started')).toEqual([{ firstSeat: 3, endsAt: at('14:30:00') }]);
      expect(game.state).toMatchObject({ draws: 5, round: 1, awaiting: { kind: 'roll', seat: 3 } });
      expect(game.each('cash')).toEqual([13_750, 13_750, 13_750]);
    });

    it('G3: at a table closes the lobby before the first die, and a die can be undone', () => {
      const game = aLobby({ rulesVersion, chance: 'table', players: 2 }).send(byDice, 'host');
      expect(game.awaiting).toMatchObject({ kind: 'dice', seat: 1, count: 1, purpose: 'first-turn' });
      expect(game.refusal({ type: 'join', name: 'Gry' }, 'guest')).toEqual({ code: 'game-already-started' });
      game.play(say.enterDice(3), say.enterDice(2)).send('undo', 'host').play(say.enterDice(4));
      expect(game.state).toMatchObject({ firstSeat: 2, turnSeat: 2 });
    });

    it('G3: begins afresh if somebody resigns', () => {
      const game = aLobby({ rulesVersion, chance: 'table' }).send(byDice, 'host').play(say.enterDice(6));
      expect(game.send('resign', 1).play(say.enterDice(1), say.enterDice(2)).state.turnSeat).toBe(3);
    });
  });

  describe('the lists', () => {
    it('keep controls out of the actions', () => {
      expect([hosted().actions('host'), hosted().actions(2)]).toEqual([[], ['resign']]);
      expect([hosted().controls('host'), plain().controls('host')]).toEqual([['pause', 'stand-in', 'finish'], []]);
      expect(plain().controls(2)).toEqual(['stand-in']);
      expect(table().play('buy-car').actions('host')).toEqual(expect.arrayContaining(['undo', 'finish']));
    });

    it('offer the strongest stand-in first', () => {
      const bots = domain.controls(plain(), 2).map(({ command }) => command.bot);
      expect(bots).toEqual(['expert', 'investor', 'cautious', 'random']);
    });

    it('are empty once the game is over, and nothing more is accepted', () => {
      const game = hosted().send(standIn(), 2).send('pause', 'host').send('finish', 'host').after(60);
      expect(game.state.ending?.reason).toBe('banker');
      expect([game.controls('host'), game.controls(2), isPaused(game.state)]).toEqual([[], [], false]);
      const refusals = [game.refusal('resume', 'host'), game.refusal('take-over', 2), game.refusal(newToken(2), 2)];
      expect(refusals).toMatchObject(Array(3).fill({ code: 'game-over' }));
      expect(game.refusal(outage('12:00:00', '12:01:00'), 'clock')).toEqual({ code: 'not-due' });
    });
  });

  describe('a pause', () => {
    it('stops both clocks, which go on with the time that was left', () => {
      const game = hosted()
        .after(100)
        .send('pause', 'host')
        .after(5 * 3600);
      expect([...clocks(game), dueAt(game.state), clockCommand(game, game.now)]).toEqual([null, null, null, null]);
      expect(clocks(game.send('resume', 'host'))).toEqual([at('19:30:00'), at('17:05:00')]);
    });

    it('stops the bots, and refuses every move', () => {
      const game = hosted().send(standIn(), 1).send('pause', 'host');
      expect([awaitedBot(game.state), dueAt(game.state), game.actions(1), game.actions(2)]).toEqual([
        null,
        null,
        [],
        [],
      ]);
      const refusals = [game.refusal('roll', 'bot:1'), game.refusal('buy-car'), game.refusal('resign', 2)];
      expect(refusals).toEqual(Array(3).fill({ code: 'game-paused' }));
    });

    it('is the host’s, and needs hostControls', () => {
      expect([hosted().refusal('pause', 1), hosted().refusal('pause', 'clock')]).toEqual([
        forbidden('host'),
        { code: 'not-due' },
      ]);
      expect([plain(), table({ hostControls: false })].map((game) => game.refusal('pause', 'host'))).toEqual(
        Array(2).fill({ code: 'no-host-controls' }),
      );
      expect(plain().refusal('finish', 'host')).toEqual({ code: 'not-a-table-game' });
    });
  });

  describe('a stand-in', () => {
    it('moves the seat as a bot until the player takes over', () => {
      const game = plain({ botPauseMs: 3_000 }).after(10).send(standIn(), 1);
      expect([awaitedBot(game.state), dueAt(game.state)]).toEqual([{ seat: 1, bot: 'cautious' }, at('12:00:13')]);
      game.send('buy-car', 'bot:1').send('take-over', 1);
      expect([awaitedBot(game.state), dueAt(game.state)]).toEqual([null, at('12:05:00')]);
    });

    it('in every seat leaves a game without people', () => {
      const game = hosted({ players: 2 }).send(standIn(1), 'host');
      expect([hasPeople(game.state), hasPeople(game.send(standIn(2), 'host').state)]).toEqual([true, false]);
    });

    it('is asked for by the player, or by a host with controls', () => {
      const game = hosted().send('resign', 3);
      expect([game.refusal(standIn(2), 1), game.refusal(standIn(), 'host'), game.refusal(standIn(), 'bot:1')]).toEqual(
        ['own-seat', 'seat', 'seat'].map(forbidden),
      );
      const codes = [plain().refusal(standIn(1), 'host'), game.refusal(standIn(4), 'host'), game.refusal(standIn(), 3)];
      expect(codes.map((refusal) => refusal?.code)).toEqual(['no-host-controls', 'no-such-seat', 'player-out']);
    });

    it('is ended for a player by the banker, and by no other host', () => {
      const takeOver = { type: 'take-over', seat: 1 } as const;
      const refusals = [table(), hosted()].map((game) => game.send(standIn(), 1).refusal(takeOver, 'host'));
      expect(refusals).toEqual([null, forbidden('seat')]);
    });
  });

  it('a new token is put on record during play, for its seat or a host with controls', () => {
    const game = hosted().send(newToken(2), 2).send('pause', 'host').send(newToken(3), 'host');
    expect(game.events('token-replaced')).toEqual([{ seat: 2 }, { seat: 3 }]);
    const refusals = [
      game.refusal(newToken(2), 1),
      plain().refusal(newToken(2), 'host'),
      aLobby().refusal(newToken(2), 2),
    ];
    expect(refusals.map((refusal) => refusal?.code)).toEqual(['forbidden', 'no-host-controls', 'game-not-started']);
  });

  it('the limit on controls is each sender’s own, and never bars the way out', () => {
    const game = hosted();
    for (let count = 1; count < 100; count++) game.send('pause', 'host').send('resume', 'host').send(newToken(1), 1);
    game.send('pause', 'host').send(standIn(), 1);
    expect([game.controls('host'), game.controls(1), game.controls(2)]).toEqual([
      ['resume', 'finish'],
      ['take-over'],
      ['stand-in'],
    ]);
    game.send('resume', 'host').send('take-over', 1);
    expect([game.refusal('pause', 'host'), game.refusal(newToken(1), 1)]).toEqual(
      Array(2).fill({ code: 'too-many-controls', max: 100 }),
    );
  });

  describe('an outage', () => {
    it('is given back to both clocks, once', () => {
      const game = plain()
        .after(4 * 3600)
        .send(outage('12:01:00', '16:00:00'), 'clock');
      expect(clocks(game)).toEqual([at('18:29:00'), at('16:04:00')]);
      expect(game.after(1).refusal(outage('12:01:00', '16:00:00'), 'clock')).toEqual({ code: 'not-due' });
    });

    it('counts from the latest event, and no further than now', () => {
      const game = plain().after(60).play('buy-car').after(30).send(outage('11:00:00', '13:00:00'), 'clock');
      expect(game.events('time-given')).toEqual([
        { milliseconds: 30_000, endsAt: at('14:30:30'), deadline: at('12:05:30') },
      ]);
    });

    it('puts off a lobby’s expiry', () => {
      expect(aLobby({ rulesVersion }).after(60).send(outage('12:00:00', '12:01:00'), 'clock').state.endsAt).toBe(
        '2030-01-02T12:01:00.000Z',
      );
    });

    it('gives nothing to a game that is paused or has no clock, and is the clock’s alone', () => {
      const minute = outage('12:00:00', '12:01:00');
      const refusals = [hosted().send('pause', 'host'), table()].map((game) => game.after(60).refusal(minute, 'clock'));
      expect(refusals).toEqual(Array(2).fill({ code: 'not-due' }));
      expect(hosted().after(60).refusal(minute, 'host')).toEqual(forbidden('clock'));
    });
  });

  describe('an undo', () => {
    it('passes over controls to the last move, and leaves them in force', () => {
      const game = table({ turnSeconds: 60 }).play('buy-car').after(50).send(standIn(), 2).send('pause', 'host');
      expect(game.send('undo', 'host').seat(1)).toMatchObject({ car: false, cash: 13_750 });
      expect([isPaused(game.state), domain.standInFor(game.state, 2)]).toEqual([true, 'cautious']);
      expect(game.refusal('undo', 'host')).toEqual({ code: 'nothing-to-undo' });
      expect(game.after(10).send('resume', 'host').awaiting?.deadline).toBe(at('12:02:00'));
    });

    it('of a finish in a pause leaves the game paused, with its time', () => {
      const game = table({ end: { minutes: 10 } })
        .send('pause', 'host')
        .after(3600)
        .send('finish', 'host')
        .send('undo', 'host');
      expect(game.send('resume', 'host').state.endsAt).toBe(at('13:10:00'));
    });
  });

  describe('a fork', () => {
    function forked(game: TestGame, options: domain.ForkOptions) {
      const sequel = { id: 'fork', at: at('20:00:00'), hash: 'hash', seedCommitment: 'new' };
      const { events, state } = continueGame(game.state, { ...sequel, ...options });
      const again = domain.forkOptionsIn(events[0]!.data as domain.ForkChanges);
      expect(continueGame(game.state, { ...sequel, ...again }).events).toEqual(events);
      return Object.assign(game, { state, now: sequel.at });
    }

    it('takes a name and a stricter access, and never a laxer one', () => {
      expect(forked(plain(), { name: 'Again', access: 'private' }).state.setup).toMatchObject({
        name: 'Again',
        access: 'private',
      });
      expect(forked(plain({ name: 'Old' }), { access: 'open' }).state.setup).toMatchObject({
        name: 'Old',
        access: 'public',
      });
    });

    it('can begin paused, which gives it hostControls', () => {
      const game = forked(plain().after(100).play('buy-car'), { paused: true });
      expect([isPaused(game.state), dueAt(game.state)]).toEqual([true, null]);
      expect(clocks(game.after(3600).send('resume', 'host'))).toEqual([at('23:28:20'), at('21:03:20')]);
      expect(forked(aLobby(), { paused: true }).send('start', 'host').controls('host')).toContain('pause');
    });

    it('of a paused game is paused, and keeps its stand-ins', () => {
      const game = forked(hosted().send(standIn(), 1).send('pause', 'host'), {}).send('resume', 'host');
      expect([...clocks(game), awaitedBot(game.state)?.seat]).toEqual([at('22:30:00'), at('20:05:00'), 1]);
    });
  });
});

describe('a player who is away', () => {
  /** A game by rounds has no time banks. */
  const byRounds = (given: Given) => aGame({ end: { rounds: 50 }, ...given });
  const timedOut = (game: TestGame) => Object.assign(game, { now: game.awaiting!.deadline! }).tick();
  /** The clock plays a whole turn. */
  const missed = (game: TestGame) => timedOut(timedOut(game.with(seat(game.state.turnSeat!), { square: 27 }).dice(1)));
  const wait = (game: TestGame) => (Date.parse(game.awaiting!.deadline!) - Date.parse(game.now)) / 1000;
  const oneAway = (given: Given = {}) => missed(byRounds({ players: 2, ...given })).idle();

  it('gets 2 seconds after the clock has answered twice in a row, but not in version 1', () => {
    expect(say.inBoth((version) => wait(oneAway(version)))).toEqual([300, 2]);
    expect(wait(oneAway({ turnSeconds: 1 }))).toBe(1);
  });

  it('is not away after two answers with one of their own between', () => {
    const game = timedOut(byRounds({ players: 2 }).dice(1))
      .play('end-turn')
      .idle();
    expect(wait(timedOut(game.dice(1)))).toBe(300);
  });

  it('is not away after one debt, however many dealings the clock makes for it', () => {
    const game = byRounds(say.aTip(say.pay(3_000)))
      .with(seat(1), { cash: 0, deeds: [2, 3, 5] })
      .draw('tip');
    expect(wait(timedOut(timedOut(timedOut(game))))).toBe(300);
    expect(isAway(timedOut(game).state, 1)).toBe(true);
  });

  it.each(['take-over', 'buy-car'] as const)('is back with %s, and gets the full time', (command) => {
    const game = oneAway().after(1).send(command, 1);
    expect([isAway(game.state, 1), wait(game)]).toEqual([false, 300]);
  });

  it('gets the full time while every person is away, and is hurried when another comes back', () => {
    const game = missed(missed(byRounds({ players: 2 })));
    expect(wait(game)).toBe(300);
    expect(wait(game.send('take-over', 2))).toBe(2);
    expect(wait(missed(byRounds({ players: 2 }).with(seat(2), { bot: 'random' })).idle())).toBe(300);
  });

  it('is not away once a stand-in plays', () => {
    const game = oneAway({ hostControls: true }).send(standIn(1), 'host');
    expect([isAway(game.state, 1), wait(game)]).toEqual([false, 300]);
  });
});
