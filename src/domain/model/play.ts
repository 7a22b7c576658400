import type { Board } from '../edition/board.js';
import type { Chance } from './chance.js';
import type { EventData, EventOf, EventType, GameEvent } from './events.js';
import { applyEvent } from './evolve.js';
import { cashAccount, type Account, type Actor, type Holder } from './holders.js';
import { shallowCopyOf, stateWith } from './shallow-copy.js';
import type { EndReason, GameState, Tally } from './state.js';
import type { Question, Source, Step } from './steps.js';
import type { Grounds, Transfer } from './transfer.js';

/** A game and its edition: all that a rule may look at. */
export interface Game {
  readonly state: GameState;
  readonly board: Board;
}

/** What an undo needs from the log: the state before the command, and the command's events. */
export interface Past {
  before: GameState;
  events: readonly GameEvent[];
}

/** All that comes from outside when a command is refereed. */
export interface Circumstances {
  board: Board;
  actor: Actor;
  /** Never before the game's latest event. */
  at: string;
  /** Null in a table game, where the banker is asked instead. */
  chance: Chance | null;
  past?: Past;
  /** It is played for a club's table. That matters only to a log that does not name the option `advice`. */
  rated?: boolean;
  /** The sender shows a member's token that the club's organiser has seen. */
  organisersToken?: boolean;
  /** Hears where each effect is printed as it begins, and the version that the next event will have. */
  onEffect?: (source: Source, version: number) => void;
}

/** One command being carried out: the events so far, the state after them, and the steps that remain. */
export class Play implements Game {
  readonly events: GameEvent[] = [];
  readonly state: GameState;
  readonly board: Board;
  steps: Step[];
  tally: Tally;
  /** G7: set while what is pending is carried out, after which the game ends for this reason. */
  closing: EndReason | null = null;

  constructor(
    state: GameState,
    readonly given: Circumstances,
  ) {
    this.state = shallowCopyOf(state);
    this.board = given.board;
    this.steps = [...state.steps];
    this.tally = { ...state.tally };
  }

  emit<T extends EventType>(type: T, data: EventData[T]): void {
    const { at, actor } = this.given;
    const event: EventOf<T> = { version: this.state.version + 1, type, at, actor, data };
    this.events.push(event as GameEvent);
    applyEvent(this.state, event);
  }

  /** The only way that money moves. */
  transfer(from: Account, to: Account, amount: number, grounds: Omit<Transfer, 'from' | 'to' | 'amount'>): void {
    if (amount > 0 && from !== to) this.emit('money-moved', { from, to, amount, ...grounds });
  }

  pay(from: Holder, to: Holder, amount: number, grounds: Grounds): void {
    this.transfer(cashAccount(from), cashAccount(to), amount, grounds);
  }

  /** These are resolved, in this order, before all that was pending. */
  next(...steps: Step[]): void {
    for (const pending of this.steps) steps.push(pending);
    this.steps = steps;
  }

  /** The game as it would stand with this question open and unpaused, for the rules to be asked what it allows. */
  asking(question: Question): Game {
    const { state, board, tally } = this;
    const attendance = { ...state.attendance, paused: null };
    return { board, state: stateWith(state, { awaiting: { ...question, deadline: null }, tally, attendance }) };
  }

  /** Takes the step whose question a command answers. */
  answered(): Step {
    const step = this.steps.shift();
    if (!step) throw new Error('No question is open');
    return step;
  }
}
