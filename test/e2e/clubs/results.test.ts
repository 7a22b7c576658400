import { randomUUID } from 'node:crypto';
import { RULES_VERSION } from '../../../src/domain/index.js';
import { describeOnPostgres } from '../../support/database.js';
import { aClub, type HostedClub } from '../../support/hosted-club.js';
import { aLobby, HostedGame } from '../../support/hosted-game.js';
import { join, names, you } from '../../support/in-a-club.js';
import { ADMIN_TOKEN, Api, aService, expectStatus } from '../../support/service.js';
import { sha256 } from '../../support/verifier.js';

const api = aService();

const rebuild = async ({ id }: HostedGame) =>
  expectStatus(await api.post('/v1/admin/rebuild', { game: id }, { token: ADMIN_TOKEN }), 200);
const entriesOf = async ({ id }: HostedGame) =>
  (await api.all(`/v1/register/entries?gameHash=${sha256(id)}`)).map(({ entry }) => entry);
const opened = (answer) => new HostedGame(api, expectStatus(answer, 201).body);
const rematch = (game: HostedGame, token: string, body = {}) => api.post(`${game.path}/rematch`, body, { token });
const strike = (club: HostedClub, id: string, token = club.token) =>
  api.delete(`${club.path}/results/${id}`, { token });
const results = async (club: HostedClub) => (await club.get('/table')).body.results;

describe('a rated game', () => {
  it('is what the club token opens unless it says otherwise, and the register pins that and the season', async () => {
    const club = await aClub(api, { access: 'public' });
    const rated = await club.play(['Åse', 'Bo'], { season: 'Spring' });
    const friendly = await club.play(['Bo', 'Carl'], { rated: false });
    expect(await club.all('/games')).toMatchObject([
      { rated: false, struck: false, season: null },
      { rated: true, struck: false, season: 'Spring' },
    ]);
    expect((await api.get('/v1/games?limit=2&format=csv')).text).toMatch(
      /,rated,struck,seats\r\n.*,false,false,\r\n.*,true,false,\r\n$/,
    );
    expect((await (await aLobby(api)).read()).rated).toBe(false);
    expect(names(await club.table())).toEqual(['Åse', 'Bo']);
    const pinned = async (game: HostedGame) => (await entriesOf(game)).map((entry) => [entry.rated, entry.seasonHash]);
    const closed = [undefined, undefined];
    expect(await pinned(rated)).toEqual([[true, sha256(`${club.id}\n${rated.id}\nSpring`)], closed]);
    expect(await pinned(friendly)).toEqual([[false, sha256(`${club.id}\n${friendly.id}\n`)], closed]);
  });

  it('does not count if the banker resigns a seat before any move', async () => {
    const club = await aClub(api);
    const game = await club.start(['Åse', 'Bo'], { chance: 'table' });
    await game.send('host', { type: 'resign', seat: 2 });
    expect(await club.table()).toEqual([]);
    await rebuild(game);
    expect((await club.get('/table')).body).toEqual({ items: [], next: null, through: null, results: 0 });
  });
});

describe('a member’s own game', () => {
  it('is unrated, seats its creator, and has tokens that die with the member', async () => {
    const club = await aClub(api, { access: 'private' });
    const { Åse } = club.members;
    const game = opened(await club.post('/games', {}, Åse));
    expect(await game.read()).toMatchObject({ rated: false, access: 'private', players: [{ member: Åse.id }] });
    const roles = () =>
      Promise.all([game.hostToken, game.inviteToken, game.watchToken].map((token) => you(game, token)));
    expect(await roles()).toEqual(['host', 'invite', 'watch']);
    await club.forget('Åse');
    expect(await roles()).toEqual([404, 404, 404]);
  });

  it.each([
    ['private', 'public'],
    ['public', 'open'],
  ])('of a %s club is refused if it is %s, rated or seats another, or the token is dead', async (ofClub, access) => {
    const club = await aClub(api, { access: ofClub });
    const { Åse, Bo } = club.members;
    for (const wanted of [{ access }, { rated: true }, { members: [Åse.id, Bo.id] }]) {
      expect((await club.post('/games', wanted, Åse)).body.code).toBe('forbidden');
    }
    const watch = (await club.post('/tokens', { member: Bo.id, role: 'watch' }, Bo)).body;
    expect((await club.post('/games', {}, watch)).status).toBe(403);
    await club.post('/tokens', { member: Åse.id });
    expect((await club.post('/games', {}, Åse)).status).toBe(ofClub === 'private' ? 404 : 401);
    expect(await club.all('/games')).toEqual([]);
  });
});

describe('a rematch', () => {
  it('is rated only for the club token, and has the newest rules', async () => {
    const club = await aClub(api);
    const played = (options = {}) => club.play(['Åse', 'Bo'], { rulesVersion: 1, ...options });
    const byClub = async (options = {}, body = {}) =>
      (await rematch(await played(options), club.token, body)).body.game;
    expect(await byClub()).toMatchObject({ rated: true, rulesVersion: RULES_VERSION });
    expect((await byClub({}, { rated: false })).rated).toBe(false);
    expect((await byClub({ rated: false })).rated).toBe(false);
    expect((await byClub({ rated: false }, { rated: true })).rated).toBe(true);

    const game: any = await played();
    for (const token of [club.members.Bo.token, game.opened.hostToken]) {
      expect((await rematch(game, token, { rated: true })).status).toBe(403);
    }
    expect((await rematch(game, game.opened.hostToken)).body.game.rated).toBe(false);
  });

  it('wins a member nothing, against a dummy or as the banker', async () => {
    const club = await aClub(api);
    const { Åse, Bo } = club.members;
    let game: HostedGame = await club.play(['Åse', 'Bo'], { chance: 'table' });
    const table = await club.table();
    for (const seatOpponent of [() => game.join('Dummy'), () => join(game, Åse.token)]) {
      game = opened(await rematch(game, Bo.token));
      game.tokens[1] = (await join(game, Bo.token)).body.token;
      await seatOpponent();
      await game.send('host', { type: 'start' });
      await game.roll([1]);
      expect((await game.send('host', { type: 'resign', seat: 2 })).game).toMatchObject({
        status: 'finished',
        rated: false,
      });
    }
    expect(await club.table()).toEqual(table);
  });
});

