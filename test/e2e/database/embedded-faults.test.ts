import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { backUp } from '../../../src/backup/back-up.js';
import { loadConfig } from '../../../src/config/config.js';
import { openDatabase } from '../../../src/database/database.js';
import { anEmbeddedDatabase, describeOnEmbedded } from '../../support/database.js';
import { aLobby } from '../../support/hosted-game.js';
import { Finans, RemoteApi, runFinans } from '../../support/processes.js';
import { later } from '../../support/clean-up.js';
import { aFolder, aLoggedService } from '../../support/hosts.js';

async function aDataDir() {
  const { env, drop } = await anEmbeddedDatabase();
  later(drop);
  return env;
}

/** The setting that runs this code in a process before anything else. */
function preloading(code) {
  const file = join(aFolder(), 'preload.cjs');
  writeFileSync(file, `const fs = require('node:fs'); ${code}`);
  return { NODE_OPTIONS: `--require ${file}` };
}

describeOnEmbedded('the embedded database', () => {
  it('exits with the cause when the disk fails, and opens again with every answered game', async () => {
    const env = await aDataDir();
    const answered = [];
    for (const [call, code, cause] of [
      ['writeSync', 'ENOSPC', /could not (write|extend).*No space left on device/],
      ['fsyncSync', 'EIO', /could not fsync.*I\/O error/],
    ] as const) {
      const broken = join(aFolder(), 'broken');
      const disk = preloading(`
        const real = fs.${call};
        fs.${call} = (descriptor, ...rest) => {
          if (!fs.existsSync(${JSON.stringify(broken)}) || !fs.fstatSync(descriptor).isFile()) return real(descriptor, ...rest);
          throw Object.assign(new Error('The disk fails'), { code: '${code}' });
        };`);
      const finans = new Finans(['serve'], { ...env, ...disk });
      later(() => finans.kill());
      const api = new RemoteApi(await finans.url());
      answered.push((await aLobby(api)).id);
      writeFileSync(broken, '');
      // PostgreSQL's last words may reach the request before the process has ended.
      const answer = await api.post('/v1/games', {}).catch(() => null);
      expect(answer?.body.code ?? 'no answer').toMatch(/^(no answer|database-unavailable)$/);

      const { status, stdout, stderr } = await finans.ended;
      expect(status).toBe(1);
      expect(stderr).toMatch(/^finans: The embedded database in .* cannot go on: .*\n$/);
      const lines = stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
      expect(lines.filter(({ level }) => level === 'fatal')).toMatchObject([{ msg: expect.stringMatching(cause) }]);
    }
    const api = await aLoggedService(env);
    for (const id of answered) expect((await api.get(`/v1/games/${id}/audit`)).body.ok).toBe(true);
  });

  it('names the PostgreSQL that made a data directory, if it is another', async () => {
    const FINANS_DATA_DIR = aFolder();
    mkdirSync(join(FINANS_DATA_DIR, 'postgres'));
    writeFileSync(join(FINANS_DATA_DIR, 'postgres', 'PG_VERSION'), '17\n');
    await expect(openDatabase(loadConfig({ FINANS_DATA_DIR }))).rejects.toThrow(
      /made by PostgreSQL "17", and the embedded database is PostgreSQL 19\. Back it up/,
    );
  });

  it('says in one line that the lock has no build for the system', async () => {
    const system = preloading(`Object.defineProperty(process, 'arch', { value: 'riscv64' })`);
    expect(await runFinans(['serve'], { FINANS_DATA_DIR: aFolder(), ...system })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^finans: .*no build for this system \(\w+-riscv64\).*DATABASE_URL\.\n$/),
    });
  });

  it.each(['backup', 'rebuild', 'purge'])('is not made in an empty folder by %s', async (command) => {
    const [FINANS_DATA_DIR, file] = [aFolder(), join(aFolder(), 'backup')];
    writeFileSync(file, 'good');
    expect(await runFinans([command, file], { FINANS_DATA_DIR })).toEqual({
      status: 1,
      stdout: '',
      stderr: `finans: There is no Finans database in ${FINANS_DATA_DIR}. Check DATABASE_URL or FINANS_DATA_DIR.\n`,
    });
    expect([readdirSync(FINANS_DATA_DIR), readFileSync(file, 'utf8')]).toEqual([[], 'good']);
  });

  it('does not replace a backup that has games with one that has none', async () => {
    const [api, folder] = [await aLoggedService(await aDataDir()), aFolder()];
    const { id } = await aLobby(api);
    const [{ database }, file] = [api.service, join(folder, 'backup')];
    await api.service.app.close();
    await backUp(database, file);
    const good = readFileSync(file);
    await database.prisma.game.delete({ where: { id } });

    await expect(backUp(database, file)).rejects.toThrow('it holds games and the database has none');
    expect([readdirSync(folder), readFileSync(file)]).toEqual([['backup'], good]);
    rmSync(file);
    for (let night = 0; night < 2; night++) expect(await backUp(database, file)).toMatchObject({ games: 0 });
  });
});
