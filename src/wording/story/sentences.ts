import { isSeatCommand, seatIn, standInFor } from '../../domain/index.js';
import type { Actor, Board, Command, EventType, GameEvent, GameState, Language } from '../../domain/index.js';
import { fullStop, Words } from '../words.js';
import { ATTENDANCE } from './attendance.js';
import { COURSE } from './course.js';
import { HOLDINGS } from './holdings.js';
import { tellTransfer } from './money.js';
import { SYNDICATE } from './syndicate.js';
import type { Sentence, Telling, Tellings } from './telling.js';
import { TURNS } from './turns.js';

const TELLINGS: Tellings = {
  ...COURSE,
  ...ATTENDANCE,
  ...TURNS,
  ...HOLDINGS,
  ...SYNDICATE,
  'money-moved': tellTransfer,
};

export const PROXIES = ['clock', 'bot', 'host'] as const;
export type Proxy = (typeof PROXIES)[number];

/**
 * An event as the story tells it. `before` is the state just before the event, and null for the first. Without the
 * event's `command`, what the bank does for a debtor is told as the debtor's own, so a story takes a `Narrator`.
 */
export function sentenceFor(
  { type, data, actor }: GameEvent,
  before: GameState | null,
  board: Board,
  language: Language,
  command?: Command,
): Sentence {
  const told = (TELLINGS[type] as Telling<EventType>)(new Words(before, board, language), data, { actor, command });
  return typeof told === 'string' ? { text: fullStop(told), minor: false } : { ...told, text: fullStop(told.text) };
}

/** Who sent a command for a seat, if that was not its own player. A bot in a seat of its own is that player. */
function proxyOf(command: Command, actor: Actor, before: GameState): Proxy | null {
  const forSeat =
    isSeatCommand(command) || ['stand-in', 'take-over', 'replace-token', 'reissue-token'].includes(command.type);
  if (!forSeat) return null;
  if (actor === 'clock' || actor === 'host') return actor;
  const seat = seatIn(actor);
  return actor.startsWith('bot:') && seat !== null && standInFor(before, seat) ? 'bot' : null;
}

/** Tells a log. It must get the events in order, from the first of a command, since `by` holds for all of that command. */
export class Narrator {
  private command?: Command;
  private by: Proxy | null = null;

  constructor(
    private readonly board: Board,
    private readonly language: Language,
  ) {}

  tell(event: GameEvent, before: GameState | null): Sentence & { by: Proxy | null } {
    if (event.type === 'command-accepted' && before) {
      this.command = event.data.command;
      this.by = proxyOf(this.command, event.actor, before);
    }
    const line = { ...sentenceFor(event, before, this.board, this.language, this.command), by: this.by };
    if (event.type === 'command-completed') this.by = null;
    return line;
  }
}