describe('a strike', () => {
  it('removes a result for good, and enters the register once', async () => {
    const club = await aClub(api);
    const game = await club.play(['Åse', 'Bo'], { chance: 'table', season: 'Spring' });
    const kept = await club.play(['Carl', 'Bo'], { season: 'Spring' });
    const { etag } = (await api.get(game.path, club)).headers;
    expect(await results(club)).toBe(2);

    for (let time = 0; time < 2; time++) expectStatus(await strike(club, game.id), 204);
    expect((await api.get(game.path, { token: club.token, headers: { 'if-none-match': etag } })).body.struck).toBe(
      true,
    );
    const left = { through: `${(await kept.read()).endedAt} ${sha256(kept.id).slice(0, 16)}`, results: 1 };
    const { body: table } = await club.get('/table?season=Spring');
    expect(table).toMatchObject({ ...left, items: [{ name: 'Carl' }, { name: 'Bo', games: 1 }] });
    expect((await club.get(`/members/${club.members.Åse.id}`)).body.opponents).toEqual([]);

    await game.send('host', { type: 'undo' });
    expect((await game.send(2, { type: 'resign' })).game.struck).toBe(true);
    expect((await club.get('/table')).body).toEqual(table);
    await rebuild(game);
    expect((await club.get('/table')).body).toEqual(table);
    const entries = await entriesOf(game);
    expect(entries.map(({ type }) => type)).toEqual(['opened', 'closed', 'struck', 'closed']);
    expect(entries[2]).toEqual({
      ...entries[1],
      type: 'struck',
      at: expect.any(String),
      version: undefined,
      hash: undefined,
    });
  });

  it('needs the club token, and a result of that club', async () => {
    const [club, other] = [await aClub(api), await aClub(api)];
    const theirs = await other.play(['Åse', 'Bo']);
    const games = [theirs, await club.start(['Åse', 'Bo']), await club.play(['Åse', 'Bo'], { rated: false })];
    for (const id of [...games.map((game) => game.id), randomUUID(), 'x']) {
      expect((await strike(club, id)).body.code).toBe('result-not-found');
    }
    expect((await strike(other, theirs.id, other.members.Bo.token)).status).toBe(403);
    expect(await results(other)).toBe(1);
  });

  it('does not happen if its entry cannot be written', async () => {
    const club = await aClub(api);
    const game = await club.play(['Åse', 'Bo']);
    const alter = (how: string) => api.prisma.$executeRawUnsafe(`ALTER TABLE outbox ${how}`);
    await alter(`ADD CONSTRAINT no_entry CHECK (game_id <> '${game.id}') NOT VALID`);
    const { status } = await strike(club, game.id).finally(() => alter('DROP CONSTRAINT no_entry'));
    expect([status >= 500, (await game.read()).struck, await results(club)]).toEqual([true, false, 1]);
  });

  describeOnPostgres('on another instance', () => {
    it('is seen by one that has the game cached', async () => {
      const second = await new Api().start(api.database);
      try {
        const club = await aClub(api);
        const game = await club.play(['Åse', 'Bo'], { chance: 'table' });
        expect((await second.get(game.path, club)).body.struck).toBe(false);
        expectStatus(await strike(club, game.id), 204);
        for (const command of [{ type: 'undo' }, { type: 'resign', seat: 2 }]) {
          expect((await second.post(`${game.path}/commands`, command, club)).body.game.struck).toBe(true);
        }
        expect([(await second.get(game.path, club)).body.struck, await results(club)]).toEqual([true, 0]);
      } finally {
        await second.service.stop();
      }
    });
  });
});

it('shares places between equals on every page, and shows a stranger nothing that is only in private games', async () => {
  const club = await aClub(api, { access: 'public' }, ['Åse', 'Bo', 'Carl', 'Dorte', 'Ejnar', 'Freja']);
  await club.play(['Åse', 'Bo'], { season: 'Spring' });
  await club.play(['Carl', 'Dorte'], { season: 'Spring', access: 'private' });
  await club.play(['Ejnar', 'Freja'], { season: 'Autumn', access: 'private' });
  const stranger = { token: undefined };
  for (const limit of [1, 2, 4, 6]) {
    expect((await club.table(`?limit=${limit}`)).map(({ place }) => place)).toEqual([1, 1, 1, 4, 4, 4]);
  }
  expect((await club.get('/table?format=csv')).text.match(/\w+(?=\r\n)/g)).toEqual(['place', ...'111444']);
  expect(await club.all('/seasons?limit=1')).toEqual([
    { season: 'Autumn', games: 1 },
    { season: 'Spring', games: 2 },
  ]);

  expect(await club.all('/seasons', stranger)).toEqual([{ season: 'Spring', games: 1 }]);
  expect(await club.all('/table?limit=1', stranger)).toMatchObject([
    { name: 'Åse', place: 1 },
    { name: 'Bo', place: 4 },
  ]);
  expect((await club.get('/table?format=csv', stranger)).text.match(/"\p{L}+"/gu)).toEqual(['"Åse"', '"Bo"']);
  expect((await club.get('/table?season=Autumn', stranger)).body).toMatchObject({ through: null, results: 0 });
});
