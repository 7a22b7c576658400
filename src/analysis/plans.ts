import { sum } from '../domain/edition/sums.js';
import {
  asksChance,
  cashOf,
  depositOf,
  isIn,
  plotAt,
  purseBehind,
  purseOf,
  termsOf,
  type Action,
  type Game,
  type PostedCommand,
  type Purse,
} from '../domain/index.js';
import { printedPrice } from '../domain/rules/buy-back.js';
import { IN_TURN } from '../domain/rules/dealings.js';
import { bestOf } from './best-of.js';
import { chancesIn, settled, type Chances } from './chances.js';
import { at, BILLED, BILLS } from './channels.js';
import { economyOf } from './economy.js';
import { after, afterAll, founded, onTrial, withCash } from './lookahead.js';
import { MODEL, type Model } from './model.js';
import { purchasesIn } from './purchases.js';

// The short runs of dealings that are worth weighing when a seat is asked.

/** An edition may offer hundreds of things at once. */
const MOST_PURCHASES = 48;
/** Far more than a turn needs. It ends a turn in the games whose rules have no limit. */
const MOST_DEALINGS = 40;
/** These need no money raised, and may gain as they are. */
const OTHER_DEALINGS: readonly string[] = ['demand-sale', 'play-card'];
export const CLOSING: readonly string[] = ['roll', 'end-turn', 'pass'];

export interface Plan {
  /** The first can be posted now. The last is what the plan is for. */
  commands: PostedCommand[];
  chances: Chances;
  /** The game after them. */
  end: Game;
}

/** Weighs the answers to the question that is open in a game on trial. */
export class Planner {
  private readonly seat: number;
  private readonly purse: Purse;
  private readonly place: number;
  /** The cash that is best kept in hand, where the rest can be deposited. */
  private reserve: number | null = null;

  /** `listed` are the awaited seat's actions in the real game. */
  constructor(
    private readonly game: Game,
    private readonly listed: readonly Action[],
    private readonly model: Model,
  ) {
    const { state } = game;
    this.seat = state.awaiting?.seat ?? 0;
    this.purse = purseOf(state, this.seat);
    this.place = state.players.findIndex(({ seat }) => seat === this.seat);
  }

  /** The odds, which tell plans apart also when a win is nearly certain. */
  merit = ({ chances }: Pick<Plan, 'chances'>): number => {
    const others = sum([...chances.keys()], (place) => (place === this.place ? 0 : (chances[place] as number)));
    return (chances[this.place] as number) / Math.max(others, Number.MIN_VALUE);
  };

  /** In the order of the actions, so that the plain answer comes first. Resigning is no plan. */
  plans(): Plan[] {
    const { awaiting } = this.game.state;
    const answers = this.listed.filter(({ command }) => command.type !== 'resign');
    if (awaiting?.kind === 'raise-money') {
      return answers.flatMap(({ command, cashChange = 0 }) => (cashChange > 0 ? this.tried(command) : []));
    }
    if (awaiting?.kind === 'vote') return this.tried({ type: 'vote', candidate: this.seat });
    if (!awaiting || !IN_TURN.includes(awaiting.kind)) return answers.flatMap(({ command }) => this.tried(command));
    const stay = chancesIn(this.game, this.model);
    const closing = answers.filter(({ command }) => CLOSING.includes(command.type));
    const plans = closing.flatMap(({ command }): Plan[] =>
      command.type === 'pass' && awaiting.kind === 'roll'
        ? this.tried(command)
        : [{ commands: [command], chances: stay, end: this.game }],
    );
    if (this.game.state.tally.dealings >= MOST_DEALINGS) return plans;
    plans.push(...this.banking(stay), ...this.purchases());
    for (const action of answers) {
      const { command } = action;
      const pays = command.type.startsWith('sell-') && this.paysAboveItsWorth(action);
      if (pays || OTHER_DEALINGS.includes(command.type) || command.type === 'propose-syndicate')
        plans.push(...this.tried(command));
    }
    return plans;
  }

  /** One command by itself. */
  tried(command: PostedCommand): Plan[] {
    const next = after(this.game, command);
    if (!next) return [];
    const chances = next.state.proposal || this.game.state.proposal ? this.ifFounded(next) : settled(next, this.model);
    return [{ commands: [command], chances, end: next }];
  }

