import type { Card, Edition } from '../edition.js';
import { DECKS, type DeckName, type Effect, type EffectOf } from '../effect.js';
import { EDITION_LIMITS } from '../limits.js';
import { allEffects, type PlacedEffect } from '../printed-effects.js';
import { faultIf, type Cause, type Fault } from './fault.js';
import { checkReferences } from './references.js';

function checkOutcomes({ outcomes, dice, doubles }: EffectOf<'throw'>, path: string): Fault[] {
  return [
    ...outcomes.flatMap(({ from, to }, index) => {
      const shared = outcomes.slice(0, index).some((other) => other.from <= to && from <= other.to);
      return [
        ...faultIf(to < from, `${path}.outcomes[${index}].to`, 'bad-value', {
          is: 'too-little',
          least: from,
          of: 'value',
        }),
        ...faultIf(shared, `${path}.outcomes[${index}].from`, 'bad-value', { is: 'shared-sum' }),
      ];
    }),
    ...faultIf(doubles !== undefined && dice === 1, `${path}.doubles`, 'misplaced', { is: 'doubles-of-one' }),
  ];
}

function checkEffect(edition: Edition, { effect, path }: PlacedEffect): Fault[] {
  switch (effect.type) {
    case 'jail':
      return faultIf(edition.jailSquare === undefined, path, 'unknown-square', { is: 'no-jail' });
    case 'throw':
      return checkOutcomes(effect, path);
    case 'give':
    case 'take': {
      const leavesPlot = effect.things.type === 'building' && (effect.type === 'take' || effect.to !== undefined);
      return faultIf(leavesPlot, `${path}.things`, 'misplaced', { is: 'building-handed' });
    }
    default:
      return [];
  }
}

/** A kept card lies with the player who drew it, and is used up in one go. */
function checkKeeping(placed: PlacedEffect[], onTip: boolean): Fault[] {
  const allBut = (type: Effect['type'], fits: (one: PlacedEffect) => boolean, cause: Cause): Fault[] => {
    const found = placed.filter(({ effect }) => effect.type === type);
    const allowed = onTip ? found.find(fits) : undefined;
    return found.flatMap((one) => faultIf(one !== allowed, one.path, 'misplaced', cause));
  };
  const isDirect = ({ within }: PlacedEffect): boolean => within.length === 0;
  const isDrawers = ({ within }: PlacedEffect): boolean =>
    within.every(({ type }) => type !== 'every-player' && type !== 'for');
  const isPermit = placed.some(({ effect }) => effect.type === 'building-permit' || effect.type === 'waiver');
  return [
    ...allBut('building-permit', isDirect, { is: 'misplaced-permit' }),
    ...allBut('waiver', isDirect, { is: 'misplaced-waiver' }),
    ...allBut('keep', (one) => isDrawers(one) && !isPermit, { is: 'misplaced-keep' }),
  ];
}

function checkPrinted(edition: Edition, list: string, effects: Effect[] | undefined, onTip: boolean): Fault[] {
  const { effects: most, effectDepth } = EDITION_LIMITS;
  const placed = allEffects(effects, list);
  if (placed.length > most) return [{ path: list, code: 'past-limit', cause: { is: 'many-effects', most } }];
  return [
    ...placed.flatMap(({ path, within }) =>
      faultIf(within.length === effectDepth, path, 'past-limit', { is: 'deep-effects', most: effectDepth }),
    ),
    ...checkReferences(edition, list, effects),
    ...placed.flatMap((one) => checkEffect(edition, one)),
    ...checkKeeping(placed, onTip),
  ];
}

function checkCard(edition: Edition, deck: DeckName, { effects, lasting }: Card, path: string): Fault[] {
  const { whenClosed, ...terms } = lasting ?? {};
  const closes = terms.closedSquares !== undefined || terms.headOffice !== undefined;
  const setsBuyBacks = terms.shareBuyBacks !== undefined || terms.plotBuyBacks !== undefined;
  return [
    ...checkPrinted(edition, `${path}.effects`, effects, deck === 'tips'),
    ...faultIf(deck === 'tips' && lasting !== undefined, `${path}.lasting`, 'misplaced', { is: 'lasting-tip' }),
    ...checkReferences(edition, `${path}.lasting`, terms),
    ...faultIf(whenClosed !== undefined && !closes, `${path}.lasting.whenClosed`, 'misplaced', {
      is: 'nothing-closed',
    }),
    ...faultIf(terms.buyBacksOf !== undefined && !setsBuyBacks, `${path}.lasting.buyBacksOf`, 'misplaced', {
      is: 'no-buy-backs',
    }),
    ...checkPrinted(edition, `${path}.lasting.whenClosed`, whenClosed, false),
  ];
}

export function checkEffects(edition: Edition): Fault[] {
  return [
    ...edition.squares.flatMap(({ effects }, index) =>
      checkPrinted(edition, `squares[${index}].effects`, effects, false),
    ),
    ...DECKS.flatMap((deck) =>
      edition[deck].flatMap((card, index) => checkCard(edition, deck, card, `${deck}[${index}]`)),
    ),
  ];
}
