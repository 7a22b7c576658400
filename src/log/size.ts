import {
  decide,
  stopAtSizeLimit,
  type Circumstances,
  type Command,
  type Decision,
  type GameState,
  type Outcome,
} from '../domain/index.js';
import { MAX_COMMAND_BYTES, MAX_LOG_BYTES } from './limits.js';
import type { UnhashedEvent } from './stored-event.js';

/** The keys and marks around an event's version, type, actor and data, with its time and its hash. */
const ENVELOPE_BYTES = 147;
/** Of those, the hash with its key. */
const HASH_BYTES = 74;

/** How large a log is, or a part of one. */
export interface LogSize {
  readonly bytes: number;
  /** The bytes of its largest event. */
  readonly widest: number;
}

export const EMPTY_LOG: LogSize = { bytes: 0, widest: 0 };

function jsonBytes(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}

/** As compact JSON with its hash, which is its line in an export. The SQL function `event_bytes` gives the same. */
export function eventBytes({ version, type, actor, data }: UnhashedEvent): number {
  return ENVELOPE_BYTES + String(version).length + type.length + actor.length + jsonBytes(data);
}

/** The same, from the event's canonical form. */
export function bytesWithHash(canonical: string): number {
  return Buffer.byteLength(canonical) + HASH_BYTES;
}

export function sizeWith({ bytes, widest }: LogSize, events: readonly UnhashedEvent[]): LogSize {
  for (const event of events) {
    const added = eventBytes(event);
    bytes += added;
    widest = Math.max(widest, added);
  }
  return { bytes, widest };
}

/** The most that so many of a log's events can amount to. */
export function mostBytesIn({ bytes, widest }: LogSize, events: number): number {
  return Math.min(bytes, events * widest);
}

/** Null if the outcome does not fit. */
function sizeAfter(log: LogSize, { state, events }: Outcome): LogSize | null {
  const room = Math.min(MAX_COMMAND_BYTES, MAX_LOG_BYTES - log.bytes);
  // In memory the pending steps share their effects, but as one JSON text they could take gigabytes.
  let pending = 0;
  if (state.steps.some((step) => (pending += jsonBytes(step)) > room)) return null;
  const size = sizeWith(log, events);
  return size.bytes - log.bytes > room ? null : size;
}

export type SizedDecision = Exclude<Decision, Outcome> | (Outcome & { size: LogSize });

/**
 * As `decide`, but a command that would pass the limit on a command's bytes, or on the log's, ends the game instead.
 * The undo of a game's end has no game to end, so it is always carried out. So is the record of an organiser's new token.
 */
export function decideWithinLimits(
  state: GameState,
  command: Command,
  given: Circumstances,
  log: LogSize,
): SizedDecision {
  const decision = decide(state, command, given);
  if ('refusal' in decision) return decision;
  const isExempt = state.ending !== null || command.type === 'reissue-token';
  const size = isExempt ? sizeWith(log, decision.events) : sizeAfter(log, decision);
  if (size) return { state: decision.state, events: decision.events, size };
  const stopped = stopAtSizeLimit(state, command, given);
  return { ...stopped, size: sizeWith(log, stopped.events) };
}
