import type { Card, Deed, Edition, Group, Share, Square } from './edition.js';
import { needsOf, type Needs } from './needs.js';
import { PrintedEffects } from './printed-effects.js';

function found<T>(value: T | undefined, name: string | number): T {
  if (value === undefined) throw new Error(`The edition has no ${JSON.stringify(name)}`);
  return value;
}

/** A checked edition, indexed. Asking for something that it lacks is a bug, so callers test users' input first. */
export class Board {
  /** By square. */
  private readonly deeds: (Deed | undefined)[];
  private readonly shares: Map<string, Share>;
  private readonly cards: Map<string, Card>;
  private readonly groups: Map<string, Group>;
  private readonly sharesByGroup: Map<string, Share[]>;
  private readonly printed = new Map<Square | Card, PrintedEffects>();
  private known?: Needs;
  readonly industrialSquares: readonly number[];

  constructor(readonly edition: Edition) {
    const deeds = new Map(edition.deeds.map((deed) => [deed.square, deed]));
    this.deeds = Array.from({ length: edition.squares.length + 1 }, (_, square) => deeds.get(square));
    this.shares = new Map(edition.shares.map((share) => [share.id, share]));
    this.cards = new Map([...edition.news, ...edition.tips].map((card) => [card.id, card]));
    this.groups = new Map(edition.groups.map((group) => [group.id, group]));
    this.sharesByGroup = new Map(
      edition.groups.map(({ id }) => [id, edition.shares.filter(({ group }) => group === id)]),
    );
    this.industrialSquares = edition.deeds
      .filter((deed) => this.group(deed.group).kind === 'industrial')
      .map((deed) => deed.square);
  }

  get needs(): Needs {
    return (this.known ??= needsOf(this.edition));
  }

  square(number: number): Square {
    return found(this.edition.squares[number - 1], number);
  }

  deed(square: number): Deed {
    return found(this.deeds[square], square);
  }

  share(id: string): Share {
    return found(this.shares.get(id), id);
  }

  card(id: string): Card {
    return found(this.cards.get(id), id);
  }

  printedOn(source: { square: number } | { card: string }): PrintedEffects {
    const place = 'card' in source ? this.card(source.card) : this.square(source.square);
    let effects = this.printed.get(place);
    if (!effects) this.printed.set(place, (effects = new PrintedEffects(place)));
    return effects;
  }

  group(id: string): Group {
    return found(this.groups.get(id), id);
  }

  sharesIn(group: string): readonly Share[] {
    return found(this.sharesByGroup.get(group), group);
  }

  hasGroup(id: string): boolean {
    return this.groups.has(id);
  }

  /** How many steps forward it is from one square to another. */
  distance(from: number, to: number): number {
    const size = this.edition.squares.length;
    return (to - from + size) % size;
  }

  /** The square so many steps on, or back, round the board. */
  ahead(square: number, steps: number): number {
    const size = this.edition.squares.length;
    return ((((square - 1 + steps) % size) + size) % size) + 1;
  }
}
