import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { backUp } from '../../../src/backup/back-up.js';
import { restore } from '../../../src/backup/restore.js';
import { standard } from '../../../src/domain/edition/standard/index.js';
import { Board, decide, fold } from '../../../src/domain/index.js';
import { EventStore } from '../../../src/event-store/event-store.js';
import { chain } from '../../../src/log/hash-chain.js';
import { SeededChance } from '../../../src/log/seeds.js';
import { GAME_TABLES } from '../../../src/database/tables.js';
import { RegisterRepository } from '../../../src/modules/register/register.repository.js';
import { aClub } from '../../support/hosted-club.js';
import { aLobby, aStartedGame, HostedGame } from '../../support/hosted-game.js';
import { ADMIN_TOKEN, aService, eventually, expectStatus } from '../../support/service.js';
import { PRIVATE_KEY, PUBLIC_KEY } from '../../support/exports.js';
import { entryHash, isConsistent, isIncluded, opened } from '../../support/register-verifier.js';
import { surveyed, verified } from '../../support/verified.js';
import { sha256 } from '../../support/verifier.js';

// The tests share one register, and go from an honest server to a dishonest one.

const api = aService({ FINANS_SIGNING_KEY: PRIVATE_KEY });
const folder = mkdtempSync(join(tmpdir(), 'finans-register-'));
process.env.XDG_CACHE_HOME = join(folder, 'cache');
afterAll(() => rmSync(folder, { recursive: true }));

const read = async (route: string) => expectStatus(await api.get(`/v1/register/${route}`), 200);
const note = async () => (await read('checkpoint')).text;
const entriesOf = async ({ id }) => (await read(`entries?gameHash=${sha256(id)}`)).body.items.map(({ entry }) => entry);
const purge = async ({ id }) => expectStatus(await api.delete(`/v1/admin/games/${id}`, { token: ADMIN_TOKEN }), 204);
const dropQuietly = ({ id }) => api.service.app.get(EventStore).purge(id, GAME_TABLES);
const resultOf = (report, { id }) => report.games.find(({ gameHash }) => gameHash === sha256(id));

async function aFinishedGame(options = {}) {
  const game = await aStartedGame(api, options);
  await game.send(2, { type: 'resign' });
  return game;
}

async function savedNote() {
  const file = join(mkdtempSync(join(folder, 'note-')), 'checkpoint');
  writeFileSync(file, await note());
  return file;
}

