/** Where a log ends. The hash tells two histories of one length apart, as a failover can leave them. */
export interface Head {
  readonly version: number;
  readonly hash: string;
}

/** What the first event of a log follows. */
export const NO_HEAD: Head = { version: 0, hash: '' };

export function headOf(events: readonly Head[]): Head {
  const { version, hash } = events.at(-1) ?? NO_HEAD;
  return { version, hash };
}
