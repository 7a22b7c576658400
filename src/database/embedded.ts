import { once } from 'node:events';
import { mkdtempSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type pg from 'pg';
import type { Logger } from 'pino';
import { optimiseWasmLate } from '../config/heap.js';
import { StartupError } from '../config/startup-error.js';
import { majorOf } from './data-folder.js';
import { lockDirectory } from './directory-lock.js';
import type { ThreadData, ThreadMessage } from './embedded-thread.js';
import { causeOf } from './errors.js';
import { noDatabase, type Use } from './prepare.js';

const PORT = 5432;
/** A socket's path may be about 100 bytes long, and we add 30 to that of the folder for temporary files. */
const LONGEST_TMPDIR = 70;
/** The PostgreSQL inside the PGlite that package.json pins. */
const POSTGRES_MAJOR = '19';

export interface EmbeddedServer {
  readonly connection: pg.ClientConfig;
  stop(): Promise<void>;
  /** Ends the process at once, with the cause. What was committed is in the write-ahead log. */
  halt(cause: string): never;
}

function checkMajor(folder: string): void {
  const major = majorOf(folder) ?? POSTGRES_MAJOR;
  if (major === POSTGRES_MAJOR) return;
  throw new StartupError(
    `${folder} was made by PostgreSQL ${JSON.stringify(major)}, and the embedded database is PostgreSQL ${POSTGRES_MAJOR}. ` +
      'Back it up with the Finans that made it, and restore that into a new data directory.',
  );
}

/** Resolves, once the socket listens, to the function that closes the database. */
async function startThread(workerData: ThreadData, halt: EmbeddedServer['halt']): Promise<() => Promise<unknown>> {
  optimiseWasmLate();
  // `npm run openapi` runs the source, where it is a .ts file.
  const thread = new Worker(new URL(`./embedded-thread${extname(import.meta.url)}`, import.meta.url), { workerData });
  thread.on('message', (message: ThreadMessage) => message === 'ready' || halt(message.haltedBy));
  await once(thread, 'message');
  thread.on('error', (error) => halt(causeOf(error)));
  return () => {
    thread.postMessage('stop');
    return once(thread, 'exit');
  };
}

/** Runs PGlite on a thread of this process behind a Unix socket, so that the same driver and SQL serve it and PostgreSQL. */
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
    checkMajor(folder);

    // The socket asks for no password: it is the folder, mode 0700, that keeps other users out.
    host = mkdtempSync(join(Buffer.byteLength(tmpdir()) <= LONGEST_TMPDIR ? tmpdir() : '/tmp', 'finans-'));
    undo.push(removeSocket);
    undo.push(await startThread({ folder, socket: join(host, `.s.PGSQL.${PORT}`) }, halt));

    return { connection: { host, port: PORT, user: 'postgres', database: 'postgres', ssl: false }, stop, halt };
  } catch (error) {
    await stop();
    if (error instanceof StartupError) throw error;
    throw new StartupError(`Cannot open the embedded database in ${dataDir}: ${causeOf(error)}`, { cause: error });
  }
}
