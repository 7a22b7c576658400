import fs from 'node:fs';
import { open, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { StartupError } from '../config/startup-error.js';

/** The PostgreSQL inside the PGlite that package.json pins. */
const POSTGRES_MAJOR = '19';
/** The line in which PostgreSQL, or initdb, says why it gives up. */
const LAST_WORDS = /(?:PANIC|FATAL|initdb: error): +(.*)/;

/** The part of Emscripten's file system that we extend. Only a stream on a plain file has a descriptor, `nfd`. */
interface EmscriptenNodeFs {
  realPath(node: unknown): string;
  convertNodeCode(error: Error): number;
  tryFSOperation(operation: () => void): void;
  stream_ops: { fsync?(stream: { nfd?: number; node: unknown }): number };
}

/** PGlite's file system ignores fsync. This one passes it on to the disk, and hears when PostgreSQL aborts. */
class SyncingFs extends NodeFS {
  constructor(
    folder: string,
    private readonly onAbort: () => void,
    private readonly onFailure: (error: Error) => void,
  ) {
    super(folder);
  }

  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    emscriptenOpts.preRun?.push((module) => {
      const nodeFs = module.NODEFS as unknown as EmscriptenNodeFs;
      const toErrno = nodeFs.convertNodeCode;
      nodeFs.convertNodeCode = (error) => {
        this.onFailure(error);
        return toErrno(error);
      };
      nodeFs.stream_ops.fsync = ({ nfd, node }) => {
        // That turns a failure into an errno for PostgreSQL. An exception would leave it halfway, with its locks held.
        nodeFs.tryFSOperation(() => {
          const descriptor = nfd ?? fs.openSync(nodeFs.realPath(node), 'r');
          fs.fsyncSync(descriptor);
          if (nfd === undefined) fs.closeSync(descriptor);
        });
        return 0;
      };
    });
    return { emscriptenOpts: { ...emscriptenOpts, onAbort: this.onAbort } };
  }
}

/** `-F` turns syncing off, and the default method, fdatasync, does nothing under Emscripten. */
const START_PARAMS = [...PGlite.defaultStartParams.filter((param) => param !== '-F'), '-c', 'wal_sync_method=fsync'];

/** The major version of the PostgreSQL that made the folder, or null if it holds no database. */
export function majorOf(folder: string): string | null {
  const file = join(folder, 'PG_VERSION');
  return fs.existsSync(file) ? fs.readFileSync(file, 'utf8').trim() : null;
}

/**
 * Opens the PostgreSQL data folder, made on first use, so that each commit reaches the disk before it is answered.
 * `halt` must end the process: PGlite swallows an abort, and then spins for ever without yielding.
 */
export async function openDurablePGlite(folder: string, halt: (cause: string) => never): Promise<PGlite> {
  const major = majorOf(folder) ?? POSTGRES_MAJOR;
  if (major !== POSTGRES_MAJOR) {
    throw new StartupError(
      `${folder} was made by PostgreSQL ${JSON.stringify(major)}, and the embedded database is PostgreSQL ${POSTGRES_MAJOR}. ` +
        'Back it up with the Finans that made it, and restore that into a new data directory.',
    );
  }
  let lastWords: string | undefined;
  let lastFailure: Error | undefined;
  const onStderr = (line: string): boolean => {
    lastWords = LAST_WORDS.exec(line)?.[1] ?? lastWords;
    return false;
  };
  const onAbort = (): never => halt(lastWords ?? 'PostgreSQL aborted');
  const create = (path: string, startParams?: string[]): Promise<PGlite> =>
    PGlite.create({
      fs: new SyncingFs(path, onAbort, (error) => (lastFailure = error)),
      onStderr,
      ...(startParams && { startParams }),
    });
  try {
    if (!fs.existsSync(folder)) await initialise(folder, create);
    return await create(folder, START_PARAMS);
  } catch (error) {
    // Emscripten's own error has a number and no words.
    if ((error as Error).name === 'ErrnoError') throw lastFailure ?? error;
    throw lastWords === undefined ? error : new Error(lastWords, { cause: error });
  }
}

/** Builds the folder under another name, so that a kill during the first start leaves no half-made database. */
async function initialise(folder: string, create: (path: string) => Promise<PGlite>): Promise<void> {
  const unfinished = `${folder}.new`;
  await rm(unfinished, { recursive: true, force: true });
  const database = await create(unfinished);
  await database.close();
  for (const entry of ['.', ...(await readdir(unfinished, { recursive: true }))]) await sync(join(unfinished, entry));
  await rename(unfinished, folder);
  await sync(dirname(folder));
}

async function sync(path: string): Promise<void> {
  const file = await open(path, 'r');
  await file.sync().finally(() => file.close());
}
