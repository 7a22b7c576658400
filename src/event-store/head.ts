import type { LogSize } from '../log/size.js';

/** Where a log ends. The hash tells two histories of one length apart, as a failover can leave them. */
export interface Head {
  readonly version: number;
  readonly hash: string;
}

/** What the SQL function `token_status` says of a token's hash. Null if it is unknown, or its holder is gone. */
export type TokenStatus = 'live' | 'replaced' | null;

/** A head as the database has it. */
export interface StoredHead extends Head {
  readonly size: LogSize;
  /** Of the token that was asked about, at the same instant. */
  readonly tokenStatus: TokenStatus;
}

/** What the first event of a log follows. */
export const NO_HEAD: Head = { version: 0, hash: '' };

export function headOf(events: readonly Head[]): Head {
  const { version, hash } = events.at(-1) ?? NO_HEAD;
  return { version, hash };
}
