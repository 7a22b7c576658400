import { between, oneOf, type Random } from '../bots/policy.js';
import { clockCommand, dueAt, type Actor, type Command, type Game } from '../domain/index.js';
import { later, MINUTE, SECOND } from '../domain/model/time.js';
import { isPending } from './fair-ending.js';

const LONGEST_THOUGHT = 10 * SECOND;
/** Longer than any turn clock that is drawn here. */
const STALL = 10 * MINUTE;
/** Pending questions are few, and they are where an ending can go wrong. */
const FINISH_ODDS_WHEN_PENDING = 10;

/** How time passes in a game. */
export interface Timing {
  minutes: number;
  turnSeconds: number | null;
  autoEndTurn: boolean;
  /** In seat order: the chance of sitting a question out. */
  stallChances: number[];
  /** The chance, before each command, that the host finishes the game. */
  finishChance: number;
}

/** The minutes, the host and the rounds each end a good part of such games. */
export function someTiming(random: Random, players: number, rounds: number): Timing {
  const turns = players * rounds;
  return {
    minutes: between(random, 1, turns),
    turnSeconds: oneOf(random, [null, 5, 30, 300]),
    autoEndTurn: random() < 0.5,
    stallChances: Array.from({ length: players }, () => oneOf(random, [0, 0, 0.01, 0.1, 1])),
    finishChance: oneOf(random, [0, 0.2 / turns]),
  };
}

/** When the next command comes, and what it is if the clock or the host sends it before the player does. */
export function nextMoment(game: Game, timing: Timing, random: Random): { at: string; sent?: [Actor, Command] } {
  const { state } = game;
  const stalls = random() < (timing.stallChances[(state.awaiting?.seat ?? 0) - 1] ?? 0);
  const ready = later(state.at, stalls ? STALL : between(random, 0, LONGEST_THOUGHT));
  const due = dueAt(state) ?? ready;
  const at = due < state.at ? state.at : due < ready ? due : ready;
  const fromClock = clockCommand(game, at);
  if (fromClock) return { at, sent: ['clock', fromClock] };
  const finishes = random() < timing.finishChance * (isPending(state) ? FINISH_ODDS_WHEN_PENDING : 1);
  return finishes ? { at, sent: ['host', { type: 'finish' }] } : { at };
}
