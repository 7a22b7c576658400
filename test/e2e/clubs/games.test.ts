import { randomUUID } from 'node:crypto';
import { rate, rating } from 'openskill';
import { bradleyTerryFull } from 'openskill/models';
import { WorkloadService } from '../../../src/modules/limits/workload.service.js';
import { describeOnPostgres } from '../../support/database.js';
import { aClub, type HostedClub } from '../../support/hosted-club.js';
import { aLobby, HostedGame } from '../../support/hosted-game.js';
import { runSql } from '../../support/new-database.js';
import { ADMIN_TOKEN, Api, aService, eventually, expectStatus } from '../../support/service.js';
import { join, names, pseudonym, you } from '../../support/in-a-club.js';

const api = aService();

const admin = { token: ADMIN_TOKEN };
const ids = (items) => items.map(({ id }) => id);

describe('a club’s game', () => {
  let club: HostedClub;
  beforeAll(async () => void (club = await aClub(api)));

  it('seats the members in order, and their tokens and the club’s play it', async () => {
    const { Åse, Bo, Carl } = club.members;
    const game = await club.start(['Bo', 'Åse'], { season: 'Spring', access: 'private' });
    expect(await game.read()).toMatchObject({
      club: club.id,
      season: 'Spring',
      players: [
        { name: 'Bo', member: Bo.id },
        { name: 'Åse', member: Åse.id },
      ],
    });
    const roles = await Promise.all([club, Bo, Åse, Carl].map(({ token }) => you(game, token)));
    expect(roles).toEqual(['host', 'seat 1', 'seat 2', 'invite']);
    expect((await game.try(1, { type: 'resign' }, Carl)).body.detail).toContain('no seat in this game');
    expect((await game.send(1, { type: 'buy-car' })).game.players[0].car).toBe(true);
    expect((await api.post(`${game.path}/tokens`, { role: 'seat' }, Bo)).status).toBe(403);
  });

  it('seats nobody twice, and knows no token or member of another club', async () => {
    const other = await aClub(api, {}, ['Åse']);
    const { id, token } = other.members.Åse;
    const game = await club.lobby(['Åse']);
    expect([await you(game, token), await you(game, other.token), (await join(game, token)).status]).toEqual([
      401, 401, 401,
    ]);
    for (const route of [`/members/${id}`, `/games?member=${id}`, `/games?awaiting=${id}`]) {
      expect((await club.get(route)).body.code).toBe('member-not-found');
    }
    expect((await club.post('/games', { members: [id] })).body.code).toBe('member-not-found');
    expect((await club.post('/tokens', { member: id })).body.code).toBe('member-not-found');
    expect((await api.delete(`${club.path}/members/${id}`, club)).body.code).toBe('member-not-found');
    expect((await other.post('/games', { members: [id, id.toUpperCase()] })).body.detail).toContain('only once');
  });

  it('lets a member join with entropy, leave and come back, and repeat each', async () => {
    const { Bo } = club.members;
    const game = await club.lobby(['Åse']);
    const [joining, leaving] = [randomUUID(), randomUUID()];
    const joined = await join(game, Bo.token, { entropy: 'fløde' }, joining);
    expect(joined.body).toMatchObject({ seat: 2, token: Bo.token });
    expect((await join(game, Bo.token, { entropy: 'fløde' }, joining)).body).toEqual(joined.body);
    expect((await join(game, Bo.token)).body.code).toBe('already-seated');
    expect((await game.all('/events?type=player-joined'))[1].data).toMatchObject({
      name: pseudonym(Bo),
      entropy: 'fløde',
    });

    const left = await game.send(2, { type: 'leave' }, { ...Bo, key: leaving });
    expect(await game.send(2, { type: 'leave' }, { ...Bo, key: leaving })).toEqual(left);
    expect((await game.try(2, { type: 'leave' }, Bo)).status).toBe(403);
    expect(ids(await club.all(`/games?member=${Bo.id}`))).not.toContain(game.id);
    await game.join('Guest');
    expect((await join(game, Bo.token, { name: 'Another' })).body.seat).toBe(3);
    expect(names((await game.read()).players)).toEqual(['Åse', 'Guest', 'Bo']);
  });

  it('lets no guest pass for a member', async () => {
    const game = await club.lobby(['Åse']);
    const asGuest = async (body: object) => (await join(game, game.inviteToken, body)).body;
    expect(await asGuest({ name: 'ÅSE' })).toMatchObject({ code: 'name-taken' });
    expect(await asGuest({ name: pseudonym(club.members.Bo) })).toMatchObject({ errors: [{ field: 'name' }] });
    expect(await asGuest({})).toMatchObject({ errors: [{ field: 'name', code: 'missing' }] });
    await asGuest({ name: 'Bo' });
    expect((await game.read()).players[1]).toMatchObject({ name: 'Bo', member: null });
  });

  it('shows names wherever people read, and pseudonyms in the log', async () => {
    const game = await club.lobby(['Åse', 'Bo', 'Carl'], { chance: 'table' });
    const texts = [(await api.get(`${game.path}/actions`, club)).text];
    await game.send(3, { type: 'leave' });
    texts.push(JSON.stringify((await game.send('host', { type: 'start' })).game));
    texts.push((await game.try(2, { type: 'roll' })).body.detail);
    const key = randomUUID();
    await game.send(1, { type: 'buy-car' }, { key });
    texts.push(JSON.stringify((await game.send(1, { type: 'buy-car' }, { key })).game));
    const shown = [
      '',
      '?at=4',
      '/actions',
      '/story',
      '/standings',
      '/standings?at=4',
      '/standings?format=csv',
      '/ledger?format=csv',
    ];
    for (const route of shown) texts.push((await api.get(game.path + route, club)).text);
    for (const path of ['/v1/games?limit=1', '/v1/games?limit=1&format=csv', `${club.path}/games?limit=1`])
      texts.push((await api.get(path)).text);
    texts.push((await api.get(`${game.path}/actions?explain=true&seat=2`)).text);
    expect(texts.filter((text) => !text.includes('Åse') || /Member [\da-f]{8}/.test(text))).toEqual([]);

    expect((await api.get(`${game.path}/statement`)).text).not.toMatch(/Member [\da-f]{8}/);

    for (const route of ['/events', '/export']) {
      const { text } = await api.get(game.path + route);
      expect([text.includes(pseudonym(club.members.Åse)), /"(Åse|Bo|Carl)"/.test(text)]).toEqual([true, false]);
    }
  });

  it('has its rematch in the club, and no fork or import', async () => {
    const own = await aClub(api);
    const { Åse, Bo } = own.members;
    const game = await own.play(['Åse', 'Bo'], { season: 'Spring' });
    const table = await own.table();
    const copies = [
      await api.post(`${game.path}/forks`, {}, own),
      await api.post('/v1/imports', await game.read('/export')),
    ];
    for (const { body } of copies) {
      const copy = new HostedGame(api, body);
      const players = [Åse, Bo].map((member) => ({ name: pseudonym(member), member: null }));
      expect([body.game, await copy.read()]).toMatchObject(Array(2).fill({ club: null, season: null, players }));
      expect([await you(copy, own.token), await you(copy, Åse.token)]).toEqual([401, 401]);
    }

    const rematch = new HostedGame(api, expectStatus(await api.post(`${game.path}/rematch`, {}, Bo), 201).body);
    await join(rematch, Åse.token);
    expect(await rematch.read()).toMatchObject({ club: own.id, season: 'Spring', players: [{ member: Åse.id }] });
    expect(await you(rematch, own.token)).toBe('host');
    expect(ids(await own.all('/games')).sort()).toEqual([game.id, rematch.id].sort());
    expect(await own.table()).toEqual(table);
  });

  it('is private in a private club, unless it says otherwise', async () => {
    const secret = await aClub(api, { access: 'private' }, []);
    const games = [await secret.lobby(), await secret.lobby([], { access: 'open' })];
    expect(games.map(({ opened }) => opened.game.access)).toEqual(['private', 'open']);
  });
});

