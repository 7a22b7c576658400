import fs from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';

/** The line in which PostgreSQL says why it gives up. */
const LAST_WORDS = /(?:PANIC|FATAL): +(.*)/;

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

/**
 * Opens the PostgreSQL data folder so that each commit reaches the disk before it is answered.
 * `halt` must not return: PGlite swallows an abort, and then spins for ever without yielding.
 */
export async function openDurablePGlite(folder: string, halt: (cause: string) => never): Promise<PGlite> {
  let lastWords: string | undefined;
  let lastFailure: Error | undefined;
  const onStderr = (line: string): boolean => {
    lastWords = LAST_WORDS.exec(line)?.[1] ?? lastWords;
    return false;
  };
  const onAbort = (): never => halt(lastWords ?? 'PostgreSQL aborted');
  const files = new SyncingFs(folder, onAbort, (error) => (lastFailure = error));
  try {
    return await PGlite.create({ fs: files, onStderr, startParams: START_PARAMS });
  } catch (error) {
    // Emscripten's own error has a number and no words.
    if ((error as Error).name === 'ErrnoError') throw lastFailure ?? error;
    throw lastWords === undefined ? error : new Error(lastWords, { cause: error });
  }
}
