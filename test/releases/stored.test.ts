import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { later } from '../support/clean-up.js';
import { verified } from '../support/verified.js';
import { sha256 } from '../support/verifier.js';
import { loadConfig } from '../../src/config/config.js';
import { openDatabase } from '../../src/database/database.js';
import { loadExport } from '../../src/engine/index.js';
import { aDatabase, describeOnEmbedded, type TestDatabase } from '../support/database.js';
import { runFinans } from '../support/processes.js';
import { Api, eventually, expectStatus } from '../support/service.js';
import { answerBreaks, headBreaks, valueBreaks } from './compare-answers.js';
import {
  AFTER_THE_LOBBY,
  isForItsDate,
  asInRelease,
  droppedRematch,
  hasLostKey,
  isWithdrawn,
  withoutRestore,
} from './corrections.js';
import { send, SETTINGS } from './exchange.js';
import { RELEASES, type Exchange, type Release } from './releases.js';
import { COLUMNS_SQL, metrics } from './surface.js';

function unpacked(release: Release, archive: string) {
  const folder = mkdtempSync(join(tmpdir(), 'finans-test-'));
  execFileSync('tar', ['-x', '-m', '-f', '-', '-C', folder], { input: release.read(archive) });
  return folder;
}

async function itsDataDirectory(release: Release): Promise<TestDatabase> {
  const folder = unpacked(release, 'data.tar.br');
  return { env: { FINANS_DATA_DIR: folder }, drop: async () => rmSync(folder, { recursive: true, force: true }) };
}

async function itsBackup(release: Release) {
  const database = await aDatabase();
  expect(await runFinans(['restore', release.path('finans.backup')], database.env)).toMatchObject({ status: 0 });
  // A new seed would move the games on from what was recorded. The one that is given time moves on anyway.
  const { prisma, close } = await openDatabase(loadConfig(database.env));
  const { overdue, lobby } = release.json('games.json');
  await prisma.seed.updateMany({ where: { gameId: { not: overdue.id } }, data: { spent: false } });
  // So they are not due for one.
  await prisma.game.updateMany({ where: { id: { not: overdue.id } }, data: { dueAt: null } });
  await prisma.game.update({ where: { id: lobby.id }, data: { dueAt: new Date(AFTER_THE_LOBBY) } });
  // Nor is news of the restore to be sent to the recorded address.
  await prisma.$executeRaw`UPDATE webhooks SET position = latest`.finally(close);
  return database;
}

/** Gives each request the ids and tokens that stand in for the recorded ones. */
class StandIns {
  private readonly known = new Map<string, string>();
  private readonly pattern = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|\b[a-z]+_[\w-]{32}/gi;

  learn(old: any, now: any) {
    const secrets = (body: any) => [
      ...[body?.game?.id, body?.token, body?.hostToken, body?.inviteToken, body?.watchToken],
      ...[body?.club?.id, body?.clubToken, body?.member?.id, body?.webhook?.id],
      ...(body?.seats ?? []).map((seat: any) => seat.token),
    ];
    secrets(old).forEach((secret, index) => secret && this.known.set(secret, secrets(now)[index]));
  }

  in(text: string) {
    return text.replace(this.pattern, (found) => this.known.get(found) ?? found);
  }

  request({ method, path, headers, body }: Exchange['request']) {
    const sent = JSON.parse(this.in(JSON.stringify(headers)));
    if (sent['idempotency-key']) {
      sent['idempotency-key'] = sent['idempotency-key'].replace(/[\da-f]{8}(?=-)/i, randomUUID().slice(0, 8));
    }
    // Any other body that holds an id is an export, which must stay as it was signed.
    return {
      method,
      path: this.in(path),
      headers: sent,
      body: body && path.startsWith('/v1/clubs') ? this.in(body) : body,
    };
  }
}

