import {
  actions,
  Board,
  endsCommand,
  fold,
  isSeatCommand,
  sameValue,
  seatIn,
  type Game,
  type GameEvent,
  type GameState,
  type Player,
  type PostedCommand,
  type SeatCommand,
} from '../domain/index.js';
import type { Draw } from '../wording/analysis.js';
import { bestOf } from './best-of.js';
import { chancesIn, meanOver, settled, type Chances } from './chances.js';
import { after, onTrial, outcomesOf, type Outcome } from './lookahead.js';
import { CLOSING, plansFor, type Plan } from './plans.js';

/** A swing must be this large to be remembered as a moment. */
const LEAST_MOMENT = 0.005;

/** A command that swung the chances. `position` is the game just before it. */
export type Swing = { position: GameState; seat: number; change: number } & (
  { kind: 'luck'; draws: Draw[] } | { kind: 'mistake'; chosen: PostedCommand; better: PostedCommand[] }
);

export interface Turn {
  version: number;
  round: number;
  chances: Chances;
}

/** What one command did to each seat's chance. */
export interface Judgement {
  /** The version of its first event. */
  first: number;
  luck?: Chances;
  /** The seat that chose worse than the best, and what that did to everybody. */
  mistake?: { seat: number; changes: Chances };
  swings: Swing[];
  turn?: Turn;
}

interface Miss {
  goal: PostedCommand;
  judgement: Judgement;
  change: number;
}

function forgive({ judgement }: Miss): void {
  judgement.mistake = undefined;
  judgement.swings = judgement.swings.filter(({ kind }) => kind !== 'mistake');
}

function less(a: Chances, b: Chances): number[] {
  return a.map((win, place) => win - (b[place] as number));
}

function drawsIn(events: readonly GameEvent[]): Draw[] {
  return events.flatMap(({ type, data }, index): Draw[] => {
    if (type === 'card-drawn') return [{ seat: data.seat, card: data.card }];
    if (type !== 'dice-thrown') return [];
    const next = events[index + 1];
    const square = next?.type === 'piece-moved' && data.purpose === 'move' ? next.data.to : undefined;
    return [{ seat: data.seat, dice: data.dice, ...(square !== undefined && { square }) }];
  });
}

/** A banker may enter a card that a shuffled deck could not have given yet. Then any card in it could have come. */
function outcomesWith(game: Game, entry: PostedCommand): Outcome[] {
  const outcomes = outcomesOf(game);
  const { awaiting, decks } = game.state;
  if (awaiting?.kind !== 'card' || outcomes.some(({ command }) => sameValue(command, entry))) return outcomes;
  const cards = [...decks[awaiting.deck].unseen, ...decks[awaiting.deck].used];
  return cards.map((card) => ({ command: { type: 'enter-card', card }, chance: 1 / cards.length }));
}

/** Judges a log command by command: each choice against the best, and each throw and card against all that could have come. */
export class Reviewer {
  /** The game so far. */
  state: GameState | null = null;
  start: Chances | null = null;
  /** Those that no undo has taken back. */
  readonly judgements: Judgement[] = [];
  private pending: GameEvent[] = [];
  /** By seat: a dealing that was the best when the seat played on, and that is still open to it. */
  private readonly missed = new Map<number, Miss>();
  private planned?: { state: GameState; plans: Plan[] };

  /** It is quicker if it is to find only the luck, or only the mistakes. */
  constructor(
    readonly board: Board,
    private readonly only?: 'luck' | 'mistakes',
  ) {}

  /** Takes a log's events in order, from the first. */
  take(event: GameEvent): void {
    this.pending.push(event);
    if (!endsCommand(event)) return;
    const [before, events] = [this.state, this.pending];
    const state = (this.state = fold(before, events));
    this.pending = [];

    const undone = events.find((one) => one.type === 'command-undone');
    while (undone && (this.judgements.at(-1)?.first ?? 0) >= undone.data.first) this.judgements.pop();
    if (undone) this.missed.clear();
    const [accepted] = events;
    if (!before || undone || accepted?.type !== 'command-accepted') return;
    const judgement: Judgement = { first: accepted.version, swings: [] };
    const { command } = accepted.data;
    if (before.status === 'playing' && isSeatCommand(command)) {
      const { seat = seatIn(accepted.actor) ?? before.awaiting?.seat ?? 0, ...own } = command;
      this.judge(judgement, before, seat, own as SeatCommand, drawsIn(events));
    }
    if (before.status === 'lobby' && state.startedAt !== null) this.start = chancesIn({ state, board: this.board });
    if (events.some(({ type }) => type === 'turn-started' || type === 'game-finished')) {
      judgement.turn = { version: state.version, round: state.round, chances: chancesIn({ state, board: this.board }) };
    }
    if (judgement.luck ?? judgement.mistake ?? judgement.turn) this.judgements.push(judgement);
  }

