import { sum } from '../edition/sums.js';
import type { Scene } from '../model/command-rule.js';
import { seatHolder, type Purse } from '../model/holders.js';
import { plotsOf, sharesOf } from '../model/holdings.js';
import type { Game } from '../model/play.js';
import type { Refusal } from '../model/refusals.js';
import { rulesOf } from '../model/rules-versions.js';
import { depositOf, isMember } from '../model/seats.js';
import type { GameState, Player, Plot } from '../model/state.js';
import { mostFrom, shareProceeds } from './buy-back.js';
import { isInBank, isRaisingMoney } from './dealings.js';

/** What a purse can raise beyond its cash, in the order in which it may. */
export interface Means {
  /** By its own dealings, where the piece stands. */
  own: number;
  /** R14: the deposit, as a last resort outside the bank. */
  lastResort: number;
  /** S7: the members' own plots and cars, and the salary. */
  reserve: number;
}

export function membersPlots(state: GameState): Plot[] {
  return state.syndicate?.members.flatMap((member) => plotsOf(state, seatHolder(member))) ?? [];
}

/** S3: whether this piece's car is for its purse to sell at will. A member's is a last means, like a member's plot. */
export function sellsOwnCar(state: GameState, { seat }: Player): boolean {
  return !isMember(state, seat) || !rulesOf(state).membersCarsAreReserve;
}

/** The members whose cars answer for the syndicate's debts, in seat order. */
export function membersCars(state: GameState): Player[] {
  return state.players.filter((player) => player.car && !sellsOwnCar(state, player));
}

export function meansOf(game: Game, purse: Purse, piece: Player): Means {
  const { state } = game;
  const { carBuyBack, depositForDebt } = state.setup.rules;
  const saved = depositOf(state, purse);
  const inBank = isInBank(game, piece);
  const shares = sum(sharesOf(state, purse), (id) => shareProceeds(game, id));
  const worth = (plots: Plot[]): number => sum(plots, (plot) => mostFrom(game, plot));
  return {
    own:
      shares +
      worth(plotsOf(state, purse)) +
      (piece.car && sellsOwnCar(state, piece) ? carBuyBack : 0) +
      (inBank ? saved : 0),
    lastResort: !inBank && depositForDebt === 'last-resort' ? saved : 0,
    reserve:
      purse === 'syndicate'
        ? worth(membersPlots(state)) + membersCars(state).length * carBuyBack + state.balances.salary
        : 0,
  };
}

export function allMeansOf(game: Game, purse: Purse, piece: Player): number {
  const { own, lastResort, reserve } = meansOf(game, purse, piece);
  return own + lastResort + reserve;
}

/** S7: only while raising money, and only when the syndicate has nothing else left. */
export function mayUseReserve(scene: Scene): Refusal | null {
  const spent = isRaisingMoney(scene) && meansOf(scene, scene.purse, scene.piece).own === 0;
  return spent ? null : { code: 'syndicate-has-means', rule: 'S7' };
}
