// Shares, plots, buildings and bonds alike, for the effects and the banker that move any of them.
import {
  fitsPlot,
  fitsShare,
  isAmong,
  type GroupFilter,
  type PlotFilter,
  type ShareFilter,
} from '../edition/things.js';
import type { Things, ThingType } from '../edition/things.js';
import type { Holder } from '../model/holders.js';
import { plotAt } from '../model/holdings.js';
import type { Game, Play } from '../model/play.js';
import { purseBehind } from '../model/seats.js';
import type { GameState, Plot } from '../model/state.js';
import { plotBuyBack, printedPrice, shareProceeds } from './buy-back.js';
import { buildingProceeds, creditMember, creditOwner } from './members-plots.js';

/** `id` is a share's id, or the number of a square or a bond. A building's owner is its plot's. */
export interface Holding {
  thing: ThingType;
  id: string;
  owner: Holder;
}

/** A share or a plot, by its group. */
interface Paper {
  group: string;
  owner: Holder;
}

function sharePapers({ state, board }: Game): Paper[] {
  return state.shares.map(({ id, owner }) => ({ group: board.share(id).group, owner }));
}

function plotPapers({ state, board }: Game): Paper[] {
  return state.plots.map(({ square, owner }) => ({ group: board.deed(square).group, owner }));
}

/** The groups in which one holder has all of these papers. S5: a syndicate and its members count as one. */
function groupsHeld({ state, board }: Game, papers: readonly Paper[]): (group: string) => boolean {
  // A group whose papers are split counts as the bank's, which is nobody's.
  const holders = new Map<string, Holder>();
  for (const { group, owner } of papers) {
    const holder = purseBehind(state, owner);
    holders.set(group, (holders.get(group) ?? holder) === holder && !board.group(group).loose ? holder : 'bank');
  }
  return (group) => holders.get(group) !== 'bank';
}

/** Whether a group is as complete as a filter asks. `alike` gives the papers of the filter's own type. */
function groupTest(
  game: Game,
  { completeGroup, wholeGroup }: GroupFilter,
  alike: (game: Game) => Paper[],
): (group: string) => boolean {
  const isComplete = completeGroup === undefined ? null : groupsHeld(game, alike(game));
  const isWhole = wholeGroup === undefined ? null : groupsHeld(game, [...plotPapers(game), ...sharePapers(game)]);
  return (group) => isComplete?.(group) === completeGroup && isWhole?.(group) === wholeGroup;
}

/** Whoever holds them. */
export function sharesMatching(game: Game, filter: ShareFilter): GameState['shares'] {
  const { state, board } = game;
  const inGroup = groupTest(game, filter, sharePapers);
  return state.shares.filter(({ id }) => {
    const share = board.share(id);
    return fitsShare(filter, share, board.group(share.group)) && inGroup(share.group);
  });
}

export function plotsMatching(game: Game, filter: PlotFilter): Plot[] {
  const { state, board } = game;
  const inGroup = groupTest(game, filter, plotPapers);
  return state.plots.filter(({ square, builtBy }) => {
    const { group } = board.deed(square);
    return fitsPlot(filter, square, board.group(group), builtBy !== null) && inGroup(group);
  });
}

function matching(game: Game, things: Things): [id: string | number, owner: Holder][] {
  if (things.type === 'share') return sharesMatching(game, things).map(({ id, owner }) => [id, owner]);
  if (things.type === 'bond') {
    return game.state.bonds
      .filter(({ number }) => isAmong(things.numbers, number))
      .map(({ number, owner }) => [number, owner]);
  }
  const filter = things.type === 'building' ? { ...things, built: true } : things;
  return plotsMatching(game, filter).map(({ square, owner }) => [square, owner]);
}

/** Those of the things that any of these holders has. */
export function holdingsOf(game: Game, things: Things, holders: readonly Holder[]): Holding[] {
  return matching(game, things)
    .filter(([, owner]) => holders.includes(owner))
    .map(([id, owner]) => ({ thing: things.type, id: String(id), owner }));
}

/** The printed price, or what the bank would pay now. A plot's includes its building, and ignores its mortgage. */
export function valueOf(game: Game, { thing, id }: Omit<Holding, 'owner'>, measure: 'price' | 'buy-back'): number {
  const { state, board } = game;
  const printed = measure === 'price';
  switch (thing) {
    case 'share':
      return printed ? (board.share(id).price ?? 0) : shareProceeds(game, id);
    case 'bond':
      return board.edition.bonds.price;
    case 'building':
      return printed ? (board.deed(Number(id)).buildingPrice ?? 0) : buildingProceeds(game, Number(id));
    case 'plot':
      return printed ? printedPrice(board, plotAt(state, Number(id))) : plotBuyBack(game, plotAt(state, Number(id)));
  }
}

/** S6: the part of a plot's price that is for a building of the syndicate's goes by the printed prices. */
function forPooledBuilding({ board }: Game, plot: Plot, price: number): number {
  const { buildingPrice = 0 } = board.deed(plot.square);
  if (plot.builtBy !== 'syndicate' || buildingPrice === 0) return 0;
  return Math.floor((price * buildingPrice) / printedPrice(board, plot));
}

/** `paid` is the price less any loan that the bank takes out of it. S6: a member's own plot brings it to the member. */
export function moveHolding(play: Play, { thing, id, owner }: Holding, to: Holder, price = 0, paid = price): void {
  if (thing === 'plot' || thing === 'building') {
    const plot = plotAt(play.state, Number(id));
    if (thing === 'plot') creditOwner(play, plot, paid - forPooledBuilding(play, plot, price));
    else if (plot.builtBy !== 'syndicate') creditMember(play, plot, paid);
  }
  play.emit('holding-moved', { thing, id, from: owner, to });
}
