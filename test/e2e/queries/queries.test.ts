import { EventStore } from '../../../src/event-store/event-store.js';
import { SubscriptionService } from '../../../src/modules/realtime/subscription.service.js';
import { isChained } from '../../support/verifier.js';
import { aLobby, aStartedGame } from '../../support/hosted-game.js';
import { aService, eventually } from '../../support/service.js';
import { afterARent, atTheBranch } from '../../support/table-game.js';

const api = aService();

describe('after a car, a deposit, a plot and a rent', () => {
  let game;
  beforeAll(async () => (game = await afterARent(api)));

  it('shows the balances', async () => {
    expect(await game.all('/balances?limit=2')).toEqual([
      { account: 'bank', balance: 358_500 },
      { account: 'seat:1:cash', balance: 1_250 },
      { account: 'seat:1:deposit', balance: 1_000 },
      { account: 'seat:2:cash', balance: 13_250 },
      { account: 'seat:2:deposit', balance: 0 },
    ]);
  });

  it('shows the deeds, deposits and standings', async () => {
    expect((await game.all('/deeds')).slice(1, 3)).toEqual([
      { square: 3, owner: 'bank', built: false, mortgaged: false },
      { square: 5, owner: 'seat:1', built: false, mortgaged: false },
    ]);
    expect((await game.all('/deposits'))[0]).toEqual({ owner: 'seat:1', balance: 1_000, interestEarned: 0 });
    expect(await game.all('/standings')).toMatchObject([
      { rank: 1, seat: 2, name: 'Bo', wealth: 13_250 },
      { rank: 2, seat: 1, name: 'Åse', wealth: 4_250, cash: 1_250, deposit: 1_000, plots: 2_000 },
    ]);
  });

  it("traces an account's kroner, with a running balance", async () => {
    const entries = await game.all('/ledger?account=seat:1:cash&limit=2');
    expect(entries.map((e) => [e.from, e.to, e.amount, e.reason, e.rule, e.balance])).toEqual([
      ['bank', 'seat:1:cash', 13_750, 'starting-cash', 'G3', 13_750],
      ['seat:1:cash', 'bank', 10_000, 'car-purchase', 'R1', 3_750],
      ['seat:1:cash', 'seat:1:deposit', 1_000, 'deposit', 'R7', 2_750],
      ['seat:1:cash', 'bank', 2_000, 'plot-purchase', 'R2', 750],
      ['seat:2:cash', 'seat:1:cash', 500, 'rent', 'G6', 1_250],
    ]);
    const balances = async (query) => (await game.all(`/ledger?account=seat:1:cash&${query}`)).map((e) => e.balance);
    expect(await balances('reason=rent,deposit')).toEqual([2_750, 1_250]);
    expect(await balances(`fromVersion=${entries[1].version}&toVersion=${entries[3].version}`)).toEqual([
      3_750, 2_750, 750,
    ]);
  });

  it("gives a holder's transfers, each with its time, its round and what it was for", async () => {
    const entries = await game.all('/ledger?holder=seat:1');
    expect(entries.map(({ reason, round, square }) => [reason, round, square])).toEqual([
      ['starting-cash', 0, undefined],
      ['car-purchase', 1, undefined],
      ['deposit', 2, undefined],
      ['plot-purchase', 3, 5],
      ['rent', 3, 5],
    ]);
    expect(entries.at(-1).at).toBe((await game.read()).updatedAt);
    expect(await game.all('/ledger?holder=seat:2&account=seat:1:cash')).toMatchObject([{ reason: 'rent' }]);
  });

  it('says why each has their wealth, now and earlier, in either language', async () => {
    const [aase, bo] = await game.all('/statement?limit=1');
    expect(aase).toMatchObject({
      wealth: 4_250,
      lines: [
        { cause: 'starting-cash', amount: 13_750 },
        { cause: 'rent-received', amount: 500, label: 'Rent received' },
        { cause: 'cars', amount: -10_000 },
      ],
      plots: [{ square: 5, held: true, cost: 2_000, earned: 500, raised: 0, gain: 500 }],
    });
    expect(bo).toMatchObject({ wealth: 13_250, rivals: [{ rival: 'seat:1', paid: 500, received: 0 }] });
    const [rent] = await game.all('/ledger?reason=rent');
    expect((await game.all(`/statement?at=${rent.version}&lang=da`))[1].lines).toEqual([
      { cause: 'starting-cash', label: 'Startkapital', amount: 13_750 },
    ]);
    expect(await game.all('/statement?at=1')).toEqual([]);
  });

  it('charts the wealth at the start of each turn', async () => {
    const points = await game.all('/wealth?limit=4');
    expect(points.map((point) => [point.round, point.turnSeat, ...point.players.map(({ wealth }) => wealth)])).toEqual([
      [1, 1, 13_750, 13_750],
      [1, 2, 3_750, 13_750],
      [2, 1, 3_750, 13_750],
      [2, 2, 3_750, 13_750],
      [3, 1, 3_750, 13_750],
      [3, 2, 3_750, 13_750],
    ]);
  });

  it('tells the story in both languages, the same in pages of any size', async () => {
    const english = await game.all('/story');
    expect(english).toHaveLength((await game.read()).version);
    expect(await game.all('/story?limit=7')).toEqual(english);
    const rent = (lines) => lines.findLast((line) => line.type === 'money-moved').text;
    expect(rent(english)).toMatch(/Bo.*kr\. 500/);
    expect(rent(await game.all('/story?lang=da'))).toMatch(/Bo.*500 kr\./);
  });

  it('filters events by type and by seat', async () => {
    const dice = async (query) =>
      (await game.all(`/events?type=dice-thrown&limit=2${query}`)).map(({ data }) => data.dice);
    expect(await dice('')).toEqual([[6, 6], [1], [2, 2], [1], [1, 1], [2]]);
    expect(await dice('&seat=2')).toEqual([[1], [1], [2]]);
    const paid = await game.all('/events?type=money-moved,plot-bought&seat=2');
    expect(paid.map(({ data }) => data.reason)).toEqual(['starting-cash', 'rent']);
  });

  it('looks for a seat through the log in large pages, however few events are asked for', async () => {
    const read = jest.spyOn(api.service.app.get(EventStore), 'read');
    expect(await game.read('/events?seat=6&limit=1')).toEqual({ items: [], next: null });
    expect(read).toHaveBeenCalledTimes(1);
    read.mockRestore();
  });

  it('chains the hashes over the events as they are served', async () => {
    const events = await game.all('/events');
    expect(events).toHaveLength((await game.read()).version);
    expect(isChained(events)).toBe(true);
  });

  it('tags each read, differently by language, caller and version', async () => {
    const tag = async (route, token?) => (await api.get(game.path + route, { token })).headers.etag;
    const tags = [
      await tag(''),
      await tag('?lang=da'),
      await tag('?at=5'),
      await tag('/actions'),
      await tag('/actions', game.tokens[2]),
    ];
    expect(new Set(tags).size).toBe(5);
    const again = (etag) => api.get(game.path, { headers: { 'If-None-Match': etag } });
    expect(await again(`"other", W/${tags[0]}`)).toMatchObject({ status: 304, text: '' });
    expect((await again(tags[1])).status).toBe(200);
  });
});

