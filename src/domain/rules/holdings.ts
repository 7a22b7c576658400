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
import type { Plot } from '../model/state.js';
import { plotBuyBack, printedPrice, shareProceeds } from './buy-back.js';
import { buildingProceeds, creditMember, creditOwner } from './members-plots.js';

/** `id` is a share's id, or the number of a square or a bond. A building's owner is its plot's. */
export interface Holding {
  thing: ThingType;
  id: string;
  owner: Holder;
}

/** S5: a syndicate and its members count as one holder. */
function meetsCompleteness(
  { state, board }: Game,
  filter: GroupFilter,
  group: string,
  owners: () => Holder[],
): boolean {
  if (filter.completeGroup === undefined) return true;
  const holders = new Set(owners().map((owner) => purseBehind(state, owner)));
  return filter.completeGroup === (holders.size === 1 && !holders.has('bank') && !board.group(group).loose);
}

export function isShareOf(game: Game, filter: ShareFilter, id: string): boolean {
  const { state, board } = game;
  const share = board.share(id);
  const { group } = share;
  const owners = (): Holder[] =>
    state.shares.filter((one) => board.share(one.id).group === group).map(({ owner }) => owner);
  return fitsShare(filter, share, board.group(group)) && meetsCompleteness(game, filter, group, owners);
}

export function isPlotOf(game: Game, filter: PlotFilter, { square, builtBy }: Plot): boolean {
  const { state, board } = game;
  const { group } = board.deed(square);
  const owners = (): Holder[] =>
    state.plots.filter((one) => board.deed(one.square).group === group).map(({ owner }) => owner);
  return (
    fitsPlot(filter, square, board.group(group), builtBy !== null) && meetsCompleteness(game, filter, group, owners)
  );
}

/** Those of the things that any of these holders has. */
export function holdingsOf(game: Game, things: Things, holders: readonly Holder[]): Holding[] {
  const { shares, bonds, plots } = game.state;
  const { type: thing } = things;
  const held = <T extends { owner: Holder }>(
    all: T[],
    matches: (one: T) => boolean,
    idOf: (one: T) => string | number,
  ): Holding[] =>
    all
      .filter((one) => holders.includes(one.owner) && matches(one))
      .map((one) => ({ thing, id: String(idOf(one)), owner: one.owner }));
  if (thing === 'share')
    return held(
      shares,
      ({ id }) => isShareOf(game, things, id),
      ({ id }) => id,
    );
  if (thing === 'bond')
    return held(
      bonds,
      ({ number }) => isAmong(things.numbers, number),
      ({ number }) => number,
    );
  const filter = thing === 'building' ? { ...things, built: true } : things;
  return held(
    plots,
    (plot) => isPlotOf(game, filter, plot),
    ({ square }) => square,
  );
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

/** `brought` is what its owner's purse gets for it. S6: what a member's own plot or building brings is the member's. */
export function moveHolding(play: Play, { thing, id, owner }: Holding, to: Holder, brought = 0): void {
  if (thing === 'plot' || thing === 'building') {
    const plot = plotAt(play.state, Number(id));
    const pooled = plot.builtBy === 'syndicate';
    if (thing === 'plot')
      creditOwner(play, plot, Math.max(0, brought - (pooled ? buildingProceeds(play, plot.square) : 0)));
    else if (!pooled) creditMember(play, plot, brought);
  }
  play.emit('holding-moved', { thing, id, from: owner, to });
}
