import { execFileSync } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The disk and the clock of each PostgreSQL that is started with `env`. It needs a C compiler, for machine.c. */
export function aMachine(atEnd) {
  const folder = mkdtempSync(join(tmpdir(), 'finans-machine-'));
  atEnd(() => rmSync(folder, { recursive: true }));
  const [library, file] = [join(folder, 'machine.so'), join(folder, 'state')];
  execFileSync('cc', ['-shared', '-fPIC', '-o', library, fileURLToPath(new URL('machine.c', import.meta.url)), '-ldl']);
  const state = { diskIsFull: false, secondsAhead: 0 };
  const bytes = () => Int8Array.of(state.diskIsFull, state.secondsAhead);
  writeFileSync(file, bytes());
  // The server may run as another user.
  for (const path of [folder, library, file]) chmodSync(path, 0o755);
  return {
    env: { LD_PRELOAD: library, SOAK_MACHINE: file },
    set(changes) {
      Object.assign(state, changes);
      // In place, since the servers have it mapped.
      writeFileSync(file, bytes(), { flag: 'r+' });
    },
  };
}
