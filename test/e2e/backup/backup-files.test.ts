import { execFileSync, spawnSync } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import pg from 'pg';
import { backUp } from '../../../src/backup/back-up.js';
import { decode } from '../../../src/backup/format.js';
import { restore } from '../../../src/backup/restore.js';
import { backupCommand, restoreCommand } from '../../../src/cli/backup.js';
import { loadConfig } from '../../../src/config/config.js';
import { openDatabase } from '../../../src/database/database.js';
import { RELEASES } from '../../releases/releases.js';
import { aDatabase } from '../../support/database.js';
import { aLobby } from '../../support/hosted-game.js';
import { aBuild, Finans } from '../../support/processes.js';
import { Api } from '../../support/service.js';

const MIB = 1024 * 1024;
const folder = mkdtempSync(join(tmpdir(), 'finans-backup-'));
const dropLater = [];
afterEach(() => jest.restoreAllMocks());
afterAll(async () => {
  for (const database of dropLater) await database.drop();
  rmSync(folder, { recursive: true });
});

async function anotherDatabase() {
  dropLater.push(await aDatabase());
  return dropLater.at(-1);
}

async function withOpen(database, work, options = {}) {
  const opened = await openDatabase(loadConfig(database.env), options);
  return work(opened).finally(opened.close);
}

const linesIn = (bytes: Buffer) => gunzipSync(bytes).toString().split('\n').slice(0, -1);
const formatIn = (file: string) => JSON.parse(linesIn(readFileSync(file))[0]).finansBackup;

/** A file as the docs describe it. */
function aBackup(format: number, rows: [table: string, row: object][]) {
  const lines = [{ finansBackup: format, at: new Date() }, ...rows.map(([table, row]) => ({ table, row }))];
  const text = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
  const end = JSON.stringify({ end: true, sha256: createHash('sha256').update(text).digest('hex') });
  const file = join(folder, randomUUID());
  writeFileSync(file, gzipSync(`${text}${end}\n`, { level: 1 }));
  return file;
}

describe('large rows', () => {
  it('are restored from format 2, and backed up again whole in fetches of at most 4 MiB', async () => {
    const id = randomUUID();
    // Its characters of two and four bytes lie across the ends of pieces.
    const texts = ['a', 'æ🎲x'.repeat((36 * MIB) / 6), 'b'];
    const event = { game_id: id, type: 'command-completed', at: new Date(), actor: 'host', hash: '\\x01' };
    const old = aBackup(2, [
      ['games', { id, version: 3, due_at: null, hash: '\\x01', background: false, revision: 0 }],
      ...texts.map((text, place): [string, object] => ['events', { ...event, version: place + 1, data: { text } }]),
    ]);
    const file = join(folder, 'large');
    await withOpen(await anotherDatabase(), async (database) => {
      await restore(database, old);
      const query = jest.spyOn(pg.Client.prototype, 'query');
      expect(await backUp(database, file)).toEqual({ games: 1, events: 3 });
      const answers = await Promise.all(query.mock.results.map(({ value }) => value));
      const sizes = answers.map(({ rows = [] }) => rows.reduce((sum, { piece = '' }) => sum + piece.length, 0));
      expect(Math.max(...sizes)).toBe(4 * MIB);
    });
    const events = linesIn(readFileSync(file)).filter((line) => line.startsWith('{"table":"events"'));
    expect(events.map((line, place) => JSON.parse(line).row.data.text === texts[place])).toEqual([true, true, true]);
  });

  it.each([
    ['in place of the heading', '', 'it is not a Finans backup'],
    ['that begins as a row, in place of the heading', '{"table":"events","row":', 'it is not a Finans backup'],
    ['that is no row', '{"finansBackup":2}\n', 'it is damaged'],
  ])('a line with no end %s is refused at its first kilobyte', async (_what, start, reason) => {
    let kilobytes = 0;
    async function* endless() {
      yield Buffer.from(start);
      while (++kilobytes) yield Buffer.alloc(1024, 'x');
    }
    await expect(decode(endless()).next()).rejects.toThrow(reason);
    expect(kilobytes).toBe(1);
  });
});

