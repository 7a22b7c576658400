import type { GameEvent } from '../domain/index.js';
import type { StoredEvent } from './stored-event.js';

/** An event as the log holds and serves it. */
export type LoggedEvent = GameEvent & { hash: string };

/** The store knows nothing of Finans, but only the domain's events are ever put in it. */
export function asLogged(events: readonly StoredEvent[]): LoggedEvent[] {
  return events as LoggedEvent[];
}
