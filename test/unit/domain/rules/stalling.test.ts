import { continueGame, dueAt, fold, timeBankOf, type Command } from '../../../../src/domain/index.js';
import { aGame, aLobby, seat, type Given, type TestGame } from '../../../support/a-game.js';
import * as say from './phrases.js';

/** Games are created at 12:00:00. */
const at = (time: string) => `2030-01-01T${time}.000Z`;
const in2And3 = <T>(play: (version: Given) => T): T[] => [2, 3].map((rulesVersion) => play({ rulesVersion }));
/** The seconds until the clock answers. */
const wait = (game: TestGame) => (Date.parse(game.awaiting!.deadline!) - Date.parse(game.now)) / 1000;
/** Each player's seconds. */
const banks = ({ state }: TestGame) =>
  state.players.map((player) => timeBankOf(state, player.seat).timeLeft).map((left) => left && left / 1000);
const runOut = ({ state }: TestGame) => state.players.map((player) => timeBankOf(state, player.seat).timeRunsOutAt);
const standIn: Command = { type: 'stand-in', bot: 'cautious' };

/** The clock plays a whole turn. */
function missed(game: TestGame): TestGame {
  game.with(seat(game.state.turnSeat!), { square: 27 }).dice(1);
  return game.after(wait(game)).tick().after(wait(game)).tick();
}

describe('G7: the time bank', () => {
  it('lets a staller use 43 seconds of a turn, where version 2 allows 598', () => {
    const secondsUsed = (version: Given) => {
      const game = aGame({ players: 2, ...version });
      return [1, 2, 3].map(() => {
        const began = Date.parse(game.now);
        game.after(wait(game) - 1).landOn(28);
        game.after(wait(game) - 1).play('end-turn');
        return (Date.parse(game.idle().now) - began) / 1000;
      });
    };
    // First 299 + 14, which empties the bank, and then 29 + 14.
    expect(in2And3(secondsUsed)).toEqual([
      [598, 598, 598],
      [313, 43, 43],
    ]);
  });

  it('runs for the awaited alone, gains 30 seconds once in a turn, and never exceeds its start', () => {
    const game = aGame().after(100).play('buy-car').after(20).landOn(28);
    expect([banks(game), wait(game), runOut(game)]).toEqual([[180, 300, 300], 180, [at('12:05:00'), null, null]]);
    game.play('end-turn').after(10).idle(2);
    expect([banks(game), wait(game)]).toEqual([[210, 290, 300], 210]);
    expect(banks(game.idle())).toEqual([210, 300, 300]);
  });

  it.each([
    [10, 300, 10],
    [60, 300, 60],
    [900, 900, 900],
  ])('with %i seconds for a question starts at %i, and the question waits %i', (turnSeconds, bank, seconds) => {
    const game = aGame({ turnSeconds });
    expect([banks(game), wait(game)]).toEqual([[bank, bank, bank], seconds]);
  });

  it.each<Given>([
    { rulesVersion: 2 },
    { end: { rounds: 50 } },
    { end: { minutes: 150 }, turnSeconds: 901 },
    { end: { minutes: 150 }, turnSeconds: null },
    { end: { minutes: 150 }, turnSeconds: 300, chance: 'table' },
  ])('is in no event with %j', (given) => {
    const game = aGame(given).after(10).play('buy-car');
    expect(banks(game)).toEqual([null, null, null]);
    expect(Object.keys(game.latest.at(-1)!.data)).toEqual(['awaiting', 'steps', 'tally', 'undoable']);
  });

  it('is not a bot’s, and ends when one person is left', () => {
    const game = aLobby().send({ type: 'join', name: 'Robot', bot: 'cautious' }, 'host');
    expect(banks(game)).toEqual([null, null, null, null]);
    expect(banks(game.send('start', 'host').after(100).send('resign', 3))).toEqual([200, 300, null, null]);
    expect([banks(game.send('resign', 2)), wait(game)]).toEqual([[null, null, null, null], 200]);
    expect(wait(game.landOn(28))).toBe(300);
  });

  it('runs under a stand-in, whose player can still deal, and stays when the rival takes one', () => {
    const game = aGame({ players: 2, botPauseMs: 60_000 }).send(standIn, 2).after(50).send(standIn, 1);
    game.after(50).play('buy-car').after(50).send('take-over', 1);
    expect([banks(game), wait(game)]).toEqual([[150, 300], 150]);
  });

  it('charges and credits a director in a member’s turn, and the member for the roll', () => {
    const game = say.aSyndicate().after(100).idle();
    expect([game.awaiting?.kind, banks(game)]).toEqual(['direct', [230, 300, 300]]);
    game.after(40).play('pass').after(5).landOn(28);
    expect([game.awaiting?.seat, banks(game), wait(game)]).toEqual([1, [190, 295, 300], 190]);
  });

  it('charges a hurried player the 2 seconds, and gives the bank to one who comes back', () => {
    const game = missed(missed(aGame({ players: 2 })).idle()).idle();
    // Empty after the first turn, and then 30 - 2 - 2 + 30.
    expect([banks(game), wait(game)]).toEqual([[56, 300], 2]);
    expect(wait(game.after(1).send('take-over', 1))).toBe(55);
  });

  it('stands still in a pause and in an outage', () => {
    const game = aGame({ players: 2, hostControls: true }).after(100).send('pause', 'host');
    expect(runOut(game)).toEqual([null, null]);
    game.after(500).send(standIn, 2).after(3000).send('resume', 'host');
    expect([banks(game), runOut(game)]).toEqual([
      [200, 300],
      [at('13:03:20'), null],
    ]);
    game.after(620).send({ type: 'give-time', from: at('13:00:10'), to: at('13:10:10') }, 'clock');
    expect([banks(game), wait(game)]).toEqual([[180, 300], 180]);
  });

  it.each([{}, { paused: true }, { signer: { keyId: 'key', keyKnown: true } }])('goes on in a copy with %j', (how) => {
    const game = aGame({ players: 2 }).after(100).play('buy-car');
    const sequel = { id: 'copy', at: at('20:00:00'), hash: 'hash', seedCommitment: 'new', ...how };
    Object.assign(game, { state: continueGame(game.state, sequel).state, now: sequel.at });
    if ('paused' in how) game.after(3600).send('resume', 'host');
    expect(banks(game.after(20).landOn(28))).toEqual([180, 300]);
  });

  it('needs only the last closing event, and is gone when the game is over', () => {
    const game = aGame({ players: 2 }).after(100).play('buy-car').after(10).send(standIn, 2);
    const compacted = game.log.filter(
      ({ type, version }) => type !== 'command-completed' || version === game.state.version,
    );
    expect(fold(null, compacted)).toEqual(game.state);
    expect(banks(game.send('resign', 2))).toEqual([null, null]);
  });
});