  private judge(judgement: Judgement, position: GameState, seat: number, command: SeatCommand, draws: Draw[]): void {
    const trial = onTrial({ state: position, board: this.board });
    const isEntry = command.type === 'enter-dice' || command.type === 'enter-card';
    const next = isEntry ? trial : after(trial, command, seat);
    if (!next) return;
    if (!isEntry && this.only !== 'luck') this.weigh(judgement, position, seat, command, next);
    if (draws.length === 0 || this.only === 'mistakes') return;

    const luck = (judgement.luck = this.luckOf(next, draws));
    const place = bestOf([...luck.keys()], (one) => Math.abs(luck[one] as number));
    const change = luck[place] as number;
    if (Math.abs(change) < LEAST_MOMENT) return;
    judgement.swings.push({ kind: 'luck', position, seat: (position.players[place] as Player).seat, change, draws });
  }

  private luckOf(from: Game, draws: readonly Draw[]): Chances {
    let luck = from.state.players.map(() => 0);
    let game = from;
    for (const draw of draws) {
      const entry: PostedCommand =
        'card' in draw ? { type: 'enter-card', card: draw.card } : { type: 'enter-dice', dice: draw.dice };
      const next = after(game, entry);
      if (!next) break;
      luck = less(luck, less(meanOver(game, outcomesWith(game, entry)), chancesIn(next)));
      game = next;
    }
    return luck;
  }

  private plansIn(state: GameState): Plan[] {
    if (this.planned?.state !== state) {
      const game = { state, board: this.board };
      this.planned = { state, plans: state.awaiting ? plansFor(game, actions(game, state.awaiting.seat)) : [] };
    }
    return this.planned.plans;
  }

  /** A dealing that was only put off was no mistake. */
  private followUp(seat: number, command: SeatCommand, { awaiting }: GameState, plans: readonly Plan[]): void {
    const miss = this.missed.get(seat);
    if (!miss) return;
    const isMade = sameValue(miss.goal, command);
    const isGone = awaiting?.kind === 'roll' && !plans.some(({ commands }) => sameValue(commands.at(-1), miss.goal));
    if (isMade) forgive(miss);
    if (isMade || isGone) this.missed.delete(seat);
  }

  /** One that is passed over again and again counts once, where that cost most. */
  private isWorstMiss(seat: number, { commands }: Plan, judgement: Judgement, change: number): boolean {
    const [goal, earlier] = [commands.at(-1) as PostedCommand, this.missed.get(seat)];
    if (earlier && sameValue(earlier.goal, goal)) {
      if (earlier.change <= change) return false;
      forgive(earlier);
    }
    this.missed.set(seat, { goal, judgement, change });
    return true;
  }

  private weigh(judgement: Judgement, position: GameState, seat: number, command: SeatCommand, next: Game): void {
    const plans = position.awaiting?.seat === seat ? this.plansIn(position) : [];
    const [best] = plans;
    this.followUp(seat, command, position, plans);
    if (best ? sameValue(best.commands[0], command) : command.type !== 'resign') return;
    const place = position.players.findIndex((player) => player.seat === seat);
    const plan = plans.find(({ commands }) => sameValue(commands[0], command));
    // A dealing is as good as the best that can still follow it, so that no way of arranging a purchase is a mistake.
    const state = this.state as GameState;
    const isStillAsked = state.awaiting?.seat === seat && state.steps[0]?.type === position.steps[0]?.type;
    const following = isStillAsked && state.draws === position.draws ? this.plansIn(state)[0] : undefined;
    const known = [plan, following].flatMap((one) => (one ? [one.chances] : []));
    const chosen = known.length > 0 ? bestOf(known, (chances) => chances[place] as number) : settled(next);

    const changes = less(chosen, best?.chances ?? chancesIn({ state: position, board: this.board }));
    const change = changes[place] as number;
    if (change >= 0) return;
    if (best && CLOSING.includes(command.type) && !this.isWorstMiss(seat, best, judgement, change)) return;
    judgement.mistake = { seat, changes };
    if (change > -LEAST_MOMENT) return;
    judgement.swings.push({ kind: 'mistake', position, seat, change, chosen: command, better: best?.commands ?? [] });
  }
}
