import { judgeFeed, judgeFollower, judgeReceiver } from '../../../bench/soak/feed-verdict.js';
import { judgeCreations, judgeGame, judgeSurvivor, judgeTimes } from '../../../bench/soak/verdict.js';

const JOIN = { actor: 'guest', command: { type: 'join', name: 'Åse' } };
const DEPOSIT = { actor: 'seat:1', command: { type: 'deposit', amount: 5 } };
const ROLL = { actor: 'seat:1', command: { type: 'roll' } };
const BY_A_BOT = { actor: 'bot:2', command: { type: 'roll' } };

/** Two events a command, so that the second command has the versions 4 and 5. */
function logOf(...commands) {
  const events = commands.flatMap(({ actor, command }) => [
    { type: 'command-accepted', actor, data: { command } },
    command.type === 'join' ? { type: 'player-joined', data: { seat: 1 } } : { type: 'command-completed' },
  ]);
  return [{ type: 'game-created' }, ...events].map((event, at) => ({ ...event, version: at + 1, hash: `h${at + 1}` }));
}

const marks = (...versions) => versions.map((version) => ({ version, hash: `h${version}` }));

function verdictOn(log, { seen = marks(...log.map(({ version }) => version)), status = 'passed' } = {}) {
  const acknowledged = [
    { ...JOIN, seat: 1 },
    { ...DEPOSIT, events: marks(4, 5) },
  ];
  const audit = { checks: [{ name: 'books', status, version: 4 }] };
  return [...judgeGame({ acknowledged, refused: [ROLL], listeners: [{ seen }] }, log, audit)];
}

const only = (text) => [expect.stringContaining(text)];

describe("the soak's verdict", () => {
  it('passes a log of what was acknowledged and what the service sent itself', () => {
    expect(verdictOn(logOf(JOIN, DEPOSIT, BY_A_BOT))).toEqual([]);
  });

  it.each([
    ['acknowledged, but not in the log', [JOIN]],
    ['in the log, but acknowledged otherwise', [JOIN, DEPOSIT, DEPOSIT]],
    ['in the log, but refused', [JOIN, DEPOSIT, ROLL]],
    ['in the log, but sent by nobody', [JOIN, DEPOSIT, { ...ROLL, actor: 'seat:2' }]],
  ])('finds a command that is %s', (fault, commands) => {
    expect(verdictOn(logOf(...commands))).toEqual(only(fault));
  });

  it('finds a command that is stored with another hash', () => {
    const log = logOf(JOIN, DEPOSIT);
    log[4].hash = 'other';
    expect(verdictOn(log)[0]).toContain('acknowledged, but not in the log');
  });

  it.each([[[1, 2, 4, 5]], [[1, 2, 3, 3, 4, 5]], [[1, 3, 2, 4, 5]], [[1, 2, 3]]])(
    'finds a listener that saw %j',
    (versions) => expect(verdictOn(logOf(JOIN, DEPOSIT), { seen: marks(...versions) })).toEqual(only('a listener')),
  );

  it('finds a failed audit', () => {
    expect(verdictOn(logOf(JOIN, DEPOSIT), { status: 'failed' })).toEqual(only('books'));
  });

  it('finds a lost game and a stray one', () => {
    expect([...judgeCreations(['a', 'b'], ['b', 'c'])]).toEqual([
      'a: created, but not stored',
      'c: stored, but never acknowledged',
    ]);
  });
});

describe("the soak's verdict after a failover", () => {
  const LOST = [4, 5].map((version) => ({ version, hash: `lost${version}` }));
  const verdictOn = (more, log = logOf(JOIN, DEPOSIT, BY_A_BOT), status = 'passed') => {
    const acknowledged = [
      { ...JOIN, seat: 1 },
      { ...DEPOSIT, events: marks(4, 5) },
    ];
    const game = { acknowledged, atRisk: [{ ...ROLL, events: LOST }], refused: [], streams: [], reads: [], ...more };
    return [...judgeSurvivor(game, log, { checks: [{ name: 'hash-chain', status, version: 6 }] })];
  };

  it('lets a command at risk be lost or kept, and a stream of lost events be closed', () => {
    const streams = [
      { seen: [...marks(1, 2, 3), ...LOST], closed: true },
      { seen: marks(1, 2, 3, 4, 5, 6, 7), closed: false },
    ];
    expect(verdictOn({ streams })).toEqual([]);
    expect(verdictOn({ atRisk: [{ ...ROLL, events: marks(6, 7) }] }, logOf(JOIN, DEPOSIT, ROLL))).toEqual([]);
  });

  it('finds the loss of any other command, and a failed audit', () => {
    expect(verdictOn({}, logOf(JOIN))).toEqual(only('acknowledged, but not in the log'));
    expect(verdictOn({}, undefined, 'failed')).toEqual(only('hash-chain'));
  });

  it.each([
    ['went on from a lost event', { seen: [...marks(1, 2, 3), ...LOST, ...marks(6, 7)], closed: true }],
    ['stayed open', { seen: [...marks(1, 2, 3), ...LOST], closed: false }],
    ['stayed open', { seen: marks(1, 2, 3), closed: false }],
  ])('finds a stream that %s', (fault, stream) => {
    expect(verdictOn({ streams: [stream] })).toEqual(only(fault));
  });

  it('finds a read from the lost history', () => {
    expect(verdictOn({ reads: [{ what: 'a lost token', said: 200, truth: 401 }] })).toEqual(only('a lost token'));
  });
});

