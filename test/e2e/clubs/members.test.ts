import { randomUUID } from 'node:crypto';
import { describeOnPostgres } from '../../support/database.js';
import { aClub, type HostedClub } from '../../support/hosted-club.js';
import { Api, aService, eventually, expectStatus } from '../../support/service.js';
import { aScreenStream, aStream } from '../../support/stream.js';
import { join, names, pseudonym, you } from '../../support/in-a-club.js';

const api = aService({ FINANS_HEARTBEAT_SECONDS: '1' });

const bearer = (token: string) => ({ authorization: `Bearer ${token}` });
const replace = async (club: HostedClub, body = {}, call = {}) =>
  expectStatus(await club.post('/tokens', body, call), 201).body.token;

describe('members', () => {
  it('are listed in pages, and only the club token sees a ref', async () => {
    const club = await aClub(api);
    const dorte = await club.add(' Dorte ', { ref: 'chat:42' });
    const members = await club.all('/members?limit=1');
    expect(names(members).sort()).toEqual(['Bo', 'Carl', 'Dorte', 'Åse']);
    expect((await club.get('')).body).toMatchObject({ name: 'Ligaen', access: 'public', members: 4 });
    expect((await club.get(`/members/${dorte.id.toUpperCase()}`)).body).toMatchObject({ ref: 'chat:42' });
    await club.start([' Dorte ', 'Bo']);
    for (const token of [undefined, dorte.token]) {
      for (const route of ['/members', `/members/${dorte.id}`]) {
        expect(expectStatus(await club.get(route, { token }), 200).text).not.toContain('"ref"');
      }
    }
  });

  it('have one ref each, also when asked for at once, and a repeat adds nobody', async () => {
    const club = await aClub(api, {}, []);
    const answers = await Promise.all([1, 2].map(() => club.post('/members', { name: 'Åse', ref: '1' })));
    const [added, refused] = answers.sort((a, b) => a.status - b.status);
    expect(refused.body).toMatchObject({ code: 'member-exists', member: added.body.member.id });

    const key = randomUUID();
    const twice = await Promise.all([1, 2].map(() => club.post('/members', { name: 'Åse', ref: '2' }, { key })));
    expect(expectStatus(twice[0], 201).body).toEqual(twice[1].body);
    expect((await club.get('')).body.members).toBe(2);
  });

  it.each([
    ['/members', { name: 'member 0123ABCD' }, 'pseudonym'],
    ['/members', { name: '\u200b' }, 'visible'],
    ['/members', { name: 'Bo', ref: 7 }, 'ref must be text'],
    ['/games', { members: 'Bo' }, 'members must be a list of 0 to 6'],
    ['/games', { members: ['Bo'] }, 'no such member'],
    ['/tokens', { member: randomUUID() }, 'no such member'],
  ])('POST %s refuses %j', async (route, body, cause) => {
    const club = await aClub(api, {}, []);
    expect((await club.post(route, body)).body.detail).toContain(cause);
    expect([await club.all('/members'), await club.all('/games')]).toEqual([[], []]);
  });
});

/** Carl watches a game on one instance, while he joins it and while it is played on another or the same. */
async function watchAsMember(on: Api) {
  const club = await aClub(api);
  const { Åse, Carl } = club.members;
  const game = await club.lobby(['Åse']);
  const open = async (token: string) =>
    (await aScreenStream(`${on.url}${game.path}/live?after=0`, bearer(token))).reaches(1);
  const stream = await open(Carl.token);
  const latest = async () => (await stream.reaches((await game.read()).version)).events.at(-1);
  expect((await latest()).you).toEqual({ role: 'invite', seat: null });
  await join(game, Carl.token);
  await game.send(2, { type: 'leave' }, Carl);
  await join(game, Carl.token);
  await game.send('host', { type: 'start', firstSeat: 2 });
  const { you, actions, game: shown } = await latest();
  expect([you.seat, actions[0].command.type, shown]).toEqual([2, 'roll', await game.read()]);
  expect(stream.events.flatMap(({ story }) => story)).toEqual(await game.all('/story'));

  await club.forget('Åse');
  await eventually(async () => stream.events.at(-1).game.players[0].name === pseudonym(Åse));
  await game.send(2, { type: 'resign' }, Carl);
  await latest();
  const hosts = await open(club.token);
  await replace(club, { member: Carl.id });
  await api.post(`${game.path}/rematch`, {}, club);
  await eventually(async () => hosts.events.at(-1).game.rematch);
  expect([await stream.closed, stream.events.at(-1).game.rematch]).toEqual([true, null]);
  await replace(club);
  expect(await hosts.closed).toBe(true);
}

