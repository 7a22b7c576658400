import { sum } from '../domain/edition/sums.js';
import {
  actions,
  asksChance,
  cashAccount,
  cashOf,
  depositAccount,
  depositOf,
  DIE_FACES,
  isIn,
  MAX_BALANCE,
  plotAt,
  purseBehind,
  purseOf,
  termsOf,
  type Action,
  type Game,
  type PostedCommand,
  type Purse,
} from '../domain/index.js';
import { sceneFor } from '../domain/model/command-rule.js';
import { build } from '../domain/rules/building.js';
import { printedPrice } from '../domain/rules/buy-back.js';
import { IN_TURN } from '../domain/rules/dealings.js';
import { bestOf } from './best-of.js';
import { chancesIn, type Chances } from './chances.js';
import { at, BILLED, BILLS } from './channels.js';
import { economyOf } from './economy.js';
import { after, onTrial, settled } from './lookahead.js';
import { MODEL, type Model } from './model.js';

// The short runs of dealings that are worth weighing when a seat is asked.

/** Of the loans and sales that could pay for a purchase, so many are tried. */
const MOST_LOANS = 8;
const MOST_SALES = 2;
/** An edition may offer hundreds of things at once. */
const MOST_PURCHASES = 48;
/** Far more than a turn needs. It ends a turn in the games whose rules have no limit. */
const MOST_DEALINGS = 40;
const MOST_FOUNDING_EVENTS = 200;
const PURCHASES: readonly string[] = ['buy-car', 'buy-plot', 'buy-share', 'build', 'redeem'];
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

/** What a plan is for, and what that costs. */
interface Goal {
  commands: PostedCommand[];
  price: number;
}

function afterAll(game: Game, commands: readonly PostedCommand[]): Game | null {
  return commands.reduce<Game | null>((now, command) => now && after(now, command), game);
}

export function withCash({ state, board }: Game, purse: Purse, cash: number, deposit: number): Game {
  const balances = { ...state.balances, [cashAccount(purse)]: cash, [depositAccount(purse)]: deposit };
  return { board, state: { ...state, balances } };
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
    const ends = joiners.map((joining) => ({ chances: settled(this.founded(game, joining), this.model) }));
    return bestOf(ends, (end) => -this.merit(end)).chances;
  }

  /** The others vote for the proposer, and a lot is left unthrown by the same token. */
  private founded(game: Game, joining: readonly number[]): Game {
    const { awaiting, proposal } = game.state;
    if (!awaiting || !proposal) return game;
    const answer: PostedCommand =
      awaiting.kind === 'vote'
        ? { type: 'vote', candidate: proposal.proposer }
        : awaiting.kind === 'dice'
          ? {
              type: 'enter-dice',
              dice: [awaiting.seat === proposal.proposer ? DIE_FACES : 1 + (awaiting.seat % (DIE_FACES - 1))],
            }
          : { type: joining.includes(awaiting.seat) ? 'join-syndicate' : 'pass' };
    const next = after(game, answer);
    return next && next.state.version < this.game.state.version + MOST_FOUNDING_EVENTS
      ? this.founded(next, joining)
      : game;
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

  /** The sums that cash may be wanted for: nothing, a bond, a large bill, the middling and the highest rent, and the buildings that are lacking. */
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

  /** Each purchase, and each plot with its building where that can follow at once. */
  private goals(): Goal[] {
    const { seat } = this;
    const rich = withCash(this.game, this.purse, MAX_BALANCE, 0);
    const mayBuild = build.gate(sceneFor(rich, seat)) === null;
    return actions(rich, seat).flatMap(({ command, cashChange = 0 }): Goal[] => {
      if (!PURCHASES.includes(command.type)) return [];
      const alone = { commands: [command], price: -cashChange };
      if (!mayBuild || (command.type !== 'buy-plot' && command.type !== 'redeem')) return [alone];
      const commands: PostedCommand[] = [command, { type: 'build', square: command.square }];
      const built = afterAll(rich, commands);
      return built ? [alone, { commands, price: MAX_BALANCE - cashOf(built.state, this.purse) }] : [alone];
    });
  }

  /** Each goal, after the fewest of the cheapest raisings that pay for it. */
  private purchases(): Plan[] {
    const goals = this.goals();
    if (goals.length === 0) return [];
    const { purse } = this;
    const deposit = this.may('withdraw') ? depositOf(this.game.state, purse) : 0;
    const raisings = this.raisings();
    const plans: Plan[] = [];
    for (const { commands: wanted, price } of goals) {
      const steps: PostedCommand[] = [];
      let lacking = price - cashOf(this.game.state, purse);
      const last = wanted.at(-1) as PostedCommand;
      for (const { command, cashChange = 0 } of raisings) {
        // A building pays so well that it may be worth a sale, and its own plot must stay free.
        const serves =
          command.type === 'mortgage' ? !('square' in last) || last.square !== command.square : last.type === 'build';
        if (lacking <= deposit || !serves) continue;
        steps.push(command);
        lacking -= cashChange;
      }
      if (lacking > deposit || plans.length >= MOST_PURCHASES) continue;
      if (lacking > 0) steps.push({ type: 'withdraw', amount: lacking });
      const commands = [...steps, ...wanted];
      const end = afterAll(this.game, commands);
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

  /** Loans and then sales of shares, each from the one that gives up the least income for a krone. */
  private raisings(): Action[] {
    const { state, board } = this.game;
    const givenUp = ({ command, cashChange = 1 }: Action): number =>
      command.type === 'sell-share'
        ? (board.share(command.share).dividend ?? 0) / cashChange
        : 'square' in command
          ? (termsOf(board, plotAt(state, command.square)).rent ?? 0) / cashChange
          : 0;
    const cheapest = (type: PostedCommand['type'], most: number): Action[] =>
      this.listed
        .filter(({ command, cashChange = 0 }) => command.type === type && cashChange > 0)
        .sort((a, b) => givenUp(a) - givenUp(b))
        .slice(0, most);
    return [...cheapest('mortgage', MOST_LOANS), ...cheapest('sell-share', MOST_SALES)];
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
