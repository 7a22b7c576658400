import { adviceFor, bySeat, chancesIn, findingsIn, reviewOf } from '../analysis/index.js';
import type { Advice, Review, SeatChance } from '../analysis/index.js';
import { onTrial, outcomesOf, type Outcome } from '../analysis/lookahead.js';
import { actions, actionsOnBehalf, asksBanker, decide, isPaused, isSeatCommand } from '../domain/index.js';
import { asksChance, DIE_FACES, seatHolder, standings } from '../domain/index.js';
import type { Action, Actor, Awaiting, Edition, Game, GameState, Language } from '../domain/index.js';
import type { PostedCommand, Standing } from '../domain/index.js';
import { isLoggedCommand } from '../log/schemas/commands.js';
import { harmless, membersOf, shown } from '../verify/checks/check.js';
import { ENGINE_TEXTS } from '../wording/engine.js';
import { explainRefusal, labelFor } from '../wording/index.js';
import { EngineError, refuser } from './engine-error.js';
import { copyOf, parsed } from './input.js';
import { checkedEvents, eventsIn, folded, wholeCommands, type History } from './log.js';

export const POSITION_FORMAT = 1;

/** Besides those of a seat. There is no clock to stop, and the engine from before a command is its undo. */
const HOST_COMMANDS = ['start', 'finish', 'adjust-money', 'adjust-piece', 'adjust-holding'];

export interface Position {
  format: typeof POSITION_FORMAT;
  edition: Edition;
  state: GameState;
  /** Of the latest event, if the position is one of a server's log. */
  hash: string | null;
}

export interface LabelledAction extends Action {
  label: string;
}

function sender({ awaiting }: GameState, command: PostedCommand): [Actor, PostedCommand] {
  if (!isSeatCommand(command)) return ['host', command];
  const seat = command.seat ?? awaiting?.seat ?? 1;
  return command.type === 'choose' && asksBanker(awaiting)
    ? ['host', { ...command, seat }]
    : [seatHolder(seat), command];
}

/** A game at one position. It never changes, and all that it takes or gives is copied. */
export class Engine {
  readonly #game: Game;
  readonly #language: Language;
  readonly #history: History | null;
  readonly #hash: string | null;

  /** For the loaders, which have checked the game. */
  constructor(game: Game, language: Language, history: History | null = null, hash: string | null = null) {
    this.#game = game;
    this.#language = language;
    this.#history = history;
    this.#hash = hash;
  }

  get version(): number {
    return this.#game.state.version;
  }

  /** The open question. Null before the start and after the end. */
  get awaiting(): Awaiting | null {
    return copyOf(this.#game.state.awaiting);
  }

  get state(): GameState {
    return copyOf(this.#game.state);
  }

  /** What the awaited seat can do. The plain answer comes first. */
  actions(): LabelledAction[] {
    return this.#answer(() => {
      const game = this.#unpaused();
      const { awaiting } = game.state;
      const listed = awaiting ? (asksBanker(awaiting) ? actionsOnBehalf : actions)(game, awaiting.seat) : [];
      return listed.map((action) => ({ ...action, label: labelFor(action, game, this.#language) }));
    });
  }

  /** All that can come of the throw or the draw that is awaited, with chances that add up to 1. Otherwise none. */
  outcomes(): Outcome[] {
    return this.#answer(() => outcomesOf(this.#game));
  }

  /** The game after a command, from the awaited seat unless it names another. Play halts where dice or a card are needed. */
  apply(command: PostedCommand & { expectedVersion?: number }): Engine {
    const game = onTrial(this.#game);
    const { state, board } = game;
    const [actor, sent] = sender(state, this.#checked(command));
    return this.#guarded(() => {
      const decision = decide(state, sent, { board, actor, at: state.at, chance: null });
      if ('refusal' in decision) {
        throw new EngineError(decision.refusal.code, explainRefusal(decision.refusal, game, this.#language));
      }
      const history = this.#history && { earlier: this.#history, events: decision.events };
      // A trial has no event limit, and JSON no Infinity.
      const setup = { ...decision.state.setup, eventLimit: this.#game.state.setup.eventLimit };
      return new Engine({ state: { ...decision.state, setup }, board }, this.#language, history);
    });
  }

  /** The game after the next events of its log on a server. A command that they cut short is left out. */
  follow(events: readonly object[]): Engine {
    const [{ state, board }, hash] = [this.#game, this.#hash];
    if (hash === null) return refuser('no-log', this.#language)(ENGINE_TEXTS.offTheLog);
    const refuse = refuser('invalid-log', this.#language);
    const given = parsed(events, refuse);
    if (!Array.isArray(given)) return refuse(ENGINE_TEXTS.notEvents);
    const whole = wholeCommands(checkedEvents(given, { version: state.version, hash }, refuse));
    const history = this.#history && { earlier: this.#history, events: whole };
    const last = whole.at(-1);
    return last ? new Engine({ state: folded(state, whole, refuse), board }, this.#language, history, last.hash) : this;
  }

  standings(): Standing[] {
    return this.#answer(() => standings(this.#game));
  }

  chances(): SeatChance[] {
    return this.#answer(() => bySeat(this.#game.state, chancesIn(this.#game)));
  }

  /** For the awaited seat, the best first. None for dice and cards, which nobody chooses. */
  advice(): Advice[] {
    const game = this.#unpaused();
    const { awaiting } = game.state;
    if (!awaiting || asksChance(awaiting)) return [];
    return this.#answer(() => adviceFor(game, awaiting.seat, this.#language));
  }

  /** Of the game up to here. Until it is finished, a seat's `result` is its chance now. */
  review(): Review {
    const [{ board }, history] = [this.#game, this.#history];
    if (!history) return refuser('no-log', this.#language)(ENGINE_TEXTS.noLog);
    return this.#answer(() => reviewOf(findingsIn(board, eventsIn(history)), board, this.#language));
  }

  toJSON(): Position {
    const { state, board } = this.#game;
    return copyOf({ format: POSITION_FORMAT, edition: board.edition, state, hash: this.#hash });
  }

  #unpaused(): Game {
    return isPaused(this.#game.state) ? onTrial(this.#game) : this.#game;
  }

  #checked(given: unknown): PostedCommand {
    const refuse = refuser('invalid-command', this.#language);
    const value = typeof given === 'object' ? parsed(given, refuse) : String(given);
    const command = { ...membersOf(value) } as PostedCommand & { expectedVersion?: unknown };
    // An action of the HTTP API has it, and it says nothing about a line of play that is only tried.
    delete command.expectedVersion;
    const isSound = isLoggedCommand(command);
    if (!isSound && command.type === 'enter-dice') refuser('wrong-dice', this.#language)(ENGINE_TEXTS.dice(DIE_FACES));
    if (!isSound) refuse(ENGINE_TEXTS.noCommand(shown(value)));
    const { type } = command;
    return isSeatCommand(command) || HOST_COMMANDS.includes(type) ? command : refuse(ENGINE_TEXTS.notPlayed(type));
  }

  /** The rules throw only on a position that play cannot reach, such as an edited one that names a card which is not there. */
  #guarded<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (error instanceof EngineError) throw error;
      const text = ENGINE_TEXTS.impossiblePosition(harmless((error as Error).message));
      throw Object.assign(new EngineError('invalid-position', text[this.#language]), { cause: error });
    }
  }

  #answer<Result>(work: () => Result): Result {
    return copyOf(this.#guarded(work));
  }
}