it('gives a column that the rows lack its default, whatever the column, and keeps a null that they have', async () => {
  await withOpen(await anotherDatabase(), async (database) => {
    const { prisma } = database;
    await prisma.$executeRaw`ALTER TABLE seeds ADD added integer NOT NULL DEFAULT 7, ADD known integer DEFAULT 8`;
    await restore(database, aBackup(2, [['seeds', { game_id: randomUUID(), seed: 's', known: null }]]));
    expect(await prisma.$queryRaw`SELECT seed, added, known FROM seeds`).toEqual([
      { seed: 's', added: 7, known: null },
    ]);
  });
});

it.each([
  ['release-0.1.0', 1],
  ['release-0.2.0', 2],
])('gives a database of %s format %d until it is migrated', async (name, format) => {
  const data = mkdtempSync(join(folder, 'data-'));
  const release = RELEASES.find((one) => one.name === name)!;
  execFileSync('tar', ['-x', '-m', '-f', '-', '-C', data], { input: release.read('data.tar.br') });
  const file = join(folder, name);
  const formatWith = (use: string) =>
    withOpen({ env: { FINANS_DATA_DIR: data } }, (database) => backUp(database, file), { use }).then(() =>
      formatIn(file),
    );
  expect([await formatWith('read'), await formatWith('update')]).toEqual([format, 3]);
});

describe('where it is written', () => {
  let source, game;
  beforeAll(async () => {
    const api = await new Api().start((source = await anotherDatabase()));
    game = await aLobby(api);
    await api.service.stop();
  });

  it('is the target of a symbolic link, also one that is not there yet', async () => {
    const [links, disk] = [join(folder, 'links'), join(folder, 'disk')];
    for (const made of [links, disk]) mkdirSync(made);
    writeFileSync(join(disk, 'old'), 'stale');
    const leadsTo = { old: join(disk, 'old'), new: 'next', next: '../disk/new', circle: 'circle' };
    for (const [name, target] of Object.entries(leadsTo)) symlinkSync(target, join(links, name));
    await withOpen(source, async (database) => {
      for (const name of ['old', 'new']) await backUp(database, join(links, name));
      await expect(backUp(database, join(links, 'circle'))).rejects.toThrow('ELOOP');
    });
    expect(Object.fromEntries(readdirSync(links).map((name) => [name, readlinkSync(join(links, name))]))).toEqual(
      leadsTo,
    );
    expect(readdirSync(disk).map((name) => [name, formatIn(join(disk, name))])).toEqual([
      ['new', 3],
      ['old', 3],
    ]);
  });

  it('is standard output for -, which a restore reads from standard input', async () => {
    const cwd = mkdtempSync(join(folder, 'cwd-'));
    const saved = spawnSync(process.execPath, [join(aBuild(), 'cli', 'main.js'), 'backup', '-'], {
      cwd,
      env: source.env,
    });
    expect([saved.status, readdirSync(cwd)]).toEqual([0, []]);
    expect(saved.stderr.toString()).toMatch(/^Saved 1 game\(s\) with \d+ events to standard output\.\n$/);

    const target = await anotherDatabase();
    const restoring = new Finans(['restore', '-'], target.env);
    restoring.child.stdin!.end(saved.stdout);
    expect(await restoring.ended).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Restored standard input/),
    });
    expect(await withOpen(target, ({ prisma }) => prisma.gameListing.findMany())).toMatchObject([{ gameId: game.id }]);
  });

  it.each([
    ['backup', backupCommand, process.stdout],
    ['restore', restoreCommand, process.stdin],
  ])('is never a terminal, for %s', async (_name, command, stream) => {
    const { isTTY } = stream;
    stream.isTTY = true;
    const running = command().parseAsync(['-'], { from: 'user' });
    await expect(running.finally(() => (stream.isTTY = isTTY))).rejects.toThrow('a terminal');
  });
});
