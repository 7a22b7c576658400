import { execFile } from 'node:child_process';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { packagePath } from '../../src/config/package-root.js';
import { shippedMigrations } from '../../src/database/migrate.js';
import { describeOnPostgres } from '../support/database.js';
import { aLobby } from '../support/hosted-game.js';
import { aFolder, aLoggedService, anEmptyDatabase, query } from '../support/hosts.js';

// Prisma's install script fetches the engine. Where it could not, the command would try again over the network.
const ENGINES = packagePath('node_modules', '@prisma', 'engines');
const engine = readdirSync(ENGINES).find((name) => name.startsWith('schema-engine-'));

/** As the manual has it for an installed package. */
async function deploy(DATABASE_URL: string): Promise<string> {
  const cwd = aFolder();
  for (const shipped of ['prisma', 'prisma.config.ts']) {
    cpSync(packagePath(shipped), join(cwd, 'node_modules', 'finans', shipped), { recursive: true });
  }
  const prisma = packagePath('node_modules', 'prisma', 'build', 'index.js');
  const args = [prisma, 'migrate', 'deploy', '--config', 'node_modules/finans/prisma.config.ts'];
  const env = { DATABASE_URL, PRISMA_SCHEMA_ENGINE_BINARY: join(ENGINES, engine!), CHECKPOINT_DISABLE: '1' };
  return (await promisify(execFile)(process.execPath, args, { cwd, env })).stdout;
}

(engine ? describeOnPostgres : describe.skip)('prisma migrate deploy, with the shipped configuration', () => {
  it('makes the tables in the named schema, and the service has nothing to add', async () => {
    const url = await anEmptyDatabase();
    const DATABASE_URL = `${url}?schema=spil`;
    await deploy(DATABASE_URL);
    const history = () => query(url, 'SELECT * FROM spil._prisma_migrations ORDER BY migration_name');
    const deployed = await history();
    expect(deployed).toMatchObject(
      shippedMigrations().map(({ name, checksum }) => ({ migration_name: name, checksum })),
    );

    const { id } = await aLobby(await aLoggedService({ DATABASE_URL }));
    expect([await query(url, 'SELECT id FROM spil.games'), await history()]).toEqual([[{ id }], deployed]);
  });

  it('has nothing to add where the service has made them', async () => {
    const DATABASE_URL = await anEmptyDatabase();
    await aLoggedService({ DATABASE_URL });
    expect(await deploy(DATABASE_URL)).toContain('No pending migrations');
  });
});
