import { endsCommand, evolve, fold, holderOfAccount, purseOf, SEATS, standings } from '../domain/index.js';
import type { Board, Game, GameEvent, GameState, Language, Purse, Transfer } from '../domain/index.js';
import { Account, type Posting } from './account.js';
import { headingOf, type Heading } from './causes.js';
import { weightsOf } from './dividends.js';
import { statementOf, type Statement } from './statement.js';

const EVENING_OUT: Heading = { cause: 'syndicate' };

/** The other side of a payment between a seat's purse and another player's. */
function rivalIn({ from, to }: Transfer, seat: number, state: GameState): Purse | undefined {
  const sides = [from, to].map(holderOfAccount);
  const [rival, ...more] = sides.filter((side) => side !== purseOf(state, seat));
  return rival === 'bank' || more.length > 0 ? undefined : rival;
}

/** The postings of a command that an undo could reach, and those of the commands before it. */
interface Undoable {
  /** The command's first version. */
  readonly first: number;
  readonly postings: readonly Posting[];
  readonly earlier: Undoable | null;
}

/** The books at the end of a command. Nothing changes them, so any number of bookkeepers can go on from there. */
export interface Books {
  readonly state: GameState | null;
  /** Before a debtor began to sell off. */
  readonly beforeRaising: GameState | null;
  readonly accounts: readonly Account[];
  readonly undoable: Undoable | null;
}

const NEW_BOOKS: Books = { state: null, beforeRaising: null, accounts: SEATS.map(() => new Account()), undoable: null };

/**
 * Books what each event of a log does to each player's wealth. Wealth is reckoned by the rules, so a member of a
 * syndicate gets their part of its gains and losses, under the same causes as their own.
 */
export class Bookkeeper {
  private state: GameState | null;
  private beforeRaising: GameState | null;
  private readonly accounts: readonly Account[];
  private undoable: Undoable | null;
  private wealth: Map<number, number>;
  private command: GameEvent[] = [];

  constructor(
    private readonly board: Board,
    from = NEW_BOOKS,
  ) {
    this.state = from.state;
    this.beforeRaising = from.beforeRaising;
    this.accounts = from.accounts.map((account) => account.copy());
    this.undoable = from.undoable;
    this.wealth = from.state ? this.reckon() : new Map();
  }

  /** Takes a log's events in order. */
  take(event: GameEvent): void {
    this.command.push(event);
    if (!endsCommand(event)) return;
    const events = this.command;
    this.command = [];
    const undone = events.find((one) => one.type === 'command-undone');
    if (!undone) return this.book(events);
    this.strikeOut(undone.data.first);
    this.state = fold(this.state, events);
    this.wealth = this.reckon();
  }

  /** After the last whole command. */
  books(): Books {
    const { state, beforeRaising, accounts, undoable } = this;
    return { state, beforeRaising, accounts: accounts.map((account) => account.copy()), undoable };
  }

  /** After the last whole command, in seat order. */
  statements(language: Language): Statement[] {
    const { game } = this;
    return standings(game).map((standing) => statementOf(game, standing, this.accountOf(standing.seat), language));
  }

  private get game(): Game {
    if (!this.state) throw new Error('An empty log is no game');
    return { state: this.state, board: this.board };
  }

  private accountOf(seat: number): Account {
    return this.accounts[seat - 1] as Account;
  }

  private post(posting: Posting, sign: 1 | -1): void {
    this.accountOf(posting.seat).post(posting, sign);
  }

  private strikeOut(first: number): void {
    while (this.undoable && this.undoable.first > first) this.undoable = this.undoable.earlier;
    if (this.undoable?.first !== first) return;
    for (const posting of this.undoable.postings) this.post(posting, -1);
    this.undoable = this.undoable.earlier;
  }

  private reckon(): Map<number, number> {
    return new Map(standings(this.game).map(({ seat, wealth }) => [seat, wealth]));
  }

  private book(events: readonly GameEvent[]): void {
    const first = (this.state?.version ?? 0) + 1;
    if (this.state?.awaiting?.kind !== 'raise-money') this.beforeRaising = this.state;
    const postings = events.flatMap((event, place) => {
      this.state = evolve(this.state, event);
      // A member's part also changes as the director's piece moves.
      const heading = headingOf(event, events[place + 1]) ?? (this.state.syndicate?.putIn && EVENING_OUT);
      return heading ? this.postingsOf(event, heading) : [];
    });
    for (const posting of postings) this.post(posting, 1);
    if (this.state?.undoable?.first === first) this.undoable = { first, postings, earlier: this.undoable };
  }

  private postingsOf(event: GameEvent, heading: Heading): Posting[] {
    const { game, wealth: before } = this;
    this.wealth = this.reckon();
    // What passes between a syndicate and its members is no dealing with a rival.
    const payment = event.type === 'money-moved' && heading.cause !== 'syndicate' ? event.data : undefined;
    const weights =
      payment?.reason === 'dividend' ? weightsOf(payment, game, this.beforeRaising ?? game.state) : undefined;
    return [...this.wealth].flatMap(([seat, wealth]) => {
      const amount = wealth - (before.get(seat) ?? 0);
      return amount === 0
        ? []
        : { seat, amount, heading, weights, rival: payment && rivalIn(payment, seat, game.state) };
    });
  }
}
