import type pg from 'pg';
import type { Logger } from 'pino';
import { PeriodicTask } from '../common/periodic-task.js';
import type { Config } from '../config/config.js';
import type { PrismaClient } from '../generated/prisma/client.js';
import { codeOf, DISK_FULL } from './advice.js';
import { startEmbedded } from './embedded.js';
import { causeOf } from './errors.js';
import { embeddedPool, serverPool } from './pool.js';
import { cannotUse, checkServer, prepareTables, withClient, type Use } from './prepare.js';
import { DEFAULT_SCHEMA } from './schema.js';
import { IN_DATABASE_URL, prepareServer } from './server.js';
import { DatabaseWatch } from './watch.js';

const MAX_PREPARED_STATEMENTS = 1000;
const LONGEST_TRANSACTION_MS = 600_000;
const HOUSEKEEPING_INTERVAL_MS = 300_000;

export interface Database {
  readonly prisma: PrismaClient;
  /** The embedded database has one connection: inside a transaction, a query on `prisma` itself waits for ever. */
  readonly embedded: boolean;
  /** For a dedicated pg client, which must set its own `search_path`. Not for use beside `prisma` on the embedded database. */
  readonly connection: pg.ClientConfig;
  /** Whether a client on `connection` has a session to itself, as LISTEN needs. */
  readonly ownSessions: boolean;
  /** Where the tables are. */
  readonly schema: string;
  /** Rejects unless the database would take a write. The cause is logged. */
  check(): Promise<void>;
  close(): Promise<void>;
}

export interface OpenOptions {
  readonly use?: Use;
  /** Is told why the database fails. */
  readonly logger?: Logger;
}

/** Connects to PostgreSQL, or starts the embedded one. By default it makes the tables, or brings them up to date. */
export function openDatabase(config: Config, { use = 'create', logger }: OpenOptions = {}): Promise<Database> {
  return config.databaseUrl === null
    ? openEmbedded(config.dataDir, use, logger)
    : openServer(config.databaseUrl, config, use, logger);
}

async function openServer(url: string, config: Config, use: Use, logger?: Logger): Promise<Database> {
  const { pooled, direct, schema } = await prepareServer(url, config, use);
  const watch = new DatabaseWatch(logger);
  const pool = serverPool(pooled, schema, config, (error) => watch.notice(error));
  const prisma = await prismaOn(pool, schema, config.pgbouncer ? undefined : statementNamer());
  const check = (): Promise<void> => watch.check(pool);
  const close = (): Promise<void> => prisma.$disconnect();
  try {
    if (use !== 'read') await check();
  } catch (error) {
    await close();
    throw cannotUse(IN_DATABASE_URL, error);
  }
  const ownSessions = !config.pgbouncer || direct !== pooled;
  return { prisma, embedded: false, connection: direct, ownSessions, schema, check, close };
}

async function openEmbedded(dataDir: string, use: Use, logger?: Logger): Promise<Database> {
  const { connection, stop, halt } = await startEmbedded(dataDir, use, logger);
  const schema = DEFAULT_SCHEMA;
  try {
    await withClient(connection, `the embedded database in ${dataDir}`, async (client) => {
      await checkServer(client);
      await prepareTables(client, schema, use, dataDir);
    });
  } catch (error) {
    await stop();
    throw error;
  }
  const watch = new DatabaseWatch(logger);
  const pool = embeddedPool(connection, schema, (error) =>
    codeOf(error) === DISK_FULL ? halt(causeOf(error)) : watch.notice(error),
  );
  const prisma = await prismaOn(pool, schema, statementNamer());
  const housekeeping = new PeriodicTask(
    HOUSEKEEPING_INTERVAL_MS,
    () => keepHouse(pool),
    (error) => process.emitWarning(`Housekeeping of the embedded database failed: ${causeOf(error)}`),
  );
  housekeeping.within(HOUSEKEEPING_INTERVAL_MS);
  const check = (): Promise<void> => watch.check(pool);
  const close = async (): Promise<void> => {
    await housekeeping.stop();
    await prisma.$disconnect();
    await stop();
  };
  return { prisma, embedded: true, connection, ownSessions: false, schema, check, close };
}

/** PGlite has no background workers, so dead rows and the write-ahead log would grow for as long as it runs. */
async function keepHouse(pool: pg.Pool): Promise<void> {
  await pool.query('VACUUM');
  await pool.query('CHECKPOINT');
}

type StatementNamer = (query: { sql: string }) => string;

async function prismaOn(pool: pg.Pool, schema: string, statementNameGenerator?: StatementNamer): Promise<PrismaClient> {
  // Loaded only now, so that the embedded database's thread gets going first.
  const { PrismaPg } = await import('@prisma/adapter-pg');
  const { PrismaClient } = await import('../generated/prisma/client.js');
  const prisma = new PrismaClient({
    adapter: new PrismaPg(pool, { schema, disposeExternalPool: true, statementNameGenerator }),
    errorFormat: 'minimal',
    // The pool's timeouts already bound the wait for a connection and each statement.
    transactionOptions: { maxWait: LONGEST_TRANSACTION_MS, timeout: LONGEST_TRANSACTION_MS },
  });
  await prisma.$connect();
  return prisma;
}

/** pg prepares a statement that has a name, once on each connection. The empty name means: do not. */
function statementNamer(): StatementNamer {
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