describe('CSV', () => {
  let game, version, at, time;
  beforeAll(async () => {
    game = await aLobby(api, {}, 0);
    await game.join('=1+1;"Åse",x');
    await game.join('Søren');
    await game.send('host', { type: 'start' });
    [{ version, at }] = await game.all('/ledger');
    time = at.replace(/T(.{8}).*/, ' $1');
  });
  const bytes = async (query, headers = {}) =>
    Buffer.from(await (await fetch(`${api.url}${query}`, { headers })).arrayBuffer()).toString();

  it('has commas in English, and keeps a name that looks like a formula as text', async () => {
    expect(await bytes(`${game.path}/ledger`, { accept: 'text/csv' })).toBe(
      '\uFEFFversion,from,to,amount,reason,rule,fromName,toName,at,round,square,share,bond,card,atUtc\r\n' +
        `${version},bank,seat:1:cash,13750,starting-cash,G3,,"'=1+1;""Åse"",x",${at},0,,,,,${time}\r\n` +
        `${version + 1},bank,seat:2:cash,13750,starting-cash,G3,,"Søren",${at},0,,,,,${time}\r\n`,
    );
  });

  it('has semicolons in Danish, and takes the filters', async () => {
    expect(await bytes(`${game.path}/ledger?format=csv&lang=da&account=seat:2:cash`)).toBe(
      '\uFEFFversion;from;to;amount;reason;rule;fromName;toName;balance;at;round;square;share;bond;card;atUtc\r\n' +
        `${version + 1};bank;seat:2:cash;13750;starting-cash;G3;;"Søren";13750;${at};0;;;;;${time}\r\n`,
    );
  });

  it('has the standings', async () => {
    expect(await bytes(`${game.path}/standings`, { accept: 'text/csv' })).toBe(
      '\uFEFFseat,name,rank,out,wealth,cash,deposit,shares,bonds,plots,buildings,syndicate,receivable,liabilities\r\n' +
        `1,"'=1+1;""Åse"",x",1,false,13750,13750,0,0,0,0,0,0,0,0\r\n` +
        '2,"Søren",1,false,13750,13750,0,0,0,0,0,0,0,0\r\n',
    );
  });

  it('has the game list, with the cursor of the next page in its last row', async () => {
    const { next } = (await api.get('/v1/games?limit=1')).body;
    const [heading, row, end] = (await bytes('/v1/games?limit=1&format=csv&lang=da')).split('\r\n');
    expect(heading).toMatch(
      /^\uFEFFid;name;access;status;.*;endedAt;name1;bot1;rank1;wealth1;name2;.*;wealth6;next;createdAtUtc;startedAtUtc;updatedAtUtc;endedAtUtc;rated;struck;seats$/,
    );
    expect(row).toMatch(
      new RegExp(`^${game.id};;public;playing;.*;${next};[-\\d]{10} [:\\d]{8};${time};${time};;false;false;$`),
    );
    expect(row).toContain(`;${at};;"'=1+1;""Åse"",x";;;;"Søren";`);
    expect(end).toBe('');
  });
});

