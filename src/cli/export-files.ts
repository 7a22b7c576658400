import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open, rm, stat, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { VERIFY_LIMITS } from '../log/verify-limits.js';
import { atMost, cannotRead } from './inputs.js';

/** Copies a stream to a private file that has no name, so that nothing is left however the process ends. */
export async function spooled(stream: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): Promise<FileHandle> {
  const path = join(tmpdir(), `finans-${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  try {
    await rm(path);
    for await (const piece of atMost(stream, VERIFY_LIMITS.bytes)) await file.appendFile(piece);
    return file;
  } catch (error) {
    await file.close();
    throw error;
  }
}

async function openToReread(path: string): Promise<FileHandle> {
  if (path === '-') return spooled(process.stdin);
  return (await stat(path)).isFile() ? open(path) : spooled(createReadStream(path));
}

/** An export is read twice, and may be larger than the memory. So `work` gets an open file, also for a pipe. */
export async function withExportFile<Result>(
  path: string,
  work: (descriptor: number) => Promise<Result>,
): Promise<Result> {
  const file = await openToReread(path).catch(cannotRead(path));
  return work(file.fd).finally(() => file.close());
}
