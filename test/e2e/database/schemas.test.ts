import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { backUp } from '../../../src/backup/back-up.js';
import { restore } from '../../../src/backup/restore.js';
import { ApplicationEvents } from '../../../src/common/application-events.js';
import { NOTIFIED, PgNotifier } from '../../../src/modules/realtime/pg-notifier.service.js';
import { loadConfig } from '../../../src/config/config.js';
import { openDatabase } from '../../../src/database/database.js';
import { describeOnPostgres } from '../../support/database.js';
import { aLobby } from '../../support/hosted-game.js';
import { runFinans } from '../../support/processes.js';
import { eventually } from '../../support/service.js';
import { later } from '../../support/clean-up.js';
import { aFolder, aLoggedService, anEmptyDatabase, asTheReleaseLeftIt, query } from '../../support/hosts.js';

function aNotifier(database, hear: (topic: string) => void) {
  const events = new ApplicationEvents();
  events.on(NOTIFIED, ({ topic }) => hear(topic));
  return new PgNotifier(database, events);
}

const inSchema = (url, schema) => ({ DATABASE_URL: `${url}?schema=${encodeURIComponent(schema)}` });

async function open(url, schema) {
  const database = await openDatabase(loadConfig(inSchema(url, schema)));
  later(database.close);
  return database;
}

const objectsIn = (url, schema) =>
  query(
    url,
    `SELECT relname FROM pg_class WHERE relnamespace = '${schema}'::regnamespace
     UNION SELECT proname FROM pg_proc WHERE pronamespace = '${schema}'::regnamespace ORDER BY 1`,
  );
const refusalAt = (url): Promise<string> =>
  open(url, 'finans').then(
    () => 'It started',
    ({ message }) => message,
  );
const moveIn = (notice) => /BEGIN;.*COMMIT;/.exec(notice)[0];
const declarationIn = (notice) => notice.split('restart: ')[1];

it.each(['a"b', 'pg_mine', '$user', 'æ'.repeat(32), 'a\nb'])('refuses the schema %j', (schema) => {
  expect(() => loadConfig(inSchema('postgresql://db/finans', schema))).toThrow(/^schema in DATABASE_URL must be/);
});

