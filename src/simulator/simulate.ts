import { standings, type Board, type GameEvent, type GameState } from '../domain/index.js';
import { addFields } from './add-fields.js';
import { moveByMove, type Moves, type Table } from './play-game.js';
import { tableFor, type Plan } from './tables.js';
import { countUsage, type Usage } from './usage.js';

export const MOST_FAILURES = 20;

const INCIDENTS = [
  'bankruptcy',
  'resignation',
  'big-share-bought',
  'forced-sale',
  'syndicate-formed',
  'syndicate-dissolved',
  'syndicate-gone-under',
  'effects-lapsed',
  'unfair-outcome',
] as const;
export type Incident = (typeof INCIDENTS)[number];

/** A shared first place is split. `wealth` is the total at the ends of the games. */
export interface Score {
  played: number;
  wins: number;
  wealth: number;
}

/** Every figure is a total over the games that were played to their end. */
export interface Report {
  games: number;
  failures: { seed: number; error: string }[];
  rounds: number;
  commands: number;
  events: number;
  endings: Record<string, number>;
  seats: Record<string, Score>;
  bots: Record<string, Score>;
  /** In how many games each happened. */
  incidents: Record<Incident, number>;
  /** Of the games on the plan's own edition. */
  usage: Usage & { games: number };
}

export function incidentOf({ type, data }: GameEvent, bigShare: string | undefined): Incident | null {
  switch (type) {
    case 'player-eliminated':
      return data.cause === 'resigned' ? 'resignation' : 'bankruptcy';
    case 'share-bought':
      return data.share === bigShare ? 'big-share-bought' : null;
    case 'sale-demanded':
      return 'forced-sale';
    case 'syndicate-dissolved':
      return data.cause === 'bankrupt' ? 'syndicate-gone-under' : type;
    case 'syndicate-formed':
    case 'effects-lapsed':
      return type;
    default:
      return null;
  }
}

/** Plays a game, and adds it to the report once it has ended well. */
function* addGame(report: Report, table: Table, isOnPlansEdition: boolean): Moves {
  const { board } = table;
  const { usage, add } = countUsage(board);
  const incidents = new Set<Incident>();
  const { state, commands, unfair } = yield* moveByMove(table, (played) => {
    for (const event of played.events) {
      const incident = incidentOf(event, board.edition.bigShare);
      if (incident) incidents.add(incident);
    }
    add(played);
  });
  report.games += 1;
  report.rounds += state.round;
  report.commands += commands;
  report.events += state.version;
  const reason = String(state.ending?.reason);
  report.endings[reason] = (report.endings[reason] ?? 0) + 1;
  if (unfair.length > 0) incidents.add('unfair-outcome');
  for (const incident of incidents) report.incidents[incident] += 1;
  if (isOnPlansEdition) addFields(report.usage, { games: 1, ...usage });
  addScores(report, table, state);
}

function addScores(report: Report, { board, players }: Table, state: GameState): void {
  const table = standings({ state, board });
  const winners = table.filter(({ rank }) => rank === 1).length;
  for (const { seat, rank, wealth } of table) {
    for (const [scores, key] of [
      [report.seats, seat],
      [report.bots, players[seat - 1]],
    ] as const) {
      const score = (scores[String(key)] ??= { played: 0, wins: 0, wealth: 0 });
      score.played += 1;
      score.wins += rank === 1 ? 1 / winners : 0;
      score.wealth += wealth;
    }
  }
}

/** Adds the report of further games on the same edition. */
export function addUp(total: Report, { failures, ...figures }: Report): void {
  total.failures.push(...failures);
  addFields(total, figures);
}

export function emptyReport(board: Board): Report {
  return {
    games: 0,
    failures: [],
    rounds: 0,
    commands: 0,
    events: 0,
    endings: {},
    seats: {},
    bots: {},
    incidents: Object.fromEntries(INCIDENTS.map((incident) => [incident, 0])) as Report['incidents'],
    usage: { games: 0, ...countUsage(board).usage },
  };
}

/** A report that grows while `moves` is iterated. It yields the game in play before each move. */
export function startSimulation(plan: Plan, onGame?: (done: number) => void): { report: Report; moves: Moves } {
  const report = emptyReport(plan.board);
  function* moves(): Moves {
    for (let done = 0; done < plan.games && report.failures.length < MOST_FAILURES; done += 1, onGame?.(done)) {
      const table = tableFor(plan, plan.seed + done);
      try {
        yield* addGame(report, table, table.board === plan.board);
      } catch (error) {
        report.failures.push({ seed: table.seed, error: (error as Error).message });
      }
    }
  }
  return { report, moves: moves() };
}

/** Plays the plan's games one after another, and gives up after `MOST_FAILURES` of them have failed. */
export function simulate(plan: Plan, onGame?: (done: number) => void): Report {
  const { report, moves } = startSimulation(plan, onGame);
  while (!moves.next().done);
  return report;
}
