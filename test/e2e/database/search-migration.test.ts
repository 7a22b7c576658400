import pg from 'pg';
import { shippedMigrations } from '../../../src/database/migrate.js';
import { aServerDatabase, describeOnPostgres } from '../../support/database.js';

describeOnPostgres('the migration of search and forgetting', () => {
  it('removes names from the statistics, and gives stored editions their name', async () => {
    const database = await aServerDatabase();
    const client = new pg.Client(database.env.DATABASE_URL);
    await client.connect();
    const statistics = async () =>
      (await client.query(`SELECT string_agg(s::text, ' ') FROM pg_stats AS s`)).rows[0].string_agg;
    try {
      const migrations = shippedMigrations();
      const place = migrations.findIndex(({ name }) => name.endsWith('_search_and_forgetting'));
      for (const { sql } of migrations.slice(0, place)) await client.query(sql);
      await client.query(`
        INSERT INTO club_members
        SELECT gen_random_uuid(), gen_random_uuid(), 'Valdemar', 'valdemar', 'chat:4711', now() FROM generate_series(1, 3);
        INSERT INTO club_member_words SELECT id, 'valdemar' FROM club_members;
        INSERT INTO editions VALUES ('a', '{"name": {"en": "Isle"}, "squares": []}');
        ANALYZE`);
      expect(await statistics()).toMatch(/chat:4711/);

      await client.query(migrations[place].sql);
      expect(await statistics()).not.toMatch(/valdemar|chat:4711/i);
      const { rows } = await client.query('SELECT name, description FROM editions');
      expect(rows).toEqual([{ name: { en: 'Isle' }, description: null }]);
    } finally {
      await client.end();
      await database.drop();
    }
  });
});