it('lists a club’s games by member, turn, status and season', async () => {
  const club = await aClub(api);
  const { Åse, Bo, Carl } = club.members;
  const games = {
    lobby: await club.lobby(['Åse']),
    over: await club.play(['Bo', 'Carl'], { season: 'Spring' }),
    hers: await club.start(['Åse', 'Bo'], { chance: 'table', season: 'Spring' }),
    hidden: await club.start(['Bo', 'Åse', 'Carl'], { access: 'private' }),
  };
  const listed = async (query: string, call = {}) => {
    const found = ids(await club.all(`/games?limit=1&${query}`, call));
    return found
      .map((id) => Object.keys(games).find((name) => games[name].id === id))
      .sort()
      .join(' ');
  };
  expect(await listed('', Carl)).toBe('hers hidden lobby over');
  expect(await listed('', { token: undefined })).toBe('hers lobby over');
  expect(await listed(`member=${Åse.id}`)).toBe('hers hidden lobby');
  expect(await listed('status=lobby,finished')).toBe('lobby over');
  expect(await listed(`season=Spring&member=${Carl.id}`)).toBe('over');
  expect(await listed(`awaiting=${Åse.id}`)).toBe('hers');
  await games.hers.roll([1]);
  await games.hers.endTurn();
  expect([await listed(`awaiting=${Åse.id}`), await listed(`awaiting=${Bo.id}`)]).toEqual(['', 'hers hidden']);
  expect(await listed(`awaiting=${Bo.id}&member=${Carl.id}`)).toBe('hidden');
});

