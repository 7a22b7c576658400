import { allEffects } from '../domain/edition/printed-effects.js';
import { sum } from '../domain/edition/sums.js';
import { fitsShare, holderOfAccount, purseBehind, sharesOf } from '../domain/index.js';
import type { Board, Card, Effect, Game, Grounds, Share, ShareFilter, Transfer } from '../domain/index.js';
import { sharesMatching } from '../domain/rules/holdings.js';

/** A share, and what its part of a dividend goes by. */
export type Weight = [share: string, weight: number];

type Matcher = (filter: ShareFilter, share: Share) => boolean;

function effectsBehind(board: Board, { card, square = 0 }: Grounds): Effect[] {
  const { effects = [], lasting }: Partial<Card> = card === undefined ? board.square(square) : board.card(card);
  return allEffects([...effects, ...(lasting?.whenClosed ?? [])]).map(({ effect }) => effect);
}

/** Those of the shares that the bank pays a dividend for, on this square or card. */
export function paidByBank(
  board: Board,
  grounds: Grounds,
  shares: readonly Share[],
  matches: Matcher = (filter, share) => fitsShare(filter, share, board.group(share.group)),
): Weight[] {
  const paying = effectsBehind(board, grounds).filter((effect) => effect.type === 'dividend');
  return shares
    .filter((share) =>
      paying.some(({ group = share.group, shares: filter = {} }) => group === share.group && matches(filter, share)),
    )
    .map(({ id, dividend = 0 }) => [id, dividend]);
}

/** One transfer pays for several shares. A player pays for those in the groups of the plots that they had in `earlier`. */
export function weightsOf(dividend: Transfer, game: Game, earlier: Game['state']): Weight[] {
  const { state, board } = game;
  const matches: Matcher = (filter, { id }) => sharesMatching(game, filter).some((share) => share.id === id);
  const shares = sharesOf(state, holderOfAccount(dividend.to)).map((id) => board.share(id));
  const payer = holderOfAccount(dividend.from);
  if (payer === 'bank') return paidByBank(board, dividend, shares, matches);
  const plots = earlier.plots.filter(({ owner }) => purseBehind(earlier, owner) === payer);
  const groups = new Set(plots.map(({ square }) => board.deed(square).group).filter((id) => !board.group(id).loose));
  const paying = effectsBehind(board, dividend).filter((effect) => effect.type === 'pay-dividends');
  return shares.flatMap((share): Weight[] => {
    const effect = groups.has(share.group) && paying.find(({ shares: filter = {} }) => matches(filter, share));
    return effect ? [[share.id, share[effect.of ?? 'price'] ?? 0]] : [];
  });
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
