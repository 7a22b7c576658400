import { endsCommand, fold, type GameEvent, type GameState } from '../domain/index.js';
import { canonicalJson } from '../json/canonical-json.js';
import type { LoggedEvent } from '../log/logged-event.js';
import { portableSha256 } from '../log/portable-sha256.js';
import type { Finding } from '../verify/checks/check.js';
import { CompleteLog } from '../verify/checks/complete-log.js';
import { wellFormed } from '../verify/checks/well-formed.js';
import { FINDINGS } from '../wording/audit/findings.js';
import { ENGINE_TEXTS } from '../wording/engine.js';
import type { Refuse } from './engine-error.js';

/** A game's events, in pieces that the engines of one game share. */
export interface History {
  earlier: History | null;
  events: readonly GameEvent[];
}

export function eventsIn(history: History): GameEvent[] {
  const pieces: (readonly GameEvent[])[] = [];
  for (let piece: History | null = history; piece; piece = piece.earlier) pieces.push(piece.events);
  return pieces.reverse().flat();
}

export function refuseIfFailed(finding: Finding | undefined, refuse: Refuse): void {
  if (finding?.status === 'failed' && finding.detail)
    refuse(ENGINE_TEXTS.damagedAt(finding.version ?? 1, finding.detail));
}

function isChained({ hash, ...event }: LoggedEvent, previous: string): boolean {
  try {
    return hash === portableSha256(previous + canonicalJson(event));
  } catch {
    // Such as a lone surrogate, which has no canonical form.
    return false;
  }
}

/** Checks the shape, the order and the hashes of events that are to follow `head`. That finds damage, and no forgery. */
export function checkedEvents(
  events: readonly unknown[],
  head: { version: number; hash: string },
  refuse: Refuse,
  order = new CompleteLog(undefined),
): LoggedEvent[] {
  let { version, hash } = head;
  for (const event of events as LoggedEvent[]) {
    version++;
    refuseIfFailed(wellFormed.take(event, version) ?? order.take(event, version), refuse);
    if (!isChained(event, hash)) refuse(ENGINE_TEXTS.damagedAt(version, ENGINE_TEXTS.unchained));
    ({ hash } = event);
  }
  return events as LoggedEvent[];
}

/** Less a command at the end that is cut short. */
export function wholeCommands(events: readonly LoggedEvent[]): LoggedEvent[] {
  return events.slice(0, events.findLastIndex(endsCommand) + 1);
}

export function folded(state: GameState | null, events: readonly GameEvent[], refuse: Refuse): GameState {
  let version = 1;
  function* counted(): Generator<GameEvent> {
    for (const event of events) {
      ({ version } = event);
      yield event;
    }
  }
  try {
    return fold(state, counted());
  } catch {
    return refuse(ENGINE_TEXTS.damagedAt(version, FINDINGS.impossibleValue));
  }
}
