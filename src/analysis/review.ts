import { sum } from '../domain/edition/sums.js';
import {
  Board,
  type Game,
  type GameEvent,
  type GameState,
  type Language,
  type PostedCommand,
} from '../domain/index.js';
import { luckText, mistakeText } from '../wording/analysis.js';
import { labelFor } from '../wording/labels.js';
import { Words } from '../wording/words.js';
import { actionOf } from './advice.js';
import { chancesIn, type Chances } from './chances.js';
import { MODEL_NAME } from './model.js';
import { Reviewer, type Swing } from './reviewer.js';

/** Of each kind. */
const MOST_MOMENTS = 6;

/** `start + luck + play + others + rest = result` */
export interface SeatReview {
  seat: number;
  start: number;
  luck: number;
  play: number;
  others: number;
  rest: number;
  result: number;
}

export interface Gift {
  from: number;
  to: number;
  change: number;
}

export interface SeatChance {
  seat: number;
  win: number;
}

/** A review before it is worded. It is plain JSON, and has the players' names only as the log has them. */
export interface Findings {
  model: string;
  items: SeatReview[];
  swings: Swing[];
  gifts: Gift[];
  chart: { version: number; round: number; items: SeatChance[] }[];
}

export interface Moment {
  /** The game's version just before the command. */
  version: number;
  round: number;
  seat: number;
  kind: Swing['kind'];
  change: number;
  text: string;
  better?: { command: PostedCommand; label: string };
}

export interface Review extends Omit<Findings, 'swings'> {
  moments: Moment[];
}

export function bySeat({ players }: GameState, chances: Chances): SeatChance[] {
  return players.map(({ seat }, place) => ({ seat, win: chances[place] as number }));
}

function largest(swings: readonly Swing[]): Swing[] {
  const inOrder = swings.toSorted((a, b) => Math.abs(b.change) - Math.abs(a.change));
  const kept = ['luck', 'mistake'].flatMap((kind) => inOrder.filter((one) => one.kind === kind).slice(0, MOST_MOMENTS));
  return inOrder.filter((swing) => kept.includes(swing));
}

/** Sums up what a reviewer has found. In a game that goes on, `result` is the chance now. */
export function findingsOf({ state, board, start, judgements }: Reviewer): Findings {
  if (!state) throw new Error('An empty log is no game');
  const result = chancesIn({ state, board });
  const seats = state.players.map(({ seat }) => seat);
  const given = (from: number, place: number): number =>
    sum(judgements, ({ mistake }) => (mistake?.seat === from ? (mistake.changes[place] as number) : 0));
  const byGiver = seats.map((from) => seats.map((_, place) => given(from, place)));

  const items = seats.map((seat, place): SeatReview => {
    const [first, last] = [(start ?? result)[place], result[place]] as [number, number];
    const luck = sum(judgements, (one) => one.luck?.[place] ?? 0);
    const play = byGiver[place]?.[place] as number;
    const others = sum(byGiver, (changes) => changes[place] as number) - play;
    return { seat, start: first, luck, play, others, rest: last - first - luck - play - others, result: last };
  });
  const gifts = seats.flatMap((from, giver) =>
    seats.map((to, place) => ({ from, to, change: byGiver[giver]?.[place] as number })),
  );
  return {
    model: MODEL_NAME,
    items,
    swings: largest(judgements.flatMap(({ swings }) => swings)),
    gifts: gifts.filter(({ from, to, change }) => from !== to && change > 0).sort((a, b) => b.change - a.change),
    chart: judgements.flatMap(({ turn }) =>
      turn ? { version: turn.version, round: turn.round, items: bySeat(state, turn.chances) } : [],
    ),
  };
}

export function findingsIn(board: Board, events: Iterable<GameEvent>): Findings {
  const reviewer = new Reviewer(board);
  for (const event of events) reviewer.take(event);
  return findingsOf(reviewer);
}

function momentOf(swing: Swing, game: Game, language: Language): Moment {
  const { kind, seat, change } = swing;
  const { state, board } = game;
  const w = new Words(state, board, language);
  const moment = { version: state.version, round: state.round, seat, kind, change };
  if (swing.kind === 'luck') return { ...moment, text: luckText(w, swing.draws, seat, change) };
  const labelOf = (command: PostedCommand): string => labelFor(actionOf(game, seat, command), game, language);
  const [command, goal] = [swing.better[0], swing.better.at(-1)];
  const text = mistakeText(w, seat, labelOf(swing.chosen), goal ? labelOf(goal) : null, change);
  return { ...moment, text, ...(command && { better: { command, label: labelOf(command) } }) };
}

/** `shown` puts in the names by which the players are to be called. */
export function reviewOf(
  { model, items, swings, gifts, chart }: Findings,
  board: Board,
  language: Language,
  shown = (state: GameState): GameState => state,
): Review {
  const moments = swings.map((swing) => momentOf(swing, { state: shown(swing.position), board }, language));
  return { model, items, moments, gifts, chart };
}
