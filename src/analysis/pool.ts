import { sum } from '../domain/edition/sums.js';
import { fortuneOf, playerAt, plotsOf, seatHolder, type Game, type Plot, type Syndicate } from '../domain/index.js';
import { buildingProceeds } from '../domain/rules/members-plots.js';
import { unsharedIn, wayLeft } from '../domain/rules/parts.js';
import type { PrintedPlot } from './economy.js';
import { Estate, estateOf, type Estates } from './estate.js';
import { MEAN_DIE } from './throws.js';

// S6, S8: a syndicate's members get its income while it lasts, bear the loss on its sales, and end even.

/** What wealth counts the syndicate's things for, less what the bank will pay for them. */
function lossOnSales(game: Game, pool: Estate, onMembersPlots: readonly Plot[]): number {
  const { shares, plots, buildings } = fortuneOf(game, 'syndicate');
  const loans = sum(plotsOf(game.state, 'syndicate'), ({ mortgage }) => mortgage?.loan ?? 0);
  const fetched = pool.credit + pool.saleable + sum(onMembersPlots, ({ square }) => buildingProceeds(game, square));
  return shares + plots + buildings - loans - fetched;
}

/** A building of the syndicate's on a member's plot comes down at the winding-up. Gives the rent that it adds from each rival. */
function takeDown({ state }: Game, estates: Estates, plot: Plot): number {
  const { economy, each } = estates;
  const { rent, builtRent, buildingPrice, traffic } = economy.plots[state.plots.indexOf(plot)] as PrintedPlot;
  const added = (builtRent - rent) * traffic;
  const owner = estateOf(estates, plot.owner);
  owner.income -= added * economy.rivals;
  owner.buildingPrice += buildingPrice;
  owner.buildingRent += added;
  for (const other of each) if (other !== owner) other.outlay -= added;
  return added;
}

export function shareOutPool(game: Game, syndicate: Syndicate, estates: Estates): void {
  const { state } = game;
  const { members, resigned = [], director } = syndicate;
  const pool = estateOf(estates, 'syndicate');
  const pace = MEAN_DIE * (playerAt(state, director).car ? 2 : 1);
  const lasts = Math.max(1, wayLeft(game, syndicate) / pace);
  const reached = Math.min(1, estates.rounds / lasts);
  let gain = pool.money + (pool.income - pool.outlay) * lasts * reached;
  if (reached === 1) {
    const onMembersPlots = state.plots.filter(({ builtBy, owner }) => builtBy === 'syndicate' && owner !== 'syndicate');
    const outsiders = estates.each.length - members.length;
    gain += sum(onMembersPlots, (plot) => takeDown(game, estates, plot)) * outsiders * lasts;
    gain -= lossOnSales(game, pool, onMembersPlots);
  }
  const unshared = unsharedIn(game, syndicate);
  const parts = members.length + resigned.length;
  const even = sum(Object.values(unshared), Number) / parts;
  for (const member of members.map(seatHolder)) {
    const estate = estateOf(estates, member);
    estate.money += gain / parts + reached * (even - (unshared[member] ?? 0));
    estate.variance += (pool.variance * Math.min(1, lasts / estates.rounds)) / parts ** 2;
    estate.wait += lasts * reached;
  }
}
