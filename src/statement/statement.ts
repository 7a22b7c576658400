import { purseOf, PURSES, seatHolder, seatIn } from '../domain/index.js';
import type { Game, Holder, Language, Purse, Standing } from '../domain/index.js';
import { CAUSE_LABELS } from '../wording/causes.js';
import { NO_PAYMENTS, type Account, type Payments, type Yield } from './account.js';
import type { Cause } from './causes.js';

export const CAUSES = Object.keys(CAUSE_LABELS) as Cause[];

export interface Holding extends Yield {
  /** Whether the player, or their syndicate, has it now. */
  held: boolean;
}

/** Why a player has the wealth that they have. */
export interface Statement extends Pick<Standing, 'seat' | 'rank' | 'out' | 'wealth'> {
  lines: { cause: Cause; label: string; amount: number }[];
  plots: ({ square: number } & Holding)[];
  shares: ({ share: string } & Holding)[];
  rivals: ({ rival: Purse } & Payments)[];
}

/** An undo may leave nothing but zeros. */
function hasSums<Sums extends object>(sums: Sums | undefined): sums is Sums {
  return sums !== undefined && Object.values(sums).some((amount) => amount !== 0);
}

export function statementOf({ state }: Game, standing: Standing, account: Account, language: Language): Statement {
  const { seat, rank, out, wealth } = standing;
  const holds = (owner: Holder): boolean => owner === seatHolder(seat) || owner === purseOf(state, seat);
  const isOtherPlayer = (purse: Purse): boolean =>
    state.players.some((player) => player.seat === seatIn(purse) && player.seat !== seat);
  return {
    seat,
    rank,
    out,
    wealth,
    lines: CAUSES.flatMap((cause) => {
      const amount = account.lines.get(cause);
      return amount ? { cause, label: CAUSE_LABELS[cause][language], amount } : [];
    }),
    plots: state.plots.flatMap(({ square, owner }) => {
      const sums = account.plots.get(square);
      return hasSums(sums) ? { square, held: holds(owner), ...sums } : [];
    }),
    shares: state.shares.flatMap(({ id, owner }) => {
      const sums = account.shares.get(id);
      return hasSums(sums) ? { share: id, held: holds(owner), ...sums } : [];
    }),
    rivals: PURSES.flatMap((rival) => {
      const sums = account.rivals.get(rival);
      return isOtherPlayer(rival) || hasSums(sums) ? { rival, ...(sums ?? NO_PAYMENTS) } : [];
    }),
  };
}