function opens(release: Release, stored: (release: Release) => Promise<TestDatabase>) {
  const { reads, writes, rows } = release.json('exchanges.json.br') as {
    reads: Exchange[];
    writes: Exchange[];
    rows: object;
  };
  const games = release.json('games.json');
  const api = new Api(SETTINGS);
  const about =
    ({ method, path }: Exchange['request']) =>
    (line: string) =>
      `${method} ${path}: ${line}`;
  const command = async (game: any, token: string, body: object) =>
    expectStatus(await api.post(`${game.path}/commands`, body, { token }), 200).body;

  beforeAll(async () => api.start(await stored(release)));
  afterAll(async () => {
    await api.service.stop();
    await api.database.drop();
  });

  it('answers every read as the release did', async () => {
    const breaks = [];
    for (const read of reads) {
      const answer = asInRelease(release, read, await send(api.url, read.request));
      const now = stored === itsBackup ? withoutRestore(read, answer) : answer;
      for (const difference of answerBreaks(read.answer, now).slice(0, 3)) {
        const rematch = droppedRematch(difference);
        const lobby = rematch && (await send(api.url, { ...read.request, path: `/v1/games/${rematch}` }));
        if (!lobby || lobby.body.status !== 'cancelled') breaks.push(about(read.request)(difference));
      }
    }
    expect(breaks).toEqual([]);
  });

  (stored === itsBackup ? it : it.skip)('gives an unfinished game a new seed', async () => {
    const { path, hostToken: token } = games.overdue;
    await eventually(async () => (await api.all(`${path}/events?type=seed-replaced`, { token })).length === 1);
    expect((await api.get(`${path}/audit`, { token })).body.ok).toBe(true);
  });

  // A later release has entries of its own, which are among its reads.
  const beforeRegister = release.name === 'release-0.1.0' ? it : it.skip;
  beforeRegister('has entered each game in the register once, as it stood, and marked it', async () => {
    const entries = (await api.all('/v1/register/entries')).map(({ entry }) => entry);
    // Its lobby is being given time.
    const { overdue: _, ...still } = games;
    for (const { id, path, hostToken: token } of Object.values<any>(still)) {
      const { version, hash, status } = (await api.get(`${path}/receipt`, { token })).body;
      const game = (await api.get(path, { token })).body.access === 'private' ? undefined : id;
      const types = ['finished', 'cancelled'].includes(status) ? ['opened', 'closed'] : ['opened'];
      const pinned = { gameHash: sha256(id), game, version, hash, at: expect.any(String), beforeRegister: true };
      expect(entries.filter(({ gameHash }) => gameHash === sha256(id))).toEqual(
        types.map((type) => ({ type, ...pinned })),
      );
    }
  });

  it('has the columns and the rows of the projection tables', async () => {
    const columns: any[] = await api.prisma.$queryRawUnsafe(COLUMNS_SQL);
    expect(columns.map(({ line }) => line)).toEqual(expect.arrayContaining(release.json('surface.json').columns));
    for (const [table, old] of Object.entries(rows)) {
      const sql = `SELECT to_jsonb(t) AS row FROM ${table} t WHERE game_id <> '${games.overdue.id}'`;
      const found: any[] = await api.prisma.$queryRawUnsafe(sql);
      // A time is written in the server's zone.
      const cell = (row: any, name: string) => (name.endsWith('_at') && row[name] ? Date.parse(row[name]) : row[name]);
      const lines = (all: any[]) =>
        all.map((row) => JSON.stringify(Object.keys(old[0]).map((name) => cell(row, name)))).sort();
      expect(valueBreaks(lines(old), lines(found.map(({ row }) => row)), table)).toEqual([]);
    }
  });

  it('has no new column in the ledger that makes a join with a released table ambiguous', async () => {
    const sql = `SELECT at, amount, square, share FROM ledger JOIN events USING (game_id, version)
      JOIN deeds USING (game_id) JOIN shares USING (game_id) LIMIT 1`;
    expect(await api.prisma.$queryRawUnsafe(sql)).toHaveLength(1);
  });

  it('answers the repeat of a request with its first answer', async () => {
    const keyed = writes.filter(({ request, answer }) => request.headers['idempotency-key'] && answer.status < 300);
    const breaks = [];
    for (const { request, answer } of keyed.filter(({ request }) => !hasLostKey(release, request))) {
      const repeat = { ...answer, headers: { ...answer.headers, 'idempotent-replayed': 'true' } };
      breaks.push(
        ...answerBreaks(repeat, await send(api.url, request))
          .slice(0, 3)
          .map(about(request)),
      );
    }
    expect(keyed).not.toEqual([]);
    expect(breaks).toEqual([]);
  });

  // The recording's heartbeat is in the far future. Release 0.1.0 has none, and its latest event so far is this lobby's.
  beforeRegister('gives a lobby the time back since the release was last known to run', async () => {
    const { path, hostToken: token } = games.overdue;
    await eventually(async () => (await api.all(`${path}/events?type=time-given`, { token })).length > 0);
    const { status, endsAt } = (await api.get(path, { token })).body;
    expect([status, Date.parse(endsAt) > Date.now()]).toEqual(['lobby', true]);
  });

  const withHeartbeat = release.name === 'release-0.1.0' ? it.skip : it;
  withHeartbeat('cancels the lobby whose time ran out meanwhile', async () => {
    const { path, hostToken } = games.overdue;
    const status = async () => (await api.get(path, { token: hostToken })).body.status;
    await eventually(async () => (await status()) !== 'lobby');
    expect(await status()).toBe('cancelled');
  });

  it('plays on with the old tokens', async () => {
    const { lobby, table } = games;
    expectStatus(await api.post(`${lobby.path}/players`, { name: 'Dorte' }, { token: lobby.inviteToken }), 201);
    await command(lobby, lobby.hostToken, { type: 'start' });
    await command(table, table.hostToken, { type: 'undo' });
    for (const name of ['lobby', 'running', 'table', 'tableFork', 'fork', 'private', 'oddNames', 'oddNamesImported']) {
      const game = games[name];
      const { awaiting, version } = (await api.get(game.path, { token: game.watchToken })).body;
      const token = game.seats[awaiting.seat];
      const [action] = (await api.get(`${game.path}/actions`, { token })).body.actions;
      expect((await command(game, token, action.command)).game.version).toBeGreaterThan(version);
    }
  });

  it('finds every log in order, loads it in the engine, and imports it', async () => {
    for (const [name, { path, hostToken: token }] of Object.entries<any>(games)) {
      const { checks } = expectStatus(await api.get(`${path}/audit`, { token }), 200).body;
      expect(checks.length).toBeGreaterThan(0);
      expect({ [name]: checks.filter((check: any) => check.status === 'failed' && !isForItsDate(check)) }).toEqual({
        [name]: [],
      });
      const { body: file } = await api.get(`${path}/export`, { token });
      expect(loadExport(file).state).toMatchObject({ version: file.receipt.version, status: file.receipt.status });
      // It was opened in the far future, and no server imports such a log.
      if (name === 'lobby') continue;
      expectStatus(await api.post('/v1/imports', file), 201);
    }
  });

  return { api, writes, about };
}

