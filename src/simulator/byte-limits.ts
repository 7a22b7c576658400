import {
  decide,
  type Actor,
  type Circumstances,
  type Command,
  type Decision,
  type GameState,
  type Outcome,
} from '../domain/index.js';
import { MAX_COMMAND_BYTES, MAX_LOG_BYTES } from '../log/limits.js';
import { decideWithinLimits, EMPTY_LOG, sizeWith, type LogSize, type SizedDecision } from '../log/size.js';

/** An event without its data, a number, and an escaped character. */
const MOST_BYTES = { envelope: 256, number: 25, character: 6 };

function mostInText(text: string): number {
  return 3 + MOST_BYTES.character * text.length;
}

/** What is left of `room` after a JSON value, at the least. It stops once nothing is left. */
function roomAfter(room: number, value: unknown): number {
  if (typeof value === 'string') return room - mostInText(value);
  if (typeof value !== 'object' || value === null || room < 0) return room - MOST_BYTES.number;
  room -= 3;
  if (Array.isArray(value)) for (const item of value) room = roomAfter(room, item);
  else for (const key in value) room = roomAfter(room - mostInText(key), (value as Record<string, unknown>)[key]);
  return room;
}

/** Decides one game's commands as `decideWithinLimits` does. It measures the log only when a quick upper bound nears a limit. */
export class ByteLimits {
  private measured: { state: GameState; size: LogSize };
  /** The commands since. Their events are made again if they must be measured. */
  private readonly unmeasured: { command: Command; actor: Actor; at: string }[] = [];
  /** No less than the log's bytes. */
  private most: number;

  constructor({ state, events }: Outcome) {
    this.measured = { state, size: sizeWith(EMPTY_LOG, events) };
    this.most = this.measured.size.bytes;
  }

  /** `given` may differ between commands only in its actor and its time. */
  decide(state: GameState, command: Command, given: Circumstances): Decision {
    const decision = decide(state, command, given);
    if ('refusal' in decision) return decision;
    const room = Math.min(MAX_COMMAND_BYTES, MAX_LOG_BYTES - this.most);
    let left = room;
    for (const { data } of decision.events) left = roomAfter(left - MOST_BYTES.envelope, data);
    this.most += room - left;
    this.unmeasured.push({ command, actor: given.actor, at: given.at });
    return left >= 0 ? decision : this.measure(given);
  }

  /** Gives the decision on the last command. */
  private measure({ board, chance }: Circumstances): Decision {
    let decision!: SizedDecision;
    for (const { command, actor, at } of this.unmeasured.splice(0)) {
      decision = decideWithinLimits(this.measured.state, command, { board, chance, actor, at }, this.measured.size);
      if ('size' in decision) this.measured = decision;
    }
    this.most = this.measured.size.bytes;
    return decision;
  }
}