it('finds a time from outside the run, and one that runs backwards', () => {
  const verdict = (...times) => [
    ...judgeTimes(
      times.map((ms, place) => ({ version: place + 1, at: new Date(ms).toISOString() })),
      10,
      20,
    ),
  ];
  expect(verdict(10, 15, 15, 20)).toEqual([]);
  expect(verdict(10, 21)).toEqual(only('version 2 has a time from outside'));
  expect(verdict(10, 15, 14)).toEqual(only('backwards at version 3'));
});

describe("the verdict on a club's feed", () => {
  const awaits = (seat) => ({ type: 'command-completed', data: { awaiting: seat && { seat } } });
  const log = [
    { type: 'game-created', data: {} },
    { type: 'command-accepted', data: { command: { type: 'start' } } },
    ...[1, 1, 2].map(awaits),
    { type: 'game-finished', data: {} },
    awaits(null),
  ].map((event, at) => ({ ...event, version: at + 1 }));
  const games = new Map([['g', { log, openedAt: 1, invited: [], members: { 1: 'åse', 2: 'bo' } }]]);
  const numbered = (items) => items.map((item, at) => ({ ...item, game: 'g', position: at + 1 }));
  const feed = numbered([
    { type: 'game-created', version: 1 },
    { type: 'game-started', version: 3 },
    { type: 'your-turn', version: 3, member: 'åse' },
    { type: 'your-turn', version: 5, member: 'bo' },
    { type: 'game-finished', version: 7 },
  ]);
  const items = (...positions) => positions.map((position) => feed[position - 1]);

  it('finds an item that is lost, repeated or out of place', () => {
    const verdict = (stored) => [...judgeFeed(stored, games)];
    expect(verdict(feed)).toEqual([]);
    expect(verdict(numbered(items(1, 2, 3, 4)))).toEqual(only('has nothing where the log has game-finished at 7'));
    expect(verdict(numbered(items(1, 2, 3, 4, 5, 5)))).toEqual(only('where the log has nothing'));
    expect(verdict(numbered(items(1, 2, 4, 3, 5)))).toEqual(only('has your-turn of bo at 5 where'));
    expect(verdict([...items(1, 2, 3, 4), { ...feed[4], position: 6 }])).toEqual(only('a gap or a repeat at 5'));
  });

  it('finds a member who was not told of a rematch', () => {
    const rematch = new Map([['g', { ...games.get('g'), invited: ['bo'] }]]);
    const told = numbered([feed[0], { type: 'rematch-opened', version: 1, member: 'bo' }, ...feed.slice(1)]);
    expect([...judgeFeed(told, rematch)]).toEqual([]);
    expect([...judgeFeed(feed, rematch)]).toEqual(only('where the log has rematch-opened of bo at 1'));
  });

  it('expects a leap at a restore, the awaited turn again, and none of the turns that it dropped', () => {
    const restored = new Map([['g', { ...games.get('g'), restores: [{ version: 4, dropped: [3] }] }]]);
    const leap = { type: 'feed-restored', position: 1000 };
    const after = (...rest) => [...items(1, 2), leap, ...rest.map((item, at) => ({ ...item, position: 1001 + at }))];
    expect([...judgeFeed(after({ ...feed[2], version: 4 }, ...items(4, 5)), restored)]).toEqual([]);
    expect([...judgeFeed(after(...items(4, 5)), restored)]).toEqual(only('where the log has your-turn of åse at 4'));
  });

  it('finds a follower that saw other items than its own', () => {
    const verdict = (member, ...positions) => [...judgeFollower({ member, seen: items(...positions) }, feed, games)];
    expect([...verdict(undefined, 1, 2, 3, 4, 5), ...verdict('bo', 2, 4, 5)]).toEqual([]);
    expect(verdict(undefined, 1, 2, 4, 5)).toEqual(only('a follower'));
    expect(verdict('bo', 2, 3, 4, 5)).toEqual(only('a follower'));
  });

  it('lets a webhook get items again, but not skip, stop or be forged', () => {
    const verdict = (seen, forged = 0) => [...judgeReceiver({ seen, forged }, feed)];
    expect(verdict(items(1, 2, 3, 2, 3, 4, 5))).toEqual([]);
    expect(verdict(items(1, 2, 4, 3, 5))).toEqual(only('skipped to 4 from 2'));
    expect(verdict(items(1, 2, 3, 4))).toEqual(only('stopped at 4 of 5'));
    expect(verdict([...items(1, 2, 3, 4), { ...feed[4], version: 8 }])).toEqual(only('another item at 5'));
    expect(verdict(feed, 1)).toEqual(only('bad signature'));
  });
});
