import fs from 'node:fs';
import { open, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';

/** The part of Emscripten's file system that we extend. Only a stream on a plain file has a descriptor, `nfd`. */
interface EmscriptenNodeFs {
  realPath(node: unknown): string;
  stream_ops: { fsync?(stream: { nfd?: number; node: unknown }): number };
}

/** PGlite's file system ignores fsync. This one passes it on to the disk. */
class SyncingFs extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    emscriptenOpts.preRun?.push((module) => {
      const nodeFs = module.NODEFS as unknown as EmscriptenNodeFs;
      nodeFs.stream_ops.fsync = ({ nfd, node }) => {
        const descriptor = nfd ?? fs.openSync(nodeFs.realPath(node), 'r');
        fs.fsyncSync(descriptor);
        if (nfd === undefined) fs.closeSync(descriptor);
        return 0;
      };
    });
    return { emscriptenOpts };
  }
}

/** `-F` turns syncing off, and the default method, fdatasync, does nothing under Emscripten. */
const START_PARAMS = [...PGlite.defaultStartParams.filter((param) => param !== '-F'), '-c', 'wal_sync_method=fsync'];

/** Opens the PostgreSQL data folder, made on first use, so that each commit reaches the disk before it is answered. */
export async function openDurablePGlite(folder: string): Promise<PGlite> {
  if (!fs.existsSync(folder)) await initialise(folder);
  return PGlite.create({ fs: new SyncingFs(folder), startParams: START_PARAMS });
}

/** Builds the folder under another name, so that a kill during the first start leaves no half-made database. */
async function initialise(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  const database = await PGlite.create({ fs: new NodeFS(draft) });
  await database.close();
  for (const entry of ['.', ...(await readdir(draft, { recursive: true }))]) await sync(join(draft, entry));
  await rename(draft, folder);
  await sync(dirname(folder));
}

async function sync(path: string): Promise<void> {
  const file = await open(path, 'r');
  await file.sync().finally(() => file.close());
}
