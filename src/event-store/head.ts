import { randomInt } from 'node:crypto';
import type { LogSize } from '../log/size.js';

/** Where a log ends. The hash tells two histories of one length apart, as a failover can leave them. */
export interface Head {
  readonly version: number;
  readonly hash: string;
}

/** A head as the database has it. */
export interface StoredHead extends Head {
  /** Stands for what is kept beside the log. It is only ever compared, and starts as 0. */
  readonly revision: number;
  readonly size: LogSize;
}

/** Not counted up, since two histories could then reach the same one across a failover. */
export function newRevision(): number {
  return randomInt(1, 2 ** 31);
}

/** What the first event of a log follows. */
export const NO_HEAD: Head = { version: 0, hash: '' };

export function headOf(events: readonly Head[]): Head {
  const { version, hash } = events.at(-1) ?? NO_HEAD;
  return { version, hash };
}