it('follows a member’s seat, the names and the token in /live, also after the end', () => watchAsMember(api));

describe('replacing a token', () => {
  it('ends it in every game and stream, and no other token', async () => {
    const club = await aClub(api);
    const { Åse, Bo } = club.members;
    const games = [await club.start(['Åse', 'Bo']), await club.start(['Bo', 'Carl']), await club.play(['Åse', 'Bo'])];
    const roles = (token: string) => Promise.all(games.map((game) => you(game, token)));
    expect(await roles(Åse.token)).toEqual(['seat 1', 'invite', 'seat 1']);
    const streams = await Promise.all(
      [0, 1].map((at) => aStream(`${api.url}${games[at].path}/stream`, bearer(Åse.token))),
    );
    const kept = await aStream(`${api.url}${games[0].path}/stream`, bearer(Bo.token));

    const token = await replace(club, { member: Åse.id });
    expect((await games[0].try(1, { type: 'buy-car' })).status).toBe(401);
    expect((await api.post(`${games[2].path}/rematch`, {}, Åse)).status).toBe(401);
    expect([await roles(Åse.token), (await club.get('', Åse)).status]).toEqual([[401, 401, 401], 401]);
    expect(await Promise.all(streams.map(({ closed }) => closed))).toEqual([true, true]);
    const { game } = await games[0].send(1, { type: 'buy-car' }, { token });
    (await kept.reaches(game.version)).close();

    expect(await roles(await replace(club))).toEqual(['host', 'host', 'host']);
    expect([await roles(club.token), (await club.post('/tokens', {})).status]).toEqual([[401, 401, 401], 401]);
  });

  it('is open to a member for the member’s own, and the old token may only repeat the request', async () => {
    const club = await aClub(api);
    const { Åse, Bo } = club.members;
    for (const body of [{}, { member: Bo.id }]) expect((await club.post('/tokens', body, Åse)).status).toBe(403);
    const call = { token: Åse.token, key: randomUUID() };
    const [first, second] = await Promise.all([1, 2].map(() => replace(club, { member: Åse.id }, call)));
    expect([second, await replace(club, { member: Åse.id }, call)]).toEqual([first, first]);
    expect((await club.post('/tokens', { member: Åse.id }, Åse)).status).toBe(401);
    expect((await club.get('', { token: first })).status).toBe(200);
  });
});

