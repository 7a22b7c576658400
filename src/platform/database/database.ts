import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { PrismaClient } from '../../generated/prisma/client.js';
import type { Config } from '../config.js';
import { StartupError } from '../startup-error.js';
import { causeOf } from './errors.js';
import { migrate } from './migrate.js';
import { embeddedPool, serverPool } from './pool.js';

const OLDEST_POSTGRES = 15;
const MAX_PREPARED_STATEMENTS = 1000;
const LONGEST_TRANSACTION_MS = 600_000;
const HOUSEKEEPING_INTERVAL_MS = 300_000;

export interface Database {
  readonly prisma: PrismaClient;
  /** The embedded database has one connection: inside a transaction, a query on `prisma` itself waits for ever. */
  readonly embedded: boolean;
  /** For a dedicated pg client, such as one that LISTENs. Not for use beside `prisma` on the embedded database. */
  readonly connection: pg.ClientConfig;
  close(): Promise<void>;
}

/** Connects to PostgreSQL, or starts the embedded one, and brings its tables up to date. */
export function openDatabase(config: Config): Promise<Database> {
  return config.databaseUrl === null ? openEmbedded(config.dataDir) : openServer(config.databaseUrl, config);
}

async function openServer(connectionString: string, config: Config): Promise<Database> {
  const connection: pg.ClientConfig = {
    connectionString,
    application_name: 'finans',
    connectionTimeoutMillis: config.databaseTimeoutMs,
    keepAlive: true,
  };
  await checkAndMigrate(connection, 'the database in DATABASE_URL');
  const prisma = prismaOn(serverPool(connection, config));
  await prisma.$connect();
  return { prisma, embedded: false, connection, close: () => prisma.$disconnect() };
}

async function openEmbedded(dataDir: string): Promise<Database> {
  // Loaded on demand, since an instance on PostgreSQL has no use for PGlite.
  const { startEmbedded } = await import('./embedded.js');
  const { connection, stop } = await startEmbedded(dataDir);
  try {
    await checkAndMigrate(connection, `the embedded database in ${dataDir}`);
  } catch (error) {
    await stop();
    throw error;
  }
  const pool = embeddedPool(connection);
  const prisma = prismaOn(pool);
  await prisma.$connect();
  const housekeeping = setInterval(() => keepHouse(pool), HOUSEKEEPING_INTERVAL_MS).unref();
  const close = async (): Promise<void> => {
    clearInterval(housekeeping);
    await prisma.$disconnect();
    await stop();
  };
  return { prisma, embedded: true, connection, close };
}

/** PGlite has no background workers, so dead rows and the write-ahead log would grow for as long as it runs. */
async function keepHouse(pool: pg.Pool): Promise<void> {
  try {
    await pool.query('VACUUM');
    await pool.query('CHECKPOINT');
  } catch (error) {
    process.emitWarning(`Housekeeping of the embedded database failed: ${causeOf(error)}`);
  }
}

async function checkAndMigrate(connection: pg.ClientConfig, description: string): Promise<void> {
  let client: pg.Client | undefined;
  try {
    client = new pg.Client(connection).on('error', () => {});
    await client.connect();
    await checkServer(client);
    await migrate(client);
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new StartupError(`Cannot use ${description}: ${causeOf(error)}`);
  } finally {
    await client?.end();
  }
}

async function checkServer(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ major: number; encoding: string }>(
    `SELECT current_setting('server_version_num')::int / 10000 AS major, current_setting('server_encoding') AS encoding`,
  );
  for (const { major, encoding } of rows) {
    if (major < OLDEST_POSTGRES) {
      throw new StartupError(`Finans needs PostgreSQL ${OLDEST_POSTGRES} or later, and this server is ${major}.`);
    }
    if (encoding !== 'UTF8') throw new StartupError(`Finans needs a database encoded in UTF8, not ${encoding}.`);
  }
}

function prismaOn(pool: pg.Pool): PrismaClient {
  return new PrismaClient({
    adapter: new PrismaPg(pool, { disposeExternalPool: true, statementNameGenerator: statementNamer() }),
    errorFormat: 'minimal',
    // The pool's timeouts already bound the wait for a connection and each statement.
    transactionOptions: { maxWait: LONGEST_TRANSACTION_MS, timeout: LONGEST_TRANSACTION_MS },
  });
}

/** pg prepares a statement that has a name, once on each connection. The empty name means: do not. */
function statementNamer(): (query: { sql: string }) => string {
  const names = new Map<string, string>();
  return ({ sql }) => {
    const known = names.get(sql);
    if (known !== undefined) return known;
    // Prisma writes a list as one parameter an item, so such statements have no end of variants.
    if (names.size >= MAX_PREPARED_STATEMENTS || /\$\d+\)?,\(?\$\d+/.test(sql)) return '';
    const name = `finans_${names.size}`;
    names.set(sql, name);
    return name;
  };
}
