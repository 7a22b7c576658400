import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import type pg from 'pg';
import { StartupError } from '../startup-error.js';
import { lockDirectory } from './directory-lock.js';
import { openDurablePGlite } from './durable-pglite.js';
import { causeOf } from './errors.js';

const PORT = 5432;
/** A socket's path may be about 100 bytes long, and we add 30 to that of the folder for temporary files. */
const LONGEST_TMPDIR = 70;
/** One is in use, but the pool opens its successor while a failed connection is still closing. */
const MAX_CONNECTIONS = 16;

export interface EmbeddedServer {
  readonly connection: pg.ClientConfig;
  stop(): Promise<void>;
}

/** Runs PGlite in this process behind a Unix socket, so that the same driver and SQL serve it and PostgreSQL. */
export async function startEmbedded(dataDir: string): Promise<EmbeddedServer> {
  const undo: (() => unknown)[] = [];
  const stop = async (): Promise<void> => {
    for (const step of undo.splice(0).reverse()) await step();
  };
  try {
    undo.push(lockDirectory(dataDir));
    const db = await openDurablePGlite(join(dataDir, 'postgres'));
    undo.push(() => db.close());

    // The socket asks for no password: it is the folder, mode 0700, that keeps other users out.
    const host = mkdtempSync(join(Buffer.byteLength(tmpdir()) <= LONGEST_TMPDIR ? tmpdir() : '/tmp', 'finans-'));
    undo.push(() => rmSync(host, { recursive: true, force: true }));
    const server = new PGLiteSocketServer({
      db,
      path: join(host, `.s.PGSQL.${PORT}`),
      maxConnections: MAX_CONNECTIONS,
    });
    await server.start();
    undo.push(() => server.stop());

    return { connection: { host, port: PORT, user: 'postgres', database: 'postgres', ssl: false }, stop };
  } catch (error) {
    await stop();
    if (error instanceof StartupError) throw error;
    throw new StartupError(`Cannot open the embedded database in ${dataDir}: ${causeOf(error)}`, { cause: error });
  }
}
