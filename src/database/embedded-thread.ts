// PGlite's own thread, so that it starts while the service loads, and a long statement holds up nothing but other statements.
import { once } from 'node:events';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import { makeDataFolder } from './data-folder.js';
import { openDurablePGlite } from './durable-pglite.js';

/** One is in use, but the pool opens its successor while a failed connection is still closing. */
const MAX_CONNECTIONS = 16;

export interface ThreadData {
  readonly folder: string;
  readonly socket: string;
}

export type ThreadMessage = 'ready' | { readonly haltedBy: string };

const { folder, socket } = workerData as ThreadData;
const parent = parentPort as MessagePort;
const tell = (message: ThreadMessage): void => parent.postMessage(message);

/** Answers nothing more, and waits for the process to end. */
function halt(cause: string): never {
  tell({ haltedBy: cause });
  for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
}

await makeDataFolder(folder);
const db = await openDurablePGlite(folder, halt);
const server = new PGLiteSocketServer({ db, path: socket, maxConnections: MAX_CONNECTIONS });
try {
  await server.start();
  tell('ready');
  await once(parent, 'message');
  await server.stop();
} finally {
  await db.close();
}
process.exit();
