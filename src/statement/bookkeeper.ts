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

/**
 * Books what each event of a log does to each player's wealth. Wealth is reckoned by the rules, so a member of a
 * syndicate gets their part of its gains and losses, under the same causes as their own.
 */
export class Bookkeeper {
  private state: GameState | null = null;
  /** Before a debtor began to sell off. */
  private beforeRaising: GameState | null = null;
  private command: GameEvent[] = [];
  private readonly accounts = new Map(SEATS.map((seat) => [seat, new Account()]));
  private wealth = new Map<number, number>();
  /** The postings of the commands that an undo could reach, by their first version. */
  private readonly undoable = new Map<number, Posting[]>();

  constructor(private readonly board: Board) {}

  /** Takes a log's events in order, from the first. */
  take(event: GameEvent): void {
    this.command.push(event);
    if (!endsCommand(event)) return;
    const events = this.command;
    this.command = [];
    const undone = events.find((one) => one.type === 'command-undone');
    if (!undone) return this.book(events);
    for (const posting of this.undoable.get(undone.data.first) ?? []) this.post(posting, -1);
    this.state = fold(this.state, events);
    this.wealth = this.reckon();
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
    return this.accounts.get(seat) as Account;
  }

  private post(posting: Posting, sign: 1 | -1): void {
    this.accountOf(posting.seat).post(posting, sign);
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
    if (this.state?.undoable?.first === first) this.undoable.set(first, postings);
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
