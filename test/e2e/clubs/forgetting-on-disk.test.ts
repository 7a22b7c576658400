import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { aClub } from '../../support/hosted-club.js';
import { aLobby } from '../../support/hosted-game.js';
import { ADMIN_TOKEN, aService, eventually, expectStatus } from '../../support/service.js';

const api = aService();
const sql = (text: string, ...values: unknown[]) => api.prisma.$queryRawUnsafe<any[]>(text, ...values);
const run = async (...statements: string[]) => {
  for (const statement of statements) await api.prisma.$executeRawUnsafe(statement);
};

const statistics = async () => (await sql(`SELECT string_agg(s::text, ' ') AS text FROM pg_stats AS s`))[0].text;

/** The tables and indexes, the catalog's too, in whose files the trace is. */
async function filesWith(trace: RegExp) {
  await run('CHECKPOINT');
  const folder = api.database.env.FINANS_DATA_DIR;
  const read = async (path: string) =>
    folder
      ? readFileSync(join(folder, 'postgres', path))
      : (await sql('SELECT pg_read_binary_file($1) AS file', path))[0].file;
  const found: string[] = [];
  for (const { name, path } of await sql(`
    SELECT relname::text AS name, pg_relation_filepath(oid) AS path FROM pg_class
    WHERE relkind IN ('r', 'i', 't') AND NOT relisshared`)) {
    if (trace.test(Buffer.from(await read(path)).toString('latin1'))) found.push(name);
  }
  return found;
}

/** VACUUM keeps a deleted row while an older transaction is open, even one of another test's database. */
async function outwaitOpenTransactions() {
  const [{ now }] = await sql('SELECT pg_current_xact_id()::text AS now');
  const ended = `
    SELECT pg_snapshot_xmin(pg_current_snapshot()) > $1::text::xid8 AND NOT EXISTS (
      SELECT FROM pg_stat_activity WHERE datname = current_database() AND age(backend_xmin) >= age(xid($1::text::xid8))
    ) AS ended`;
  await eventually(async () => (await sql(ended, now))[0].ended);
}

it('keeps a member’s name and ref out of all statistics and indexes, and VACUUM FULL clears the table', async () => {
  const TRACE = /valdemar|rulff|chat:4711/i;
  const club = await aClub(api);
  const refs = ['chat:4711', 'chat:4711b'];
  for (const [place, ref] of refs.entries()) await club.add(`Valdemar Kjærulff ${place}`, { ref });
  await club.play(['Valdemar Kjærulff 0', 'Valdemar Kjærulff 1', 'Bo']);
  await club.table();
  await run('ANALYZE');
  expect(await statistics()).toContain(club.id);
  expect(await statistics()).not.toMatch(TRACE);
  expect(await filesWith(TRACE)).toEqual(['club_members']);

  for (const place of refs.keys()) await club.forget(`Valdemar Kjærulff ${place}`);
  await outwaitOpenTransactions();
  await run('VACUUM FULL club_members');
  expect(await filesWith(TRACE)).toEqual([]);
}, 120_000);

it('keeps the names in a purged game out of the statistics', async () => {
  const games = [await aLobby(api, { name: 'Zebrafesten' }), await aLobby(api, { name: 'Zebrafesten' })];
  for (const game of games) {
    await game.join('Xenia');
    await game.send('host', { type: 'start' });
  }
  await run('ANALYZE');
  for (const { id } of games) expectStatus(await api.delete(`/v1/admin/games/${id}`, { token: ADMIN_TOKEN }), 204);
  expect(await statistics()).not.toMatch(/zebra|xenia/i);
});
