import pg from 'pg';
import { shippedMigrations } from '../../../src/database/migrate.js';
import { aServerDatabase, describeOnPostgres } from '../../support/database.js';

describeOnPostgres('the migration of results', () => {
  it('makes a club’s games rated, and has its results and tables made again', async () => {
    const database = await aServerDatabase();
    const client = new pg.Client(database.env.DATABASE_URL);
    await client.connect();
    const rows = async (sql: string) => (await client.query(sql)).rows;
    try {
      const migrations = shippedMigrations();
      const place = migrations.findIndex(({ name }) => name.endsWith('_results_that_count'));
      for (const { sql } of migrations.slice(0, place)) await client.query(sql);
      await client.query(`
        INSERT INTO club_games VALUES (gen_random_uuid(), gen_random_uuid(), NULL);
        INSERT INTO club_results SELECT game_id, club_id, NULL, 'first', '[]' FROM club_games;
        INSERT INTO club_table_steps SELECT club_id, 'first', '[]' FROM club_games;
        INSERT INTO club_tables SELECT club_id, '', gen_random_uuid(), 1, 1, 1, 0, 25, 8, 1 FROM club_games;
        DELETE FROM club_table_changes`);

      await client.query(migrations[place].sql);
      expect(await rows('SELECT rated, struck FROM club_games')).toEqual([{ rated: true, struck: false }]);
      expect(await rows('SELECT club_id FROM club_tables UNION SELECT club_id FROM club_table_steps')).toEqual([]);
      expect(await rows('SELECT place FROM club_table_changes')).toEqual([{ place: 'first' }]);
      expect(await rows('SELECT table_name FROM stale_projections')).toEqual([{ table_name: 'club_results' }]);
    } finally {
      await client.end();
      await database.drop();
    }
  });
});
