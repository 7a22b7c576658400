import { Board, type Edition, type PostedCommand } from '../../domain/index.js';
import { isPolicyName } from '../../simulator/policies.js';
import { seededRandom } from '../../simulator/seeded.js';
import { startSimulation, type Report } from '../../simulator/simulate.js';
import { tableFor, type Plan } from '../../simulator/tables.js';
import { OwnBot } from './own-bot.js';

const OWN_BOTS_STREAM = 2;

/** A plan as plain data, which a thread can be sent. */
export type PlainPlan = Omit<Plan, 'board'> & { edition: Edition };

/** Gives the report of the one game that has this seed. */
export type SeedPlayer = (seed: number) => Promise<Report>;

/** Loads the plan's own bots. The player takes one game at a time. */
export async function seedPlayer({ edition, ...rest }: PlainPlan): Promise<SeedPlayer> {
  const plan = { ...rest, board: new Board(edition), games: 1 };
  const ownBots = new Map<string | undefined, OwnBot>();
  for (const file of new Set(plan.bots)) if (!isPolicyName(file)) ownBots.set(file, await OwnBot.load(file));

  return async (seed) => {
    const { board, players } = tableFor(plan, seed);
    // So that a bot which picks at random plays a seed the same way each time.
    if (ownBots.size > 0) Math.random = seededRandom(seed, OWN_BOTS_STREAM);
    const { report, moves } = startSimulation({ ...plan, seed });
    for (let next = moves.next(); !next.done;) {
      const { state } = next.value;
      const seat = state.awaiting?.seat ?? 0;
      const deciding = ownBots.get(players[seat - 1])?.command({ state, board }, seat);
      const go = (command?: PostedCommand): typeof next => moves.next(command);
      next = deciding ? await deciding.then(go, (error: unknown) => moves.throw(error)) : go();
    }
    return report;
  };
}