it('G7: a game with no turn clock and no end lasts 120 rounds, and in version 2 150 minutes', () => {
  expect(in2And3((version) => aGame({ turnSeconds: null, ...version }).state.setup.end)).toEqual([
    { minutes: 150, rounds: null },
    { minutes: null, rounds: 120 },
  ]);
});

describe('G5: a question keeps the time that it had left, and in version 2 gets all again,', () => {
  const SIXTY: Given = { turnSeconds: 60, end: { rounds: 50 } };
  const proposed = (version: Given) =>
    say
      .withALeader({ ...SIXTY, ...version })
      .after(50)
      .play(say.propose('vote'));

  it('after a declined syndicate', () => {
    expect(in2And3((version) => wait(proposed(version).after(30).play('pass')))).toEqual([60, 10]);
  });

  it('after a syndicate is formed, and its director has dealt', () => {
    const formed = (version: Given) =>
      proposed(version).play('join-syndicate').after(20).play(say.vote(2), say.vote(2));
    expect(in2And3((version) => wait(formed(version)))).toEqual([60, 60]);
    expect(in2And3((version) => wait(formed(version).after(30).play('pass')))).toEqual([60, 10]);
  });

  it('after each kept card that asks something', () => {
    const keep = { effects: [{ type: 'keep', play: 'in-turn', effects: [{ type: 'gain-bond' }] }] } as const;
    const played = (version: Given) => {
      const game = aGame({ ...SIXTY, ...version, tips: { a: keep, b: keep } as Given['tips'] });
      game.with(seat(1), { keptTips: ['a', 'b'] }).landOn(28);
      return ['a', 'b'].map((card, index) =>
        wait(
          game
            .after(20)
            .play({ type: 'play-card', card })
            .after(5)
            .play(say.choose(`${index + 1}`)),
        ),
      );
    };
    expect(in2And3(played)).toEqual([
      [60, 60],
      [40, 20],
    ]);
  });

  it('when a player comes back who was away but not hurried', () => {
    const allAway = (version: Given) => missed(missed(aGame({ players: 2, ...SIXTY, ...version })));
    expect(in2And3((version) => wait(allAway(version).after(50).send('take-over', 1)))).toEqual([60, 10]);
  });
});

it('G5: an interrupted question gets no more than the time bank has left by then', () => {
  const game = say.withALeader().after(100).play(say.propose('vote'), 'join-syndicate');
  game.after(150).play(say.vote(1), say.vote(1));
  expect([game.awaiting?.kind, wait(game)]).toEqual(['roll', 50]);
});

it('G7: controls put off a bot’s move only in version 2', () => {
  const due = (version: Given) => {
    const game = aGame({ botPauseMs: 10_000, ...version }).with(seat(1), { bot: 'cautious' });
    game.after(4).send({ type: 'replace-token', seat: 2 }, 2).after(4).send(standIn, 2);
    return [dueAt(game.state), dueAt(game.after(2).send('buy-car', 'bot:1').state)];
  };
  expect(in2And3(due)).toEqual([
    [at('12:00:18'), at('12:00:20')],
    [at('12:00:10'), at('12:00:20')],
  ]);
});