it('S3: shows a syndicate in the game, the projections and the ledger', async () => {
  const game = await atTheBranch(api, { rules: { startingCash: 120_000 } }, 3);
  await game.endTurn();
  for (let seat = 2; seat <= 3; seat++) {
    await game.roll([1]);
    await game.endTurn();
  }
  await game.send(1, { type: 'buy-share', share: 'big' });
  await game.roll([1, 1]);
  await game.endTurn();
  await game.send(2, { type: 'propose-syndicate', election: 'vote' });
  await game.send(3, { type: 'join-syndicate' });
  for (const seat of [2, 3]) await game.send(seat, { type: 'vote', candidate: 3 });

  expect(await game.read()).toMatchObject({
    awaiting: { kind: 'direct', seat: 3, piece: 2 },
    syndicate: { members: [2, 3], director: 3, laps: 0, cash: 239_000, salary: 1_000 },
    players: [
      { square: 1, wealth: 110_000 },
      { cash: 0, wealth: 120_000 },
      { cash: 0, wealth: 120_000 },
    ],
  });
  expect((await game.all('/balances')).slice(-3)).toEqual([
    { account: 'syndicate:cash', balance: 239_000 },
    { account: 'syndicate:deposit', balance: 0 },
    { account: 'salary', balance: 1_000 },
  ]);
  expect(await game.all('/ledger?account=salary')).toMatchObject([{ from: 'seat:2:cash', amount: 1_000, rule: 'S3' }]);
  expect(await game.all('/ledger?reason=share-purchase')).toMatchObject([{ share: 'big' }]);
  expect((await game.all('/deposits')).at(-1)).toMatchObject({ owner: 'syndicate' });

  await game.send('host', { type: 'undo' });
  expect(await game.all('/balances')).toHaveLength(7);
});

it('lists games newest first, by status, player and time', async () => {
  const games = [];
  for (const access of ['public', 'open', 'private', 'public']) {
    const game = await aLobby(api, { access }, 1);
    await game.join('Ærlige Ørn');
    games.push({ ...(await game.read()), hosted: game });
  }
  const [oldest, middle, , newest] = games;
  await middle.hosted.send('host', { type: 'start' });
  const ids = async (query) => (await api.all(`/v1/games?limit=2&${query}`)).map(({ id }) => id);
  const player = `player=${encodeURIComponent('ÆRLIGE ørn')}`;
  expect(await ids(player)).toEqual([newest.id, middle.id, oldest.id]);
  expect(await ids(`${player}&status=playing`)).toEqual([middle.id]);
  expect(await ids(`from=${oldest.createdAt}&to=${middle.createdAt}`)).toEqual([middle.id, oldest.id]);
  await newest.hosted.send(2, { type: 'leave' });
  expect(await ids(player)).toEqual([middle.id, oldest.id]);
});

it('reads the present from the tables', async () => {
  const game = await aStartedGame(api);
  await api.prisma.deed.updateMany({ where: { gameId: game.id, square: 2 }, data: { owner: 'seat:2' } });
  expect((await game.all('/deeds'))[0].owner).toBe('seat:2');
});

it('wakes a seat that waits for its turn, and tells it of the end', async () => {
  const game = await atTheBranch(api);
  const { version } = await game.read();
  const listen = jest.spyOn(api.service.app.get(SubscriptionService), 'subscribe');
  const query = `/events?seat=2&type=command-completed&after=${version}`;
  const waiting = game.read(`${query}&wait=60`);
  await eventually(async () => listen.mock.calls.length > 0);
  listen.mockRestore();
  await game.endTurn();
  expect((await waiting).items).toMatchObject([{ actor: 'seat:1', data: { awaiting: { seat: 2 } } }]);
  expect(await game.read(query)).toEqual(await waiting);
  await game.send('host', { type: 'finish' });
  expect(await game.all('/events?seat=2&type=game-finished')).toHaveLength(1);
});

it('answers as at the end of a date, and takes an empty moment as now', async () => {
  const game = await aStartedGame(api);
  const now = await game.read();
  expect(await game.read(`?atTime=${now.updatedAt.slice(0, 10)}`)).toEqual(now);
  expect(await game.read('?at=&atTime=&token=&lang=')).toEqual(now);
});
