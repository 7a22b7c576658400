import { closeSync, mkdirSync, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { StartupError } from '../config/startup-error.js';

interface FileLocks {
  tryLock(descriptor: number): boolean;
}

function loadFileLocks(): FileLocks {
  try {
    return createRequire(import.meta.url)('fs-native-extensions') as FileLocks;
  } catch (error) {
    throw new StartupError(
      `The embedded database's lock, fs-native-extensions, has no build for this system (${process.platform}-${process.arch}). ` +
        'On Linux it needs glibc, which Alpine lacks: use Debian or the like, or set DATABASE_URL.',
      { cause: error },
    );
  }
}

/**
 * Makes the directory if needed, takes it for this process alone, and returns the function that gives it back.
 * Two processes on one embedded database would silently lose commits. The kernel holds the lock, so it ends with the
 * process however that dies.
 */
export function lockDirectory(directory: string): () => void {
  const { tryLock } = loadFileLocks();
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  const descriptor = openSync(join(directory, 'lock'), 'a');
  if (tryLock(descriptor)) return () => closeSync(descriptor);
  closeSync(descriptor);
  throw new StartupError(
    `The data directory ${directory} is in use: the service must be stopped first, as the embedded database serves one process at a time.`,
  );
}