it.each(RELEASES.filter((release) => existsSync(release.path('season.tar.br'))))(
  'verifies the audit that $name saved, with the same report',
  async (release) => {
    const folder = unpacked(release, 'season.tar.br');
    const clock = jest.spyOn(Date, 'now').mockReturnValue(AFTER_THE_LOBBY);
    later(() => (clock.mockRestore(), rmSync(folder, { recursive: true })));
    const { status, stdout } = await verified(folder, { json: true });
    expect([status, ...valueBreaks(release.json('season.json.br'), JSON.parse(stdout))]).toEqual([0]);
  },
);

describe.each(RELEASES)('$name', (release) => {
  describeOnEmbedded('its data directory', () => void opens(release, itsDataDirectory));

  describe('its backup', () => {
    const { api, writes, about } = opens(release, itsBackup);

    it('takes every request that the release took, and refuses with the same codes', async () => {
      const standIns = new StandIns();
      for (const { request, answer } of writes.filter(({ request }) => !isWithdrawn(request))) {
        const now = await send(api.url, standIns.request(request));
        standIns.learn(answer.body, now.body);
        const expected = JSON.parse(standIns.in(JSON.stringify(answer)));
        const breaks = [...headBreaks(expected, now), ...valueBreaks(answer.body.code, now.body.code, 'code')];
        expect(breaks.map(about(request)).map((line) => `${line} for ${request.body?.slice(0, 200)}`)).toEqual([]);
      }
    });

    it('has every metric', async () => {
      const found = metrics((await api.get('/metrics')).text);
      expect(found).toEqual(expect.arrayContaining(release.json('surface.json').metrics));
    });
  });
});
