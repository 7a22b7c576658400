import { EDITION_LIMITS as MOST } from '../../domain/edition/limits.js';
import { GROUP_KINDS, PLAYER_WORDS } from '../../domain/index.js';
import type {
  BuildingFilter,
  GroupFilter,
  NewsPlots,
  Players,
  PlotFilter,
  ShareFilter,
  Things,
} from '../../domain/index.js';
import { among, component, described, either, flag, integer, optional, type Properties } from '../../json/schema.js';
import { id, part, percent, someOf, squareNumber, tagged } from './terms.js';

const BY_GROUP: Properties<GroupFilter> = {
  groups: optional(someOf(MOST.groups, 'Only in these groups.', id('A group.'))),
  kinds: optional(someOf(GROUP_KINDS.length, 'Only in groups of these kinds.', among('A kind.', GROUP_KINDS))),
  completeGroup: optional(
    flag('Only inside, or only outside, a group of which the holder has every plot or, for a share, every share.'),
  ),
  wholeGroup: optional(
    flag('Only inside, or only outside, a group of which the holder has every plot and every share.'),
  ),
};
const SHARES: Properties<ShareFilter> = {
  ...BY_GROUP,
  ids: optional(someOf(MOST.shares, 'Only these shares.', id('A share.'))),
  rates: optional(someOf(MOST.shares, 'Only those whose dividend is one of these percentages of the price.', percent)),
  bonus: optional(flag('Only bonus shares, or only the others.')),
};
const BUILDINGS: Properties<BuildingFilter> = {
  ...BY_GROUP,
  squares: optional(someOf(MOST.squares, 'Only on these squares.', squareNumber('A plot.'))),
};
const PLOTS: Properties<PlotFilter> = {
  ...BUILDINGS,
  built: optional(flag('Only built plots, or only unbuilt ones.')),
};

export const shareFilter = part<ShareFilter>('ShareFilter', 'The shares that meet every field given.', SHARES);
export const plotFilter = part<PlotFilter>('PlotFilter', 'The plots that meet every field given.', PLOTS);

const { completeGroup: _complete, wholeGroup: _whole, ...NEWS_PLOTS } = PLOTS;
export const newsPlots = part<NewsPlots>('NewsPlots', 'The plots that meet every field given.', NEWS_PLOTS);

const bond = integer('A bond.', { minimum: 1, maximum: MOST.bonds });

export const things = tagged<Things>('Things', 'The things of one type that meet every field given.', {
  share: ['Shares.', SHARES],
  plot: ['Plots, each with its building and its mortgage.', PLOTS],
  building: ['Buildings.', BUILDINGS],
  bond: ['Bonds.', { numbers: optional(someOf(MOST.bonds, 'Only these bonds.', bond)) }],
});

export const players = component<Players>(
  'EffectPlayers',
  either<(typeof PLAYER_WORDS)[number], { holding: Things }>(
    'Other players than the one whom the effect is about.',
    among(
      'The next player in turn (`left`), the one before (`right`), all the others, or one whom the player picks.',
      PLAYER_WORDS,
    ),
    part('HoldingPlayers', 'The others who hold such a thing.', { holding: described('What they hold.', things) }),
  ),
);