describe('forgetting', () => {
  /** Every row of every table as text, with bytes as they are and not in hex. */
  async function dump() {
    const tables = await api.prisma.$queryRaw<any[]>`SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'`;
    let text = '';
    for (const { tablename } of tables) {
      const rows = await api.prisma.$queryRawUnsafe<any[]>(
        `SELECT row_to_json(t)::text AS json FROM ${tablename} AS t`,
      );
      text += rows
        .map(({ json }) => json.replace(/\\\\x([\da-f]+)/g, (_, hex) => Buffer.from(hex, 'hex').toString()))
        .join();
    }
    return text;
  }

  it('leaves no trace of the name or the ref, not even for a repeat, and every game passes its audit', async () => {
    const [NAME, TRACE] = ['Valdemar Kjærulff', /valdemar|kjærulff|chat:4711/i];
    const club = await aClub(api);
    const keys = {
      add: randomUUID(),
      create: randomUUID(),
      join: randomUUID(),
      start: randomUUID(),
      forget: randomUUID(),
    };
    const member = await club.add(NAME, { ref: 'chat:4711' }, { key: keys.add });
    const create = () => club.lobby([NAME, 'Bo'], {}, { key: keys.create });
    const playing = await create();
    const start = () => playing.send('host', { type: 'start' }, { key: keys.start });
    await start();
    await playing.play(60);
    const left = await club.lobby();
    await join(left, member.token, { name: NAME }, keys.join);
    await left.send('host', { type: 'remove-player', seat: 1 });
    await left.send('host', { type: 'cancel' });
    const finished = await club.play([NAME, 'Åse'], { season: 'Spring' });
    const games = [playing, left, finished];
    await api.post(`${finished.path}/forks`, {}, { ...club, key: randomUUID() });
    const answers = async () =>
      [
        (await create()).opened,
        await start(),
        (await club.post('/members', { name: NAME, ref: 'chat:4711' }, { key: keys.add })).body,
        ...(await Promise.all(games.map((game) => game.all('/story')))),
        ...(await Promise.all(['/games', '/members', '/table'].map((route) => club.all(route)))),
        (await club.get(`/members/${club.members.Åse.id}`)).body,
      ].map((answer) => TRACE.test(JSON.stringify(answer)));
    expect([TRACE.test(await dump()), new Set(await answers())]).toEqual([true, new Set([true])]);
    const table = await club.table();

    await club.forget(NAME, { key: keys.forget });
    await club.forget(NAME, { key: keys.forget });
    expect([TRACE.exec(await dump())?.[0], new Set(await answers())]).toEqual([undefined, new Set([false])]);
    for (const game of games) {
      expect(await game.read('/audit')).toMatchObject({ ok: true });
      expect(await you(game, member.token)).toBe(401);
    }
    expect(await club.table()).toEqual([{ ...table[0], name: pseudonym(member) }, table[1]]);
    expect([(await club.get(`/members/${member.id}`)).status, (await club.get('')).body.members]).toEqual([404, 3]);
    expect((await club.add('Anew', { ref: 'chat:4711' })).id).not.toBe(member.id);
  });
});

describeOnPostgres('on another instance', () => {
  let other: Api;
  beforeAll(async () => void (other = await new Api().start(api.database)));
  afterAll(() => other.service.stop());

  it('a dead token and a forgotten name are gone at once', async () => {
    const club = await aClub(api);
    const { Åse, Bo } = club.members;
    const games = [await club.start(['Åse', 'Bo']), await club.play(['Åse', 'Bo'])];
    for (const game of games) game.api = other;
    for (const game of games) for (const seat of [1, 2]) await game.read('', seat);
    const stream = await aStream(`${other.url}${games[0].path}/stream`, bearer(Åse.token));

    await replace(club, { member: Åse.id });
    expect((await games[0].try(1, { type: 'buy-car' })).status).toBe(401);
    expect([await you(games[1], Åse.token, other), await stream.closed]).toEqual([401, true]);
    await club.forget('Bo');
    for (const game of games) expect(names((await game.read()).players)).toEqual(['Åse', pseudonym(Bo)]);
  });

  it('/live follows all the same', () => watchAsMember(other));

  it('a member has the seat that was taken here', async () => {
    const club = await aClub(api);
    const { Bo } = club.members;
    const game = await club.lobby(['Åse']);
    expect(await you(game, Bo.token, other)).toBe('invite');
    await join(game, Bo.token);
    await game.send('host', { type: 'start' });
    const { body } = await other.post(`${game.path}/commands`, { type: 'resign' }, Bo);
    expect(body.game.players[1]).toMatchObject({ name: 'Bo', member: Bo.id, out: true });
  });
});