describeOnPostgres('?schema=', () => {
  let url;
  beforeEach(async () => (url = await anEmptyDatabase()));

  it('keeps two deployments apart, whatever the name, also in a backup and a restore', async () => {
    const first = await aLoggedService({ DATABASE_URL: url });
    const second = await aLoggedService(inSchema(url, "Åse's, $1 \\; spil.dk"));
    const [one, other] = [await aLobby(first), await aLobby(second)];
    expect((await first.all('/v1/games')).map(({ id }) => id)).toEqual([one.id]);
    expect((await second.all('/v1/games')).map(({ id }) => id)).toEqual([other.id]);
    expect((await second.get(`/v1/games/${one.id}`)).status).toBe(404);
    expect((await second.get(`/v1/games/${other.id}/audit`)).body.ok).toBe(true);
    expect(second.log).toEqual([]);

    const [file, third] = [join(aFolder(), 'backup'), await open(url, 'third')];
    await backUp(second.service.database, file);
    await restore(third, file);
    expect(await third.prisma.game.findMany()).toMatchObject([{ id: other.id }]);
  });

  it('gathers hints for 20 ms, and for 1 ms once another instance has listeners', async () => {
    const heard = [];
    const database = await open(url, 'public');
    const [listening, other] = [0, 1].map((place) => aNotifier(database, (game) => heard.push(`${place} ${game}`)));
    for (const hints of [listening, other]) {
      later(() => hints.onModuleDestroy());
      await hints.onApplicationBootstrap();
    }
    // The clock stands, so that the haste cannot run out.
    const now = jest.spyOn(performance, 'now').mockReturnValue(performance.now());
    later(() => now.mockRestore());
    listening.hurry();
    listening.notify('first', 1);
    await eventually(async () => heard.length === 2 && !(listening as any).sending);

    const timers = jest.spyOn(globalThis, 'setTimeout');
    listening.notify('second', 1);
    other.notify('third', 1);
    const waits = timers.mock.calls.map(([, ms]) => ms);
    timers.mockRestore();
    expect(waits).toEqual([20, 1]);
  });

  it('gives each schema its own hints', async () => {
    const heard = { public: [], other: [] };
    for (const schema of ['public', 'other']) {
      const hints = aNotifier(await open(url, schema), (game) => heard[schema].push(game));
      later(() => hints.onModuleDestroy());
      await hints.onApplicationBootstrap();
      heard[schema].tell = () => hints.notify(schema, 1);
    }
    // Notifications come in the order of their commits, so a stray one would be in before the last.
    for (const [schema, count] of [
      ['public', 1],
      ['other', 1],
      ['public', 2],
    ] as const) {
      heard[schema].tell();
      await eventually(async () => heard[schema].filter((game) => game === schema).length === count);
    }
    expect([heard.public.join(), heard.other.join()]).toEqual(['public,public', 'other']);
  });

  it.each([
    ['is missing', async () => {}],
    ['is empty', () => query(url, 'CREATE SCHEMA finans')],
    ['has unused tables', () => asTheReleaseLeftIt(url, 'finans').then(() => query(url, 'DELETE FROM finans.games'))],
  ])(
    "refuses to start beside the release's games if the schema %s, with SQL that moves them",
    async (_state, prepare) => {
      await prepare();
      await asTheReleaseLeftIt(url);
      await query(url, 'DELETE FROM games; INSERT INTO signing_keys VALUES (1, 1); CREATE TABLE theirs ()');
      const before = await aLoggedService({ DATABASE_URL: url });
      const { id } = await aLobby(before);
      await before.service.stop();
      expect(await query(url, 'SELECT id FROM public.games')).toEqual([{ id }]);
      const refusal = await refusalAt(url);
      expect(refusal).toContain('kept its games in public');

      await query(url, moveIn(refusal));
      expect(await objectsIn(url, 'public')).toEqual([{ relname: 'theirs' }]);
      await expect(query(url, moveIn(refusal))).rejects.toThrow();
      const after = await aLoggedService(inSchema(url, 'finans'));
      expect((await after.get(`/v1/games/${id}/audit`)).body.ok).toBe(true);
      expect(after.log).toEqual([]);
    },
  );

  it("starts afresh beside the release's games once the logged SQL has said so", async () => {
    await asTheReleaseLeftIt(url);
    await query(url, declarationIn(await refusalAt(url)));
    const database = await open(url, 'finans');
    expect(database).toMatchObject({ schema: 'finans' });
    expect(await database.prisma.game.count()).toBe(0);
  });

  it("does not take another program's tables in public for the release's", async () => {
    await asTheReleaseLeftIt(url);
    await query(url, "UPDATE _prisma_migrations SET checksum = 'theirs'");
    expect((await open(url, 'finans')).schema).toBe('finans');
  });

  it("backs up the release's tables as they are, and makes none where there are none", async () => {
    const file = join(aFolder(), 'backup');
    const refused = await runFinans(['backup', file], inSchema(url, 'finans'));
    expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('no Finans database in the schema') });
    await expect(openDatabase(loadConfig({ DATABASE_URL: url }), { use: 'update' })).rejects.toThrow('no Finans');
    expect([existsSync(file), await objectsIn(url, 'public')]).toEqual([false, []]);

    await asTheReleaseLeftIt(url);
    const before = await objectsIn(url, 'public');
    expect(await runFinans(['backup', file], { DATABASE_URL: url })).toEqual({
      status: 0,
      stdout: `Saved 1 game(s) with 0 events in ${file}.\n`,
      stderr: '',
    });
    expect(await objectsIn(url, 'public')).toEqual(before);
    expect(await query(url, 'SELECT migration_name FROM _prisma_migrations')).toHaveLength(1);
  });
});
