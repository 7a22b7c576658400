export interface StoredEvent {
  /** Runs 1, 2, 3 within a game, with no gap. */
  readonly version: number;
  readonly type: string;
  /** As `Date.prototype.toISOString` writes it: UTC, with milliseconds. */
  readonly at: string;
  readonly actor: string;
  readonly data: object;
  /** Lowercase hex. */
  readonly hash: string;
}

export type UnhashedEvent = Omit<StoredEvent, 'hash'>;
