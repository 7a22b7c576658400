import { allEffects } from '../domain/edition/checks/effects.js';
import { sum } from '../domain/edition/sums.js';
import { holderOfAccount, purseBehind, sharesOf } from '../domain/index.js';
import type { Board, Game, Grounds, Share, Transfer } from '../domain/index.js';

/** A share, and what its part of a dividend goes by. */
export type Weight = [share: string, weight: number];

/** Those of the shares that the bank pays a dividend for, on this square or card. */
export function paidByBank(board: Board, { card, square = 0 }: Grounds, shares: readonly Share[]): Weight[] {
  const { effects } = card === undefined ? board.square(square) : board.card(card);
  const groups = allEffects(effects).flatMap(({ effect }) => (effect.type === 'dividend' ? [effect.group] : []));
  return shares
    .filter(({ group }) => groups.includes(undefined) || groups.includes(group))
    .map(({ id, dividend = 0 }) => [id, dividend]);
}

/** One transfer pays for several shares. A player pays for those in the groups of the plots that they had in `earlier`. */
export function weightsOf(dividend: Transfer, { state, board }: Game, earlier: Game['state']): Weight[] {
  const shares = sharesOf(state, holderOfAccount(dividend.to)).map((id) => board.share(id));
  const payer = holderOfAccount(dividend.from);
  if (payer === 'bank') return paidByBank(board, dividend, shares);
  const plots = earlier.plots.filter(({ owner }) => purseBehind(earlier, owner) === payer);
  const groups = new Set(plots.map(({ square }) => board.deed(square).group));
  return shares.filter(({ group }) => groups.has(group)).map(({ id, price = 0 }) => [id, price]);
}

/** In whole kroner that add up to the amount. */
export function split(amount: number, weights: readonly Weight[]): [share: string, part: number][] {
  const counted = weights.filter(([, weight]) => weight > 0);
  let [rest, restOfWeights] = [amount, sum(counted, ([, weight]) => weight)];
  return counted.map(([share, weight]) => {
    const part = Math.round(rest * (weight / restOfWeights));
    rest -= part;
    restOfWeights -= weight;
    return [share, part];
  });
}
