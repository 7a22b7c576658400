import type { CommandRule, Scene } from '../model/command-rule.js';
import { ownerOfShare } from '../model/holdings.js';
import { purseBehind } from '../model/seats.js';
import type { Plot } from '../model/state.js';
import { takeBackPlot } from './buy-back.js';
import { BEFORE_ROLL, mayDeal } from './dealings.js';
import { lastingNews } from './news.js';

/** A game, and whoever would make the demand. */
type Claimant = Pick<Scene, 'state' | 'board' | 'purse'>;

function holdsAllShares({ state, board, purse }: Claimant, group: string): boolean {
  const shares = board.sharesIn(group);
  return shares.length > 0 && shares.every(({ id }) => ownerOfShare(state, id) === purse);
}

/** R15: the plots that the purse's shares give a right over, by a demand on this group. */
function plotsCovered(scene: Claimant, group: string): Plot[] {
  const { state, board, purse } = scene;
  const { forcedSale } = state.setup.rules;
  const { kind, loose } = board.group(group);
  const { bigShare } = board.edition;
  const byBigShare = (forcedSale === 'both' || forcedSale === 'big-share') && kind === 'industrial';
  if (byBigShare && bigShare !== undefined && ownerOfShare(state, bigShare) === purse) {
    return state.plots.filter(({ square }) => board.industrialSquares.includes(square));
  }
  const byGroup = (forcedSale === 'both' || forcedSale === 'group') && (kind === 'business' || kind === 'industrial');
  if (!byGroup || loose || !holdsAllShares(scene, group)) return [];
  return state.plots.filter(({ square }) => board.deed(square).group === group);
}

function ownedByOthers({ state, purse }: Claimant, plots: Plot[]): Plot[] {
  return plots.filter(({ owner }) => owner !== 'bank' && purseBehind(state, owner) !== purse);
}

function ownsOneOf({ state, purse }: Claimant, plots: Plot[]): boolean {
  return plots.some(({ owner }) => purseBehind(state, owner) === purse);
}

/** The plots that a purse's demand on this group would take from the others. */
export function plotsToDemand(claimant: Claimant, group: string): Plot[] {
  const covered = plotsCovered(claimant, group);
  return ownsOneOf(claimant, covered) ? ownedByOthers(claimant, covered) : [];
}

export const demandSale: CommandRule<'demand-sale'> = {
  gate(scene) {
    const card = scene.state.news;
    const barred = card !== null && lastingNews(scene).forcedSales === 'suspended';
    return mayDeal(scene, BEFORE_ROLL, 'R15') ?? (barred ? { code: 'suspended-by-news', rule: 'R8', card } : null);
  },
  check(scene, { group }) {
    if (!scene.board.hasGroup(group)) return { code: 'no-such-group', rule: 'R15', group };
    const covered = plotsCovered(scene, group);
    if (!ownsOneOf(scene, covered)) return { code: 'no-right-to-demand', rule: 'R15' };
    return ownedByOthers(scene, covered).length > 0 ? null : { code: 'nothing-to-demand', rule: 'R15' };
  },
  candidates: ({ state, board, purse }) =>
    state.shares.some(({ owner }) => owner === purse)
      ? board.edition.groups.map(({ id }) => ({ type: 'demand-sale', group: id }))
      : [],
  apply(play, { group }, scene) {
    const plots = plotsToDemand(scene, group);
    play.emit('sale-demanded', { by: scene.purse, group, squares: plots.map(({ square }) => square) });
    for (const plot of plots) takeBackPlot(play, plot, 'forced-sale');
  },
};