it('finds a club’s games in the game list by their members’ names, among other games', async () => {
  const club = await aClub(api, {}, ['Yrsa Quist', 'Zander']);
  const both = await club.start(['Yrsa Quist', 'Zander'], { name: 'Xmas final' });
  const plain = await aLobby(api, {}, 0);
  await plain.join('yrsa quist');
  const withGuest = await club.lobby(['Yrsa Quist']);
  await withGuest.join('Wanda');
  await club.lobby(['Yrsa Quist'], { access: 'private' });
  await api.post(`${both.path}/forks`, {});
  const found = async (query: string) => ids(await api.all(`/v1/games?limit=1&${query}`)).sort();
  for (const query of ['q=QUI', 'player=YRSA%20quist'])
    expect(await found(query)).toEqual(ids([both, plain, withGuest]).sort());
  for (const query of ['q=zan+xmas+yr', 'q=xmas&player=zander']) expect(await found(query)).toEqual([both.id]);
  expect(await found('q=yrsa&player=wanda')).toEqual([withGuest.id]);
  for (const query of ['q=zander+wanda', 'player=yrsa', 'q=zander&status=lobby', 'q=!&player=zander']) {
    expect(await found(query)).toEqual([]);
  }
  await club.forget('Yrsa Quist');
  expect([await found('q=qui'), await found('player=yrsa%20quist')]).toEqual([[plain.id], [plain.id]]);
});

