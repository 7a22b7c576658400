import { mkdtempSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import type pg from 'pg';
import type { Logger } from 'pino';
import { StartupError } from '../config/startup-error.js';
import { lockDirectory } from './directory-lock.js';
import { majorOf, openDurablePGlite } from './durable-pglite.js';
import { causeOf } from './errors.js';
import { noDatabase, type Use } from './prepare.js';

const PORT = 5432;
/** A socket's path may be about 100 bytes long, and we add 30 to that of the folder for temporary files. */
const LONGEST_TMPDIR = 70;
/** One is in use, but the pool opens its successor while a failed connection is still closing. */
const MAX_CONNECTIONS = 16;

export interface EmbeddedServer {
  readonly connection: pg.ClientConfig;
  stop(): Promise<void>;
  /** Ends the process at once, with the cause. What was committed is in the write-ahead log. */
  halt(cause: string): never;
}

/** Runs PGlite in this process behind a Unix socket, so that the same driver and SQL serve it and PostgreSQL. */
export async function startEmbedded(dataDir: string, use: Use, logger?: Logger): Promise<EmbeddedServer> {
  const folder = join(dataDir, 'postgres');
  let host: string | undefined;
  const removeSocket = (): void => void (host && rmSync(host, { recursive: true, force: true }));
  const halt = (cause: string): never => {
    const message = `The embedded database in ${dataDir} cannot go on: ${cause}`;
    try {
      removeSocket();
      logger?.fatal(message);
      writeSync(process.stderr.fd, `finans: ${message}\n`);
    } finally {
      // Also if the log is on the disk that failed.
      process.exit(1);
    }
  };
  const undo: (() => unknown)[] = [];
  const stop = async (): Promise<void> => {
    for (const step of undo.splice(0).reverse()) await step();
  };
  try {
    if (use !== 'create' && majorOf(folder) === null) throw noDatabase(dataDir);
    undo.push(lockDirectory(dataDir));
    const db = await openDurablePGlite(folder, halt);
    undo.push(() => db.close());

    // The socket asks for no password: it is the folder, mode 0700, that keeps other users out.
    host = mkdtempSync(join(Buffer.byteLength(tmpdir()) <= LONGEST_TMPDIR ? tmpdir() : '/tmp', 'finans-'));
    undo.push(removeSocket);
    const server = new PGLiteSocketServer({
      db,
      path: join(host, `.s.PGSQL.${PORT}`),
      maxConnections: MAX_CONNECTIONS,
    });
    await server.start();
    undo.push(() => server.stop());

    return { connection: { host, port: PORT, user: 'postgres', database: 'postgres', ssl: false }, stop, halt };
  } catch (error) {
    await stop();
    if (error instanceof StartupError) throw error;
    throw new StartupError(`Cannot open the embedded database in ${dataDir}: ${causeOf(error)}`, { cause: error });
  }
}
