import { sameValue } from './same-value.js';
import type { Card, Edition } from './edition.js';
import { DECKS, type Effect, type EffectOf } from './effect.js';

export interface PlacedEffect {
  effect: Effect;
  path: string;
  /** The effects that it stands inside, the outermost first. */
  within: readonly Effect[];
}

/** The lists of effects inside an effect, by their paths from it. */
function listsIn(effect: Effect): [path: string, effects: Effect[] | undefined][] {
  switch (effect.type) {
    case 'if':
      return [
        ['then', effect.then],
        ['else', effect.else],
      ];
    case 'every-player':
    case 'for':
    case 'keep':
      return [['effects', effect.effects]];
    case 'choose':
      return effect.options.map(({ effects }, index) => [`options[${index}].effects`, effects]);
    case 'throw':
      return [
        ...effect.outcomes.map(({ effects }, index): [string, Effect[]] => [`outcomes[${index}].effects`, effects]),
        ['doubles', effect.doubles],
      ];
    default:
      return [];
  }
}

/** Every effect of a list, each followed by those inside it. */
export function allEffects(effects: readonly Effect[] = [], list = 'effects'): PlacedEffect[] {
  const placed: PlacedEffect[] = [];
  const add = (some: readonly Effect[], place: string, within: readonly Effect[]): void =>
    some.forEach((effect, index) => {
      const path = `${place}[${index}]`;
      placed.push({ effect, path, within });
      for (const [field, inner = []] of listsIn(effect)) add(inner, `${path}.${field}`, [...within, effect]);
    });
  add(effects, list, []);
  return placed;
}

/** The effects of one square or card, by their paths in it. */
export class PrintedEffects {
  private readonly placed: readonly PlacedEffect[];

  constructor({ effects, lasting }: Pick<Card, 'effects' | 'lasting'>) {
    this.placed = [...allEffects(effects), ...allEffects(lasting?.whenClosed, 'lasting.whenClosed')];
  }

  /** Of equal effects the first is named, so that it does not matter which objects an edition shares in memory. */
  pathOf(wanted: Effect): string {
    return this.find(({ effect }) => effect === wanted || sameValue(effect, wanted)).path;
  }

  effectAt(wanted: string): Effect {
    return this.find(({ path }) => path === wanted).effect;
  }

  private find(test: (placed: PlacedEffect) => boolean): PlacedEffect {
    const found = this.placed.find(test);
    if (!found) throw new Error('No such effect is printed there');
    return found;
  }
}

/** The first effect of a type on a card, however deep. */
export function effectOn<T extends Effect['type']>({ effects }: Card, type: T): EffectOf<T> | undefined {
  return allEffects(effects).find(({ effect }) => effect.type === type)?.effect as EffectOf<T> | undefined;
}

/** Every effect on the squares and the cards. */
export function printedEffects(edition: Edition): PlacedEffect[] {
  const cards = DECKS.flatMap((deck) => edition[deck]);
  const lists = [...edition.squares, ...cards].map(({ effects }) => effects);
  return [...lists, ...cards.map(({ lasting }) => lasting?.whenClosed)].flatMap((effects) => allEffects(effects));
}
