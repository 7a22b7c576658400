// Records a release for the tests in test/releases: node test/releases/recorder/main.js <a built checkout of it>
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { brotliCompressSync, constants } from 'node:zlib';
import { PGlite } from '@electric-sql/pglite';
import ts from 'typescript';
import { send, SETTINGS } from '../exchange.js';
import * as surface from '../surface.js';
import { Client } from './client.js';
import { readClubs } from './clubs.js';
import { read } from './reads.js';
import { openLobby, write } from './writes.js';

/**
 * The lobby is opened in the far future, so that it never expires, and all else in the past. The heartbeat stays in the
 * future, so no game is ever given time back.
 */
const FUTURE = '2124-03-05T19:00:00Z';
const PAST = '2024-03-05T19:00:00Z';
/** For the commands, since an audit fails an event that has not come yet. */
const AFTER_ALL = '2125-01-01T00:00:00Z';

if (!process.argv[2]) throw new Error('Give the folder of a built checkout of the release.');
const checkout = resolve(process.argv[2]);
const manifest = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));
const target = fileURLToPath(new URL(`../../fixtures/release-${manifest.version}`, import.meta.url));
if (existsSync(target)) throw new Error(`${target} exists, and a release is recorded only once.`);

const scratch = mkdtempSync(join(tmpdir(), 'finans-release-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const [data, season, out] = ['data', 'season', 'out'].map((name) => join(scratch, name));
const main = join(checkout, manifest.bin.finans);
const env = { PORT: '0', FINANS_DATA_DIR: data, ...SETTINGS, FINANS_RATE_LIMIT: 'off' };
const ON_ITS_CLOCK = ['--import', new URL('clock.js', import.meta.url).href, main];
const finans = (...args) =>
  execFileSync(process.execPath, [...ON_ITS_CLOCK, ...args], {
    env: { ...env, RECORDING_TIME: AFTER_ALL },
    encoding: 'utf8',
  });
const client = new Client();

async function serving(time, work) {
  const child = spawn(process.execPath, [...ON_ITS_CLOCK, 'serve'], {
    env: { ...env, RECORDING_TIME: time },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  try {
    const [line] = await once(createInterface(child.stdout), 'line');
    client.url = /listening at (http:[^"]+)/.exec(line)[1];
    return await work();
  } finally {
    child.kill();
    await closed;
  }
}

function save(name, content) {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
  writeFileSync(join(out, `${name}.br`), brotliCompressSync(content, { params }));
}

const lobby = await serving(FUTURE, () => openLobby(client));
const { games, metrics } = await serving(PAST, async () => {
  const { games, clubs, edition } = await write(client);
  await read(client, Object.assign(games, { lobby }), edition);
  await readClubs(client, clubs);
  finans('verify', client.url, '--save', season);
  return { games, metrics: (await send(client.url, { method: 'GET', path: '/metrics' })).body };
});

mkdirSync(out);
finans('backup', join(out, 'finans.backup'));
save('data.tar', execFileSync('tar', ['-c', '--owner=0', '--group=0', '-C', data, '.'], { maxBuffer: Infinity }));
save('season.tar', execFileSync('tar', ['-c', '--owner=0', '--group=0', '-C', season, '.'], { maxBuffer: Infinity }));
save('season.json', finans('verify', season, '--json'));
const program = [
  '--exclude=*.d.ts',
  '--exclude=assets',
  '--exclude=*.tar.gz',
  'dist',
  'prisma/migrations',
  'package.json',
  'openapi.yaml',
];
save('program.tar', execFileSync('tar', ['-c', '-C', checkout, ...program], { maxBuffer: Infinity }));
save('openapi.yaml', readFileSync(join(checkout, 'openapi.yaml')));

const database = await PGlite.create(join(data, 'postgres'));
const columns = (await database.query(surface.COLUMNS_SQL)).rows.map(({ line }) => line);
const rows = {};
for (const table of surface.PROJECTION_TABLES) {
  const sql = `SELECT to_jsonb(t) AS row FROM ${table} t WHERE game_id <> '${games.overdue.id}'`;
  rows[table] = (await database.query(sql)).rows.map(({ row }) => row);
}
await database.close();
save('exchanges.json', JSON.stringify({ reads: client.reads, writes: client.writes, rows }));

const { loadConfig } = await import(pathToFileURL(join(checkout, 'dist/config/config.js')));
const found = {
  settings: surface.settings(loadConfig),
  commandLine: await surface.commandLine((args) => finans(...args, '--help')),
  columns,
  metrics: surface.metrics(metrics),
  client: surface.exported(ts, join(checkout, manifest.exports['./client'].types)),
  engine: surface.exported(ts, join(checkout, manifest.exports['./engine'].types)),
  package: [...Object.keys(manifest.bin), ...Object.keys(manifest.exports)],
};
writeFileSync(join(out, 'surface.json'), `${JSON.stringify(found, null, 2)}\n`);
writeFileSync(join(out, 'games.json'), `${JSON.stringify(games, null, 2)}\n`);
cpSync(out, target, { recursive: true });
console.log(`Recorded ${client.reads.length} reads and ${client.writes.length} writes in ${target}`);
