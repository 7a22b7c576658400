import type { StoredEvent } from './stored-event.js';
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
  /** The version that the events follow. 0 creates the game. */
  readonly expectedVersion: number;
  readonly events: readonly StoredEvent[];
  /** When the scheduler should next look at the game. */
  readonly dueAt: string | null;
  readonly writes: readonly Write[];
  readonly idempotency?: IdempotencyRecord;
}

/** A conflict: the game is not at the expected version, is missing, or already has the idempotency key. */
export type AppendOutcome = 'appended' | 'conflict';

const EVENTS: Table<StoredEvent> = {
  name: 'events',
  columns: { version: 'integer', type: 'text', at: 'timestamptz', actor: 'text', data: 'json', hash: 'bytea' },
  key: ['version'],
  appendOnly: true,
};

const IDEMPOTENCY_RECORDS: Table<IdempotencyRecord> = {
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

export function checkVersions({ expectedVersion, events }: Append): void {
  if (events.length === 0 || events.some((event, index) => event.version !== expectedVersion + 1 + index)) {
    throw new RangeError(`An append needs one or more events, numbered from ${expectedVersion + 1} with no gap`);
  }
}