  /** Nobody knows who else will join, so a syndicate is judged by the worst that can come of it. */
  private ifFounded(game: Game): Chances {
    const invited = game.state.steps.flatMap((step) => (step.type === 'syndicate-offer' ? step.seat : []));
    const isProposing = this.game.state.proposal === null;
    const joiners = [invited, ...(isProposing ? invited.map((seat) => [seat]) : invited.length > 0 ? [[]] : [])];
    const ends = joiners.map((joining) => ({ chances: settled(founded(game, joining), this.model) }));
    // Nobody joins who would lose by it, so a proposal may also come to nothing.
    const stay = chancesIn(this.game, this.model);
    const suits = (joining: number[], { chances }: Pick<Plan, 'chances'>): boolean =>
      game.state.players.every(
        ({ seat }, place) => !joining.includes(seat) || (chances[place] as number) > (stay[place] as number),
      );
    if (isProposing && !ends.some((end, index) => suits(joiners[index] as number[], end))) ends.push({ chances: stay });
    return bestOf(ends, (end) => -this.merit(end)).chances;
  }

  private paysAboveItsWorth({ command, cashChange = 0 }: Action): boolean {
    const { state, board } = this.game;
    if (command.type === 'sell-share') return cashChange > (board.share(command.share).price ?? 0);
    return command.type !== 'sell-plot' || cashChange > printedPrice(board, plotAt(state, command.square));
  }

  private may(type: PostedCommand['type']): boolean {
    return this.listed.some(({ command }) => command.type === type);
  }

  /** Finds the reserve, and gives the deposit or the withdrawal that leaves it. */
  private banking(stay: Chances): Plan[] {
    if (!this.may('deposit') && !this.may('withdraw')) return [];
    const { game, purse } = this;
    const cash = cashOf(game.state, purse);
    const money = cash + depositOf(game.state, purse);
    const levels = new Set(this.needs().map((need) => Math.min(money, need)));
    const splits = [...levels].map((kept) => ({
      kept,
      chances: kept === cash ? stay : chancesIn(withCash(game, purse, kept, money - kept), this.model),
    }));
    const { kept, chances } = bestOf(splits, this.merit);
    this.reserve = kept;
    if (kept === cash) return [];
    return [
      {
        commands: [{ type: kept < cash ? 'deposit' : 'withdraw', amount: Math.abs(cash - kept) }],
        chances,
        end: withCash(game, purse, kept, money - kept),
      },
    ];
  }

  /** What cash may be wanted for: nothing, a bond, a large bill, the middling or the highest rent, or buildings. */
  private needs(): number[] {
    const { state, board } = this.game;
    const rents: number[] = [];
    let buildings = 0;
    for (const plot of state.plots) {
      if (plot.owner === 'bank') continue;
      if (purseBehind(state, plot.owner) !== this.purse)
        rents.push(plot.mortgage ? 0 : (termsOf(board, plot).rent ?? 0));
      else if (!plot.builtBy) buildings += board.deed(plot.square).buildingPrice ?? 0;
    }
    rents.sort((a, b) => a - b);
    const { rate } = economyOf(board, state.players.filter(isIn).length);
    const bill = Math.ceil((2 * at(rate, BILLED)) / Math.max(1e-9, at(rate, BILLS)) / 100) * 100;
    return [0, board.edition.bonds.price, bill, rents[rents.length >> 1] ?? 0, rents.at(-1) ?? 0, buildings];
  }

  private purchases(): Plan[] {
    const plans: Plan[] = [];
    for (const commands of purchasesIn(this.game, this.listed)) {
      const end = plans.length < MOST_PURCHASES && afterAll(this.game, commands);
      if (end) plans.push({ commands, chances: chancesIn(this.split(end), this.model), end });
    }
    return plans;
  }

  /** With the money split as it can be afterwards. */
  private split(game: Game): Game {
    if (this.reserve === null) return game;
    const money = cashOf(game.state, this.purse) + depositOf(game.state, this.purse);
    const kept = Math.min(money, this.reserve);
    return withCash(game, this.purse, kept, money - kept);
  }
}

/** A dealing must gain this part of the odds, so that no rounding sets a bot going round in circles. */
const WORTH_DOING = 1 + 1e-7;

/** The plans for the awaited seat, the best first. None if nobody has anything to decide. */
export function plansFor(game: Game, listed: readonly Action[], model: Model = MODEL): Plan[] {
  const { awaiting } = game.state;
  if (!awaiting || asksChance(awaiting)) return [];
  const planner = new Planner(onTrial(game), listed, model);
  const plans = planner.plans();
  const merits = new Map(plans.map((plan, index) => [plan, planner.merit(plan) * (index === 0 ? WORTH_DOING : 1)]));
  return plans.sort((a, b) => (merits.get(b) as number) - (merits.get(a) as number) || 0);
}
