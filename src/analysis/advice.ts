import {
  actions,
  cashOf,
  MAX_BALANCE,
  purseOf,
  sameValue,
  type Action,
  type Game,
  type Language,
  type PostedCommand,
} from '../domain/index.js';
import { whyOf } from '../wording/analysis.js';
import { labelFor } from '../wording/labels.js';
import { Words } from '../wording/words.js';
import { estatesIn } from './estates.js';
import { onTrial, withCash } from './lookahead.js';
import { MODEL, type Model } from './model.js';
import { CLOSING, Planner, plansFor, type Plan } from './plans.js';

/** More would be no help to anybody. */
const MOST_ADVICE = 40;

export interface Advice {
  command: PostedCommand;
  label: string;
  win: number;
  why: string;
}

/** The action that a command is, with the sum that its label names. */
export function actionOf(game: Game, seat: number, command: PostedCommand): Action {
  if (command.type === 'deposit' || command.type === 'withdraw') return { command, cashChange: command.amount };
  const within = withCash(game, purseOf(game.state, seat), MAX_BALANCE, 0);
  const find = (one: Game): Action | undefined =>
    actions(one, seat).find((action) => sameValue(action.command, command));
  return find(game) ?? find(within) ?? { command };
}

/** Kroner a round, as things stand, and what the buildings that are lacking would add. */
function earningsIn(game: Game, seat: number): { earns: number; onceBuilt: number; rounds: number } {
  if (game.state.status !== 'playing') return { earns: 0, onceBuilt: 0, rounds: 0 };
  const { players, each, rounds, economy } = estatesIn(game, MODEL);
  const estate = each[players.findIndex((player) => player.seat === seat)];
  if (!estate) return { earns: 0, onceBuilt: 0, rounds };
  return {
    earns: estate.wages + estate.income - estate.outlay,
    onceBuilt: estate.buildingRent * economy.rivals,
    rounds,
  };
}

/** A loan or a sale that pays for nothing can wait until the money is needed, so it is never better than playing on. */
function needlessOf(game: Game, listed: readonly Action[], plans: readonly Plan[]): Plan[] {
  const planner = new Planner(onTrial(game), listed, MODEL);
  const plain = plans.find(({ commands: [first] }) => CLOSING.includes(first?.type ?? ''));
  return listed.flatMap(({ command }) => {
    const isPlanned = plans.some(({ commands }) => sameValue(commands[0], command));
    if (!plain || isPlanned || !['mortgage', 'sell-plot', 'sell-share', 'sell-car'].includes(command.type)) return [];
    return planner
      .tried(command)
      .map((plan) => (planner.merit(plan) < planner.merit(plain) ? plan : { ...plan, chances: plain.chances }));
  });
}

/** What a seat can do now, the best first. None unless it has a question to answer. */
export function adviceFor(game: Game, seat: number, language: Language): Advice[] {
  const { state, board } = game;
  const listed = state.awaiting?.seat === seat ? actions(game, seat) : [];
  const place = state.players.findIndex((player) => player.seat === seat);
  const winOf = ({ chances }: Plan): number => chances[place] as number;
  const planned = listed.length > 0 ? plansFor(game, listed) : [];
  const [best, ...others] = planned.filter(
    ({ commands }, index) => planned.findIndex((plan) => sameValue(plan.commands[0], commands[0])) === index,
  );
  if (!best) return [];
  const plans = [best, ...[...others, ...needlessOf(game, listed, planned)].sort((a, b) => winOf(b) - winOf(a))];
  const now = earningsIn(game, seat);
  const labelOf = (command: PostedCommand): string => labelFor(actionOf(game, seat, command), game, language);

  return plans.slice(0, MOST_ADVICE).map((plan): Advice => {
    const { commands, end } = plan;
    const [command, goal] = [commands[0], commands.at(-1)] as [PostedCommand, PostedCommand];
    const then = earningsIn(end, seat);
    const other = plan === best ? plans[1] : best;
    const win = Math.min(winOf(plan), winOf(best));
    const why = whyOf(new Words(state, board, language), {
      goal: { command: goal },
      goalLabel: goal === command ? null : labelOf(goal),
      win,
      otherwise: other ? winOf(other) : null,
      rounds: now.rounds,
      earns: end.state.status === 'playing' ? then.earns - now.earns : 0,
      onceBuilt: goal.type === 'buy-plot' ? then.onceBuilt - now.onceBuilt : 0,
      cash: cashOf(end.state, purseOf(end.state, seat)),
    });
    return { command, label: labelOf(command), win, why };
  });
}

/** The first command of the advice, without the work of wording it. */
export function bestCommand(game: Game, listed: readonly Action[], model: Model = MODEL): PostedCommand {
  const [only, ...more] = listed.filter(({ command }) => command.type !== 'resign');
  const best = more.length > 0 ? plansFor(game, listed, model)[0]?.commands[0] : undefined;
  return best ?? (only as Action).command;
}