/** Runs the test against a proxy on loopback. It passes on each request that `meddle` does not answer. */
async function throughProxy(meddle, test) {
  const proxy = createServer(async ({ url, headers: { authorization } }, response) => {
    const own = await meddle(url);
    const real = own ? null : await fetch(api.url + url, { headers: authorization ? { authorization } : {} });
    response.writeHead(own?.status ?? real!.status, own?.headers).end(own ? own.body : await real!.text());
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  await test(`http://127.0.0.1:${(proxy.address() as { port: number }).port}`).finally(() => proxy.close());
}

const games = {} as Record<'won' | 'private' | 'purged' | 'playing' | 'table', HostedGame>;

describe('the register', () => {
  it('signs the empty tree', async () => {
    expect(opened(await note(), PUBLIC_KEY)).toMatchObject({ size: 0, root: sha256('') });
  });

  it('enters a game when it opens and when it ends, whether or not anybody asks', async () => {
    const { id } = (games.won = await aFinishedGame());
    await eventually(async () => (await api.prisma.registerEntry.count()) === 2);
    const log = await games.won.all('/events');
    const entry = (type, { at, version, hash }) => ({ type, gameHash: sha256(id), game: id, at, version, hash });
    expect(await entriesOf(games.won)).toEqual([entry('opened', log[0]), entry('closed', log.at(-1))]);
  });

  it('names a private game by its hash alone, and keeps the entries of a purged one', async () => {
    games.private = await aFinishedGame({ access: 'private' });
    games.purged = await aLobby(api);
    const hidden = new HostedGame(api, (await api.post(`${games.won.path}/forks`, { access: 'private' })).body);
    for (const game of [games.purged, hidden]) await purge(game);
    const told = async (game) => (await entriesOf(game)).map(({ type, game: id }) => `${type} ${id === game.id}`);
    expect(await told(games.private)).toEqual(['opened false', 'closed false']);
    expect(await told(games.purged)).toEqual(['opened true', 'purged true']);
    expect(await told(hidden)).toEqual(['opened false', 'closed false', 'purged false']);
  });

  it('closes a table game again after its end is undone', async () => {
    games.table = await aStartedGame(api, { chance: 'table' });
    const { game: first } = await games.table.send('host', { type: 'finish' });
    await games.table.send('host', { type: 'undo' });
    expect(resultOf(await surveyed(api.url), games.table).outcome).toBe('unfinished');
    const { game: second } = await games.table.send('host', { type: 'finish' });
    const versions = (await entriesOf(games.table)).map(({ type, version }) => `${type} ${version}`);
    expect(versions).toEqual(['opened 1', `closed ${first.version}`, `closed ${second.version}`]);
  });

  it('proves each entry, and that it has only grown, to a verifier that is not ours', async () => {
    const earlier = opened(await note(), PUBLIC_KEY)!;
    games.playing = await aStartedGame(api, { turnSeconds: null });
    const head = opened(await note(), PUBLIC_KEY)!;
    const items = await api.all('/v1/register/entries?limit=5');
    expect([earlier.size, head.size, items.length]).toEqual([12, 13, 13]);
    for (const { index, entry } of items) {
      const { hashes } = (await read(`proof?index=${index}&size=13`)).body;
      expect(isIncluded(entryHash(entry), index, head, hashes)).toBe(true);
    }
    expect(isConsistent(earlier, head, (await read('consistency?from=12&to=13')).body.hashes)).toBe(true);
    expect((await read('consistency?from=0&to=13')).body).toEqual({ hashes: [] });
  });

  it.each([
    ['proof?index=13&size=13', 'index'],
    ['proof?index=0&size=14', 'size'],
    ['proof?index=0', 'size'],
    ['consistency?from=3&to=2', 'from'],
    ['consistency?from=1&to=9007199254740991', 'to'],
    [`entries?gameHash=${'g'.repeat(64)}`, 'gameHash'],
  ])('refuses %s, and names %s', async (route, field) => {
    expect(expectStatus(await api.get(`/v1/register/${route}`), 400).body.errors).toMatchObject([{ field }]);
  });
});

describe('finans verify of an honest server', () => {
  const save = join(folder, 'saved');

  it('names every game that it could not prove, and passes', async () => {
    const { status, stdout } = await verified(`${api.url}/v1/`, { key: [PUBLIC_KEY], since: await savedNote() });
    expect(status).toBe(0);
    expect(stdout).toMatch(/^Register finans\/.*: 13 entries.*\npassed +checkpoint\npassed +entries\npassed +since\n/);
    expect(stdout).toMatch(new RegExp(`^private +gameHash ${sha256(games.private.id)}$`, 'm'));
    expect(stdout).toMatch(new RegExp(`^purged +${games.purged.id}$`, 'm'));
    expect(stdout).toMatch(new RegExp(`^unfinished +${games.playing.id}$`, 'm'));
    expect(stdout).toMatch(
      /6 game\(s\), \d+ events: 2 proved, 1 private, 2 purged, 1 unfinished.\nPrivate games .* --club and --token.\nVerdict: incomplete/,
    );
  });

  it('saves a folder that gives the same report offline, and misses a file that is taken from it', async () => {
    const online = await surveyed(api.url, { save });
    const offline = await surveyed(save);
    expect(offline.games).toEqual(expect.arrayContaining(online.games));
    expect([offline.counts, offline.register]).toEqual([online.counts, online.register]);

    const copy = join(folder, 'copy');
    cpSync(save, copy, { recursive: true });
    rmSync(join(copy, 'games', `${games.won.id}.json`));
    expect(resultOf(await surveyed(copy), games.won).outcome).toBe('missing');
    const entries = join(copy, 'register.jsonl');
    writeFileSync(entries, readFileSync(entries, 'utf8').replace('"at":"2', '"at":"1'));
    expect((await surveyed(copy)).register.checks).toMatchObject([{ name: 'entries', status: 'failed' }]);
  });

  it('waits as long as it is told to', async () => {
    const asked: number[] = [];
    const busy = (url) =>
      url.endsWith('checkpoint') &&
      asked.push(performance.now()) === 1 && { status: 429, headers: { 'retry-after': 1 } };
    await throughProxy(busy, async (url) => expect((await surveyed(url)).counts.proved).toBe(2));
    // Its own first pause is a quarter of that, and a slow machine only adds to it.
    expect(asked[1] - asked[0]).toBeGreaterThan(900);
  });

  it.each([
    ['without', {}],
    ['with', { save: join(folder, 'resumed') }],
  ])('resumes %s --save, but only an unfinished run', async (_with, options) => {
    let [exports, isAway] = [0, false];
    const away = (url) => {
      isAway ||= url.endsWith('export') && ++exports === 3;
      return isAway && { status: 503, headers: { 'retry-after': 9999 } };
    };
    await throughProxy(away, async (url) => {
      expect(await verified(url, options)).toMatchObject({ status: 2, stderr: expect.stringContaining('Cannot get') });
      isAway = false;
      const report = await surveyed(url, options);
      expect([exports, report.counts.proved, report.stderr]).toEqual([4, 2, expect.stringContaining('2 game(s)')]);
      await surveyed(url, options);
      expect(exports).toBe(7);
    });
  });

  it('does not take a game that is purged meanwhile for a missing one', async () => {
    const game = await aLobby(api);
    const meanwhile = async (url) => void (url.includes(game.id) && (await purge(game)));
    await throughProxy(meanwhile, async (url) => expect(resultOf(await surveyed(url), game).outcome).toBe('purged'));
  });

  it.each([
    ['a page of HTML', { status: 200, body: '<p>' }, /v1\/keys does not answer as Finans does/],
    ['a redirect', { status: 301, headers: { location: '/elsewhere' } }, /redirects to \/elsewhere/],
  ])('gives 2 and one line for %s', (_name, answer, line) =>
    throughProxy(
      () => answer,
      async (url) =>
        expect(await verified(url)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(line) }),
    ),
  );
});

describe('an operator, who has the database and the key, is caught', () => {
  /** Seat 1 resigns in place of seat 2. The service then serves that log, and signs it. */
  async function changeTheWinner({ id }, log) {
    const kept = log.slice(
      0,
      log.findLastIndex(({ type }) => type === 'command-accepted'),
    );
    const chance = new SeededChance(log.findLast(({ data }) => data.seed).data.seed);
    const context = { board: new Board(standard), actor: 'seat:1', at: log.at(-1).at, chance } as const;
    const { events } = decide(fold(null, kept), { type: 'resign' }, context) as any;
    const data = chain(kept.at(-1).hash, events).map((event) => ({ ...event, hash: Buffer.from(event.hash, 'hex') }));
    await api.prisma.$transaction([
      api.prisma.$executeRaw`SELECT FROM set_config('finans.purging', ${id}, true)`,
      api.prisma.event.deleteMany({ where: { gameId: id, version: { gt: kept.length } } }),
      api.prisma.event.createMany({ data: data.map((event) => ({ ...event, gameId: id })) as any }),
      api.prisma.game.update({ where: { id }, data: { version: data.at(-1)!.version, hash: data.at(-1)!.hash } }),
    ]);
  }

  /** Builds the tree anew, so that the register is as sound in itself as before. */
  async function leaveOutOfRegister({ id }) {
    const entries = (await api.all('/v1/register/entries')).map(({ entry }) => entry);
    await api.prisma.registerEntry.deleteMany();
    await new RegisterRepository(api).append(entries.filter(({ game }) => game !== id));
  }

  it('dropping a game: by its entry', async () => {
    const game = await aFinishedGame();
    await dropQuietly(game);
    const report = await surveyed(api.url);
    expect([report.status, resultOf(report, game)]).toMatchObject([1, { outcome: 'missing', game: game.id }]);
    await leaveOutOfRegister(game);
  });

  it('swapping in another history, which is proved on its own: by the hash in its entry', async () => {
    const [game, save] = [await aFinishedGame(), join(folder, 'swapped')];
    const log = await game.all('/events');
    await surveyed(api.url, { save });
    await changeTheWinner(game, log);
    const report = await surveyed(api.url, { save });
    expect(report.status).toBe(1);
    expect(resultOf(report, game)).toMatchObject({ outcome: 'altered', check: 'register', version: log.length });

    const file = join(save, 'games', `${game.id}.json`);
    expect((await verified(file, { key: [PUBLIC_KEY] })).stdout).toContain('Verdict: proved');
    expect(JSON.parse(readFileSync(`${file}.before`, 'utf8')).events).toEqual(log);

    // A second entry for the new end does not take the first away.
    const { version, hash } = await game.read('/receipt');
    await new RegisterRepository(api).append([{ ...(await entriesOf(game))[1], version, hash }]);
    expect(resultOf(await surveyed(api.url), game).outcome).toBe('altered');
    await purge(game);
  });

  it('keeping a game out of the register: by the list of games', async () => {
    const game = await aFinishedGame();
    await leaveOutOfRegister(game);
    const result = resultOf(await surveyed(api.url), game);
    expect(result).toMatchObject({ outcome: 'altered', detail: expect.stringContaining('no entry') });
    await dropQuietly(game);
  });

  it('rewriting the register to drop a game: by an earlier checkpoint, and by nothing else', async () => {
    const [game, save] = [await aFinishedGame(), join(folder, 'rewritten')];
    await surveyed(api.url, { save });
    const since = await savedNote();
    await dropQuietly(game);
    await leaveOutOfRegister(game);
    const failure = (text) => ({
      status: 1,
      register: { checks: [{ name: 'since', detail: expect.stringMatching(text) }] },
    });
    expect(await surveyed(api.url, { since })).toMatchObject(failure('has shrunk'));
    await aFinishedGame();
    expect(await surveyed(api.url, { since })).toMatchObject(failure('are not those of the earlier checkpoint'));
    expect((await surveyed(api.url)).status).toBe(0);

    // A folder holds the server to its checkpoint unasked, and stays as evidence.
    expect(await surveyed(api.url, { save })).toMatchObject(failure('are not those'));
    expect(resultOf(await surveyed(save), game).outcome).toBe('proved');
  });

  it('changing an entry, but not the tree: by the checkpoint’s root', async () => {
    const { leaf } = await api.prisma.registerEntry.findFirstOrThrow({ where: { index: 1 } });
    const store = (text) => api.prisma.registerEntry.update({ where: { index: 1 }, data: { leaf: text } });
    await store(leaf.replace('closed', 'purged'));
    const { register } = await surveyed(api.url).finally(() => store(leaf));
    expect(register.checks).toMatchObject([{ name: 'entries', status: 'failed' }]);
  });

  it('signing with another key: by --key', async () => {
    const { status, register } = await surveyed(api.url, { key: [sha256('another')] });
    expect([status, register.checks]).toMatchObject([1, [{ name: 'checkpoint', status: 'failed' }]]);
  });

  it('restoring a backup: by a checkpoint from after it, and not by one from before', async () => {
    const [before, backup] = [await savedNote(), join(folder, 'backup')];
    await backUp(api.service.database, backup);
    await aLobby(api);
    const after = await savedNote();
    for (const game of await api.prisma.game.findMany()) await purge(game);
    await restore(api.service.database, backup);
    expect(await note()).toBe(readFileSync(before, 'utf8'));
    expect((await surveyed(api.url, { since: before })).status).toBe(0);
    expect((await surveyed(api.url, { since: after })).register.checks[0].detail).toMatch(/restored to an earlier/);
  });
});

describe('a club', () => {
  it('is named in the entries of a public game, unless it is private', async () => {
    for (const [ofClub, ofGame, isShown] of [
      ['public', 'public', true],
      ['public', 'private', false],
      ['private', 'public', false],
    ]) {
      const club = await aClub(api, { access: ofClub }, []);
      const game = await club.lobby([], { access: ofGame });
      await purge(game);
      const names = (await entriesOf(game)).map((entry) => [entry.clubHash, entry.club]);
      expect(names).toEqual(Array(2).fill([sha256(club.id), isShown ? club.id : undefined]));
    }
  });

  it('is verified alone, with its private games for one who has a token, and one that is dropped is missed', async () => {
    const club = await aClub(api, { access: 'private' }, ['Åse', 'Bo']);
    const [kept, dropped] = [await club.play(['Åse', 'Bo']), await club.play(['Bo', 'Åse'])];
    const options = { club: club.id, token: club.members.Bo.token, save: join(folder, 'club') };
    const outcomes = ({ games: results }) => results.map(({ gameHash, outcome }) => [gameHash, outcome]);
    const told = (last) => [
      [sha256(kept.id), 'proved'],
      [sha256(dropped.id), last],
    ];
    expect(outcomes(await surveyed(api.url, options))).toEqual(told('proved'));
    expect((await surveyed(options.save)).counts.proved).toBe(2);
    expect(await verified(api.url, { club: club.id })).toMatchObject({ status: 2, stdout: '' });
    await dropQuietly(dropped);
    expect(outcomes(await surveyed(api.url, options))).toEqual(told('missing'));
  });
});

describe('a private club that goes on while it is verified', () => {
  let club, first;
  beforeEach(async () => {
    club = await aClub(api, { access: 'private' }, ['Åse', 'Bo']);
    first = await club.play(['Åse', 'Bo']);
  });

  /** Does each act once, in turn, just before the next request whose URL has the act's text. */
  async function verifiedDuring(acts: [string, () => Promise<unknown>][], options = {}) {
    let run;
    const meddle = async (url) => void (acts[0] && url.includes(acts[0][0]) && (await acts.shift()![1]()));
    await throughProxy(meddle, async (url) => {
      run = await verified(url, { club: club.id, token: club.members.Bo.token, json: true, ...options });
    });
    expect(acts).toEqual([]);
    return run;
  }
  const outcomesIn = ({ status, stdout }) => [status, ...JSON.parse(stdout).games.map(({ outcome }) => outcome)];
  const playAnother = () => club.play(['Bo', 'Åse']);

  it('has a game proved that is played between the list and the checkpoint, also offline', async () => {
    const save = join(folder, 'meanwhile');
    expect(outcomesIn(await verifiedDuring([['checkpoint', playAnother]], { save }))).toEqual([0, 'proved', 'proved']);
    expect(outcomesIn(await verified(save, { json: true }))).toEqual([0, 'proved', 'proved']);
  });

  it.each(['/seasons', '/table', '/members'])(
    'has its tables proved if a game ends before %s is read',
    async (route) => {
      const save = join(folder, route);
      const run = await verifiedDuring([[route, playAnother]], { save });
      for (const { stdout } of [run, await verified(save, { json: true })]) {
        expect(JSON.parse(stdout)).toMatchObject({ verdict: 'proved', counts: { proved: 2 } });
      }
    },
  );

  it('has its tables proved if a result is struck after they are read', async () => {
    const run = await verifiedDuring([['/members', () => api.delete(`${club.path}/results/${first.id}`, club)]]);
    expect(JSON.parse(run.stdout)).toMatchObject({
      verdict: 'proved',
      notes: expect.arrayContaining([expect.objectContaining({ kind: 'struck' })]),
    });
  });

  it('has a game called purged that goes before its id is known', async () => {
    let brief;
    const run = await verifiedDuring([
      ['checkpoint', async () => (brief = await playAnother())],
      ['/games?', () => purge(brief)],
    ]);
    expect(outcomesIn(run)).toEqual([0, 'proved', 'purged']);
  });

  it('has a game proved that comes with the entries that explain a purge', async () => {
    const run = await verifiedDuring([['export', () => purge(first).then(playAnother)]]);
    expect(outcomesIn(run)).toEqual([0, 'purged', 'proved']);
  });

  it('has a game proved that ends after the first checkpoint', async () => {
    const lobby = await club.lobby(['Åse', 'Bo']);
    const run = await verifiedDuring([['export', () => lobby.send('host', { type: 'cancel' })]]);
    expect(outcomesIn(run)).toEqual([0, 'proved', 'proved']);
  });

  it('gets no verdict if the auditor’s token dies', async () => {
    const run = await verifiedDuring([['export', () => club.forget('Bo')]]);
    expect(run).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining('Cannot get') });
  });
});

it('enters games that are older than itself, and hides a private fork of a public one', async () => {
  const game = await aStartedGame(api);
  const fork = (await api.post(`${game.path}/forks`, { access: 'private' })).body.game;
  await note();
  await api.prisma.registerEntry.deleteMany();
  await api.prisma.$executeRaw`SELECT FROM announce_earlier_games()`;
  const entries = [...(await entriesOf(game)), ...(await entriesOf(fork))];
  expect(entries.map((entry) => [entry.game, entry.beforeRegister])).toEqual([
    [game.id, true],
    [undefined, true],
  ]);
});
