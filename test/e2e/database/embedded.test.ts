import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { loadConfig } from '../../../src/config/config.js';
import { openDatabase } from '../../../src/database/database.js';
import { StartupError } from '../../../src/config/startup-error.js';
import { later } from '../../support/clean-up.js';
import { anEmbeddedDatabase, describeOnEmbedded } from '../../support/database.js';
import { aBuild } from '../../support/processes.js';
import { QUICK_WASM } from '../../support/quick-wasm.js';
import { eventually } from '../../support/service.js';

const open = (env) => openDatabase(loadConfig(env));
const addEdition = ({ prisma }, hash) => prisma.edition.create({ data: { hash, content: {} } });

function aFolder() {
  const folder = fs.mkdtempSync(join(tmpdir(), 'finans-test-'));
  later(() => fs.rmSync(folder, { recursive: true }));
  return folder;
}

async function aDataDir() {
  const { env, drop } = await anEmbeddedDatabase();
  later(drop);
  return env;
}

/** A real process that commits one edition after another and prints the number of each once it is answered. */
function startWriter(env, nodeOptions = []) {
  const [file, build] = [join(aFolder(), 'writer.mjs'), pathToFileURL(aBuild()).href];
  const script = `
    import { writeSync } from 'node:fs';
    import { loadConfig } from '${build}/config/config.js';
    import { openDatabase } from '${build}/database/database.js';
    const { prisma } = await openDatabase(loadConfig(process.env));
    for (let count = 1; ; count++) {
      await prisma.edition.create({ data: { hash: String(count), content: {} } });
      writeSync(1, count + '\\n');
    }`;
  fs.writeFileSync(file, script);
  const writer = spawn(process.execPath, [...QUICK_WASM, ...nodeOptions, file], {
    env: { ...env, TMPDIR: aFolder() },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  later(() => writer.kill('SIGKILL'));
  return writer;
}

describeOnEmbedded('the embedded database', () => {
  it('starts in a long path where a first start was cut short, and keeps its data over a restart', async () => {
    const env = { FINANS_DATA_DIR: join(aFolder(), 'spil på bordet '.repeat(12), 'data') };
    fs.mkdirSync(join(env.FINANS_DATA_DIR, 'postgres.new'), { recursive: true });
    fs.writeFileSync(join(env.FINANS_DATA_DIR, 'postgres.new', 'PG_VERSION'), '18');

    const first = await open(env);
    await addEdition(first, 'kept');
    expect(fs.statSync(first.connection.host).mode & 0o777).toBe(0o700);
    await first.close();
    expect(fs.existsSync(first.connection.host)).toBe(false);

    const second = await open(env);
    later(second.close);
    expect(await second.prisma.edition.findMany()).toMatchObject([{ hash: 'kept' }]);
  });

  it('syncs the write-ahead log to disk before it answers a commit', async () => {
    const [env, spy] = [await aDataDir(), join(aFolder(), 'spy.cjs')];
    const wal = join(env.FINANS_DATA_DIR, 'postgres', 'pg_wal');
    const walFiles = fs.readdirSync(wal).map((file) => `synced ${fs.statSync(join(wal, file)).ino}`);
    fs.writeFileSync(
      spy,
      `const fs = require('node:fs');
      const { fsyncSync } = fs;
      fs.fsyncSync = (file) => (fsyncSync(file), fs.writeSync(1, 'synced ' + fs.fstatSync(file).ino + '\\n'));`,
    );
    const lines = [];
    for await (const line of createInterface(startWriter(env, ['--require', spy]).stdout)) {
      lines.push(line);
      if (line === '3') break;
    }
    for (const answer of ['1', '2', '3']) expect(walFiles).toContain(lines[lines.indexOf(answer) - 1]);
  });

  it('vacuums and makes a checkpoint now and then, as nothing else would', async () => {
    const timers = jest.spyOn(globalThis, 'setTimeout');
    later(() => timers.mockRestore());
    const database = await open(await aDataDir());
    later(database.close);
    const checkpoint = () => database.prisma.$queryRaw`SELECT redo_lsn::text FROM pg_control_checkpoint()`;
    await addEdition(database, 'a');
    const before = await checkpoint();

    const [keepHouse] = timers.mock.calls.findLast(([, ms]) => ms >= 60_000);
    keepHouse();
    await eventually(async () => (await checkpoint())[0].redo_lsn !== before[0].redo_lsn);
    expect(await database.prisma.$queryRaw`SELECT reltuples FROM pg_class WHERE relname = 'editions'`).toEqual([
      { reltuples: 1 },
    ]);
  });

  it('shuts out a second process, and after kill -9 opens with every answered commit', async () => {
    const env = await aDataDir();
    const writer = startWriter(env);
    let answered = 0;
    const output = createInterface(writer.stdout).on('line', (line) => (answered = Number(line)));
    while (answered < 20) await once(output, 'line');

    await expect(open(env)).rejects.toThrow(/^The data directory .* is in use: the service must be stopped first/);
    writer.kill('SIGKILL');
    await once(writer, 'close');

    const database = await open(env);
    later(database.close);
    expect(await database.prisma.edition.count()).toBeGreaterThanOrEqual(answered);
  });

  it('says in one line that a data directory cannot be used', async () => {
    const file = join(aFolder(), 'file');
    fs.writeFileSync(file, '');
    const error = await open({ FINANS_DATA_DIR: file }).catch((error) => error);
    expect(error).toBeInstanceOf(StartupError);
    expect(error.message).toMatch(/^Cannot open the embedded database in .*file: EEXIST.*$/);
  });
});
