import type { LogSize } from '../log/size.js';
import type { StoredEvent } from '../log/stored-event.js';
import type { Head, StoredHead } from './head.js';
import type { Table, Write } from './table.js';

/** What a request with an idempotency key did. `key`, `request` and `answer` are hex. */
export interface IdempotencyRecord {
  readonly key: string;
  readonly request: string;
  readonly firstVersion: number;
  readonly lastVersion: number;
  readonly answer?: string;
}

/** Everything that commits together for one game. */
export interface Append {
  readonly game: string;
  /** The head that the events follow. `NO_HEAD` creates the game. */
  readonly expected: Head & Partial<StoredHead>;
  /** The hash of the sender's token, which must be live. */
  readonly token?: string;
  /** The game must owe no record of a member's new token, as the SQL function `owed_reissue` decides. */
  readonly afterReissues?: boolean;
  /** None for a change beside the log. */
  readonly events: readonly StoredEvent[];
  /** Of the log with these events. */
  readonly size: LogSize;
  /** When the scheduler should next look at the game. */
  readonly dueAt: string | null;
  /** Whether what is due can wait for other games. */
  readonly background?: boolean;
  /** The scheduler's lane. Only the append that creates the game sets it. */
  readonly lane?: number;
  readonly writes: readonly Write[];
  readonly idempotency?: IdempotencyRecord;
  /** Stops the writing of a long log. */
  readonly signal?: AbortSignal;
}

/** A conflict: the game is not at the expected head, is missing or has the idempotency key, the token is not live, or a reissue is owed. */
export type AppendOutcome = 'appended' | 'conflict';

export const EVENTS: Table<StoredEvent> = {
  name: 'events',
  columns: { version: 'integer', type: 'text', at: 'timestamptz', actor: 'text', data: 'json', hash: 'bytea' },
  key: ['version'],
  appendOnly: true,
};

export const IDEMPOTENCY_RECORDS: Table<IdempotencyRecord> = {
  name: 'idempotency_records',
  columns: { key: 'bytea', request: 'bytea', firstVersion: 'integer', lastVersion: 'integer', answer: 'bytea' },
  key: ['key'],
  appendOnly: true,
};

/** Every row of an append, its events and its idempotency record included. */
export function allWrites({ events, idempotency, writes }: Append): Write[] {
  return [
    { table: EVENTS, put: events },
    { table: IDEMPOTENCY_RECORDS, put: idempotency ? [idempotency] : [] },
    ...writes,
  ];
}

export function bytesAdded({ expected, size }: Append): number {
  return size.bytes - (expected.size?.bytes ?? 0);
}

export function checkVersions({ expected, events }: Append): void {
  if (events.some((event, index) => event.version !== expected.version + 1 + index)) {
    throw new RangeError(`An append's events must be numbered from ${expected.version + 1} with no gap`);
  }
}
