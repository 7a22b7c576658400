import { sum } from '../edition/sums.js';
import { seatHolder, type Purse } from '../model/holders.js';
import type { Game } from '../model/play.js';
import { cashOf, depositOf, isMember, purseOf } from '../model/seats.js';
import type { Player, Standing } from '../model/state.js';
import type { DebtStep } from '../model/steps.js';
import { amountOwed } from './claims.js';
import { creditOf, loanTakenOver } from './members-plots.js';
import { unsharedIn } from './parts.js';

export type Fortune = Omit<Standing, 'seat' | 'rank' | 'out'>;

/** G7: money and printed prices, less what is owed. A car counts for nothing. */
export function fortuneOf(
  { state, board }: Game,
  purse: Purse,
  unpaid: DebtStep | null = null,
  syndicate = 0,
): Fortune {
  let shares = 0;
  let bonds = 0;
  let plots = 0;
  let buildings = 0;
  let liabilities = 0;
  for (const { id, owner } of state.shares) if (owner === purse) shares += board.share(id).price ?? 0;
  for (const { owner } of state.bonds) if (owner === purse) bonds += board.edition.bonds.price;
  for (const { square, owner, builtBy, mortgage } of state.plots) {
    if (builtBy === purse) buildings += board.deed(square).buildingPrice ?? 0;
    if (owner !== purse) continue;
    plots += board.deed(square).price ?? 0;
    liabilities += mortgage?.loan ?? loanTakenOver(state, square);
  }
  for (const { note } of state.players) if (note?.debtor === purse) liabilities += note.amount;
  // A note that is due is counted above.
  if (unpaid && unpaid.grounds.reason !== 'note-repayment' && purseOf(state, unpaid.seat) === purse) {
    liabilities += amountOwed(unpaid);
  }
  const cash = cashOf(state, purse);
  const deposit = depositOf(state, purse);
  let receivable = unpaid ? sum(unpaid.claims, ({ creditor, amount }) => (creditor === purse ? amount : 0)) : 0;
  if (purse === 'syndicate') {
    receivable += sum(state.syndicate?.loans ?? [], ({ loan }) => loan);
    liabilities += sum(Object.values(state.syndicate?.credits ?? {}), Number);
  }
  const wealth = cash + deposit + shares + bonds + plots + buildings + syndicate + receivable - liabilities;
  return { wealth, cash, deposit, shares, bonds, plots, buildings, syndicate, receivable, liabilities };
}

/** S8: by seat, what is still the member's own, an equal part of the rest, the member's credit, and for the director the salary. */
function stakesIn(game: Game, unpaid: DebtStep | null): (seat: number) => number {
  const { syndicate, balances } = game.state;
  if (!syndicate) return () => 0;
  const parts = syndicate.members.length + (syndicate.resigned?.length ?? 0);
  const unshared = unsharedIn(game, syndicate);
  const shared = fortuneOf(game, 'syndicate', unpaid).wealth - sum(Object.values(unshared), Number);
  return (seat) => {
    if (!isMember(game.state, seat)) return 0;
    const part = (unshared[seatHolder(seat)] ?? 0) + Math.floor(shared / parts);
    return part + creditOf(game.state, seat) + (seat === syndicate.director ? balances.salary : 0);
  };
}

interface Contender {
  player: Player;
  fortune: Fortune;
}

/** G7: those who are out rank below the rest, the last one out highest. */
function outranks(a: Contender, b: Contender): boolean {
  const [aOut, bOut] = [a.player.outOrder, b.player.outOrder];
  if (bOut !== null) return aOut === null || aOut > bOut;
  return aOut === null && a.fortune.wealth > b.fortune.wealth;
}

/** In seat order. `unpaid` is a debt that the end of the game cuts short. */
export function reckonStandings(game: Game, unpaid: DebtStep | null): Standing[] {
  const stakeOf = stakesIn(game, unpaid);
  const contenders = game.state.players.map((player) => ({
    player,
    fortune: fortuneOf(game, seatHolder(player.seat), unpaid, stakeOf(player.seat)),
  }));
  return contenders.map((contender) => {
    const { seat, outOrder } = contender.player;
    const rank = 1 + sum(contenders, (other) => (outranks(other, contender) ? 1 : 0));
    return Object.assign({ seat, rank, out: outOrder !== null }, contender.fortune);
  });
}

/** In seat order: as recorded if the game is finished, else as things stand. */
export function standings(game: Game): Standing[] {
  return game.state.ending?.standings ?? reckonStandings(game, null);
}
