export const GROUP_KINDS = ['residential', 'business', 'industrial', 'other'] as const;
export type GroupKind = (typeof GROUP_KINDS)[number];

// A thing matches a filter if it meets every field that is given, and a list if it meets one entry.

export interface GroupFilter {
  groups?: string[];
  kinds?: GroupKind[];
  /** Whether its holder has all the plots of the group or, for a share, all its shares. */
  completeGroup?: boolean;
  /** Whether its holder has all the plots of the group and all its shares. */
  wholeGroup?: boolean;
}

export interface ShareFilter extends GroupFilter {
  ids?: string[];
  /** The printed dividend, as a percentage of the printed price. */
  rates?: number[];
  bonus?: boolean;
}

export interface BuildingFilter extends GroupFilter {
  squares?: number[];
}

export interface PlotFilter extends BuildingFilter {
  built?: boolean;
}

/** What news may single out. Were it to ask for a complete group, one sale would change what the next brings. */
export type NewsPlots = Omit<PlotFilter, 'completeGroup' | 'wholeGroup'>;

export type Things =
  | ({ type: 'share' } & ShareFilter)
  | ({ type: 'plot' } & PlotFilter)
  | ({ type: 'building' } & BuildingFilter)
  | { type: 'bond'; numbers?: number[] };

export type ThingType = Things['type'];
export const THING_TYPES = ['share', 'plot', 'building', 'bond'] as const satisfies ThingType[];

export const PLAYER_WORDS = ['left', 'right', 'others', 'picked'] as const;

/** Never the player whom the effect is about. Play goes to the left. */
export type Players = (typeof PLAYER_WORDS)[number] | { holding: Things };

/** An edition's lists can be long, and a filter looks in one for every share or plot. */
const LISTS_AS_SETS = new WeakMap<readonly unknown[], ReadonlySet<unknown>>();

/** A list that is left out lets everything pass. */
export function isAmong<T>(wanted: readonly T[] | undefined, value: T): boolean {
  if (wanted === undefined) return true;
  let set = LISTS_AS_SETS.get(wanted);
  if (!set) LISTS_AS_SETS.set(wanted, (set = new Set(wanted)));
  return set.has(value);
}

/** Whether a plot meets all that a filter asks, short of who holds the rest of its group. */
export function fitsPlot(
  filter: NewsPlots,
  square: number,
  group: { id: string; kind: GroupKind },
  built: boolean,
): boolean {
  return (
    isAmong(filter.squares, square) &&
    isAmong(filter.groups, group.id) &&
    isAmong(filter.kinds, group.kind) &&
    (filter.built ?? built) === built
  );
}

/** Likewise for a share. */
export function fitsShare(
  filter: ShareFilter,
  { id, price, dividend = 0, bonus = false }: { id: string; price?: number; dividend?: number; bonus?: boolean },
  group: { id: string; kind: GroupKind },
): boolean {
  return (
    isAmong(filter.ids, id) &&
    isAmong(filter.groups, group.id) &&
    isAmong(filter.kinds, group.kind) &&
    (filter.bonus ?? bonus) === bonus &&
    (filter.rates?.some((rate) => price && rate * price === dividend * 100) ?? true)
  );
}