describe('the table', () => {
  /** μ − 3σ after games that are each a list of names from first to last, straight from the library. */
  function ratingsAfter(games: string[][]) {
    const now = {};
    for (const game of games) {
      const teams = game.map((name) => [now[name] ?? rating()]);
      rate(teams, { model: bradleyTerryFull }).forEach(([rated], place) => (now[game[place]] = rated));
    }
    return Object.fromEntries(
      Object.entries<any>(now).map(([name, { mu, sigma }]) => [name, expect.closeTo(mu - 3 * sigma, 2)]),
    );
  }
  const ratings = async (club: HostedClub, query = '') =>
    Object.fromEntries((await club.table(query)).map(({ name, rating }) => [name, rating]));

  /** Both throw the same, and so end with the same wealth. */
  async function aDraw(club: HostedClub, players: string[], options = {}) {
    const game = await club.underWay(players, { chance: 'table', ...options });
    await game.endTurn();
    await game.roll([1]);
    await game.send('host', { type: 'finish' });
  }

  it('rates in the order of finishing, by season too, and is the same after a rebuild', async () => {
    const club = await aClub(api);
    const slow = await club.underWay(['Carl', 'Åse']);
    await club.play(['Åse', 'Bo', 'Carl'], { season: 'Spring' });
    await club.play(['Åse', 'Bo'], { season: 'Spring', access: 'private' });
    await club.table();
    await slow.send(2, { type: 'resign' });
    await (await club.lobby(['Åse', 'Bo'])).send('host', { type: 'cancel' });

    const spring = [
      ['Åse', 'Bo', 'Carl'],
      ['Åse', 'Bo'],
    ];
    expect(await ratings(club)).toEqual(ratingsAfter([...spring, ['Carl', 'Åse']]));
    expect(await ratings(club, '?season=Spring')).toEqual(ratingsAfter(spring));
    const table = await club.table('?limit=1');
    expect(table.map(({ rating }) => rating)).toEqual(table.map(({ rating }) => rating).sort((a, b) => b - a));
    expect(Object.fromEntries(table.map((line) => [line.name, [line.games, line.wins, line.meanRank]]))).toEqual({
      Åse: [3, 2, 1.33],
      Bo: [2, 0, 2],
      Carl: [2, 1, 2],
    });

    await api.prisma.clubTableRow.updateMany({ where: { clubId: club.id }, data: { wins: 99 } });
    await api.prisma.clubResult.deleteMany({ where: { gameId: slow.id } });
    for (const { id } of await club.all('/games'))
      expectStatus(await api.post('/v1/admin/rebuild', { game: id }, admin), 200);
    expect(await club.table()).toEqual(table);
  });

  it('takes back an end that is undone, and a game that is purged', async () => {
    const club = await aClub(api);
    const undone = await club.play(['Åse', 'Bo'], { chance: 'table' });
    const purged = await club.play(['Bo', 'Carl']);
    await club.play(['Carl', 'Bo']);
    await club.table();
    await undone.send('host', { type: 'undo' });
    expect(await ratings(club)).toEqual(
      ratingsAfter([
        ['Bo', 'Carl'],
        ['Carl', 'Bo'],
      ]),
    );
    await undone.endTurn();
    await undone.roll([1]);
    await undone.send(1, { type: 'resign' });
    await api.delete(`/v1/admin/games/${purged.id}`, admin);
    expect(await ratings(club)).toEqual(
      ratingsAfter([
        ['Carl', 'Bo'],
        ['Bo', 'Åse'],
      ]),
    );
    expect(ids(await club.all('/games'))).not.toContain(purged.id);
  });

  it('counts many results in parts, and one that commits late in its place', async () => {
    const club = await aClub(api);
    const order = (number: number) => (number % 7 < 3 ? ['Åse', 'Bo'] : number % 2 ? ['Bo', 'Carl'] : ['Carl', 'Åse']);
    const result = (number: number) => ({
      gameId: randomUUID(),
      clubId: club.id,
      place: String(1000 + number),
      members: order(number).map((name, at) => ({ member: club.members[name].id, rank: at + 1, won: !at, wealth: 1 })),
    });
    const numbers = [...Array(450).keys()];
    await api.prisma.clubResult.createMany({ data: numbers.filter((number) => number !== 30).map(result) });
    await club.table();
    await api.prisma.clubResult.create({ data: result(30) });
    const [table] = await Promise.all([club.table(), club.table()]);
    expect(table.reduce((sum, { games }) => sum + games, 0)).toBe(900);
    expect(await ratings(club)).toEqual(ratingsAfter(numbers.map(order)));
  });

  it('is given while a rebuild changes the results faster than they are counted', async () => {
    const club = await aClub(api);
    const order = (number: number) => (number % 3 ? ['Åse', 'Bo'] : ['Carl', 'Åse']);
    const numbers = [...Array(450).keys()];
    const data = numbers.map((number) => ({
      gameId: randomUUID(),
      clubId: club.id,
      place: String(1000 + number),
      members: order(number).map((name, at) => ({ member: club.members[name].id, rank: at + 1, won: !at, wealth: 1 })),
    }));
    await api.prisma.clubResult.createMany({ data });
    const workload = api.service.app.get(WorkloadService);
    const step = workload.step.bind(workload);
    const rebuilding = jest.spyOn(workload, 'step').mockImplementation(async (caller, work) => {
      await api.prisma.clubResult.update({ where: { gameId: data[0].gameId }, data: data[0] });
      return step(caller, work);
    });
    const [counted, table] = [await ratings(club), await club.table('?limit=2')];
    rebuilding.mockRestore();
    expect(counted).toEqual(ratingsAfter(numbers.map(order)));
    expect(await club.table()).toEqual(table);
  });

  describeOnPostgres('on a read-only database', () => {
    it('has the games that ended since it was last read', async () => {
      const own = await new Api({ FINANS_LOG_LEVEL: 'silent' }).start();
      const url = own.database.env.DATABASE_URL;
      try {
        const club = await aClub(own);
        await club.play(['Åse', 'Bo'], { season: 'Spring' });
        await club.table();
        await club.play(['Carl', 'Åse'], { season: 'Spring' });
        await club.play(['Bo', 'Carl']);
        await runSql(
          url,
          `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET default_transaction_read_only = on;
           SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()`,
        );
        await eventually(async () => (await own.get('/health/ready')).status === 503 && (await club.get('')).ok);
        const spring = [
          ['Åse', 'Bo'],
          ['Carl', 'Åse'],
        ];
        expect(await ratings(club, '?season=Spring&limit=1')).toEqual(ratingsAfter(spring));
        expect(await ratings(club)).toEqual(ratingsAfter([...spring, ['Bo', 'Carl']]));
        expect((await club.get('/table?format=csv')).text.trim().split('\r\n')).toHaveLength(4);
        expect(await own.prisma.clubTableChange.count()).toBe(2);
      } finally {
        await own.service.stop();
        await own.database.drop();
      }
    });
  });

  it('takes a tie as a draw and a win for both, and rates nobody against a guest', async () => {
    const club = await aClub(api);
    const rules = { startingCash: 7000 };
    await aDraw(club, ['Åse', 'Bo'], { rules });
    const game = await club.lobby(['Carl'], { chance: 'table', rules });
    await game.join('Guest');
    await game.send('host', { type: 'start' });
    await game.roll([1]);
    await game.send(2, { type: 'resign' });

    const table = await club.table();
    expect(table).toMatchObject(Array(3).fill({ games: 1, wins: 1, meanRank: 1, wealth: 7000 }));
    // A draw between equals leaves μ at 25, and makes σ smaller.
    expect(table[0].rating).toBeGreaterThan(0);
    expect(table.slice(1)).toMatchObject([{ rating: table[0].rating }, { name: 'Carl', rating: 0 }]);
  });

  it('is a file for a spreadsheet, in pages if it is long', async () => {
    const club = await aClub(api, {}, ['=1;1']);
    const { id } = club.members['=1;1'];
    const row = { clubId: club.id, season: '', games: 2, wins: 1, ranks: 3, wealth: -5, mu: 0, sigma: 0 };
    await api.prisma.clubTableRow.create({ data: { ...row, memberId: id, rating: 2.35 } });
    expect((await club.get('/table?lang=da', { headers: { accept: 'text/csv' } })).text).toBe(
      `\ufeffmember;name;games;wins;meanRank;wealth;rating;place\r\n${id};"'=1;1";2;1;1,5;-5;2,35;1\r\n`,
    );
    const others = Array.from({ length: 1100 }, () => ({ ...row, memberId: randomUUID(), rating: -0.33 }));
    await api.prisma.clubTableRow.createMany({ data: others });
    const lines = (await club.get('/table?format=csv')).text.trim().split('\r\n');
    expect([lines.length, new Set(lines).size]).toEqual([1102, 1102]);
    expect(lines.filter((line) => line.endsWith(',2'))).toHaveLength(1100);
    for (const route of ['/table', '/members', '/games'])
      expect((await club.get(`${route}?after=x_y`)).status).toBe(400);
  });

  it('has a member’s record against each opponent', async () => {
    const club = await aClub(api);
    await club.play(['Åse', 'Bo', 'Carl'], { season: 'Spring' });
    await club.play(['Bo', 'Åse']);
    await club.play(['Bo', 'Åse']);
    await aDraw(club, ['Bo', 'Carl']);
    await club.start(['Bo', 'Carl']);
    const record = async (query = '') => (await club.get(`/members/${club.members.Bo.id}${query}`)).body.opponents;
    expect(await record()).toEqual([
      { member: club.members.Åse.id, name: 'Åse', games: 3, wins: 2, losses: 1, ties: 0 },
      { member: club.members.Carl.id, name: 'Carl', games: 2, wins: 1, losses: 0, ties: 1 },
    ]);
    expect(await record('?season=Spring')).toMatchObject([{ games: 1 }, { games: 1 }]);
  });
});
