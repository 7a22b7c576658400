import { existsSync, renameSync, rmSync } from 'node:fs';

/** Makes a finished draft the folder that all workers share, unless another has finished its own first. */
export function putInPlace(draft: string, folder: string) {
  try {
    renameSync(draft, folder);
  } catch (error) {
    rmSync(draft, { recursive: true });
    if (!existsSync(folder)) throw error;
  }
}
