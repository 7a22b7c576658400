import type { Card, Edition } from '../edition.js';
import { DECKS, type DeckName, type Effect } from '../effect.js';
import { EDITION_LIMITS } from '../limits.js';
import { faultIf, type Fault } from './fault.js';
import { checkGroup, checkSquare } from './references.js';

export interface PlacedEffect {
  effect: Effect;
  path: string;
  depth: number;
}

/** Every effect of a list, each followed by those inside it. */
export function allEffects(effects: readonly Effect[] = [], list = 'effects', depth = 1): PlacedEffect[] {
  return effects.flatMap((effect, index) => {
    const path = `${list}[${index}]`;
    const inside = (field: string, inner?: Effect[]): PlacedEffect[] =>
      allEffects(inner, `${path}.${field}`, depth + 1);
    return [
      { effect, path, depth },
      ...(effect.type === 'if' ? [...inside('then', effect.then), ...inside('else', effect.else)] : []),
      ...(effect.type === 'every-player' ? inside('effects', effect.effects) : []),
    ];
  });
}

function checkEffect(edition: Edition, { effect, path }: PlacedEffect): Fault[] {
  switch (effect.type) {
    case 'move-to':
      return checkSquare(edition, `${path}.square`, effect.square);
    case 'dividend':
    case 'gain-bonus-share':
      return checkGroup(edition, `${path}.group`, effect.group);
    case 'jail':
      return faultIf(edition.jailSquare === undefined, path, 'unknown-square', 'The edition names no jailSquare.');
    default:
      return [];
  }
}

function checkPrinted(edition: Edition, owner: string, effects: Effect[] | undefined, onTip: boolean): Fault[] {
  const { effects: most, effectDepth } = EDITION_LIMITS;
  const placed = allEffects(effects, `${owner}.effects`);
  const permits = placed.filter(({ effect }) => effect.type === 'building-permit');
  const allowedPermit = onTip ? permits.find(({ depth }) => depth === 1) : undefined;
  return [
    ...faultIf(
      placed.length > most,
      `${owner}.effects`,
      'past-limit',
      `At most ${most} effects, nested ones included.`,
    ),
    ...placed.flatMap(({ path, depth }) =>
      faultIf(depth === effectDepth + 1, path, 'past-limit', `Effects nest at most ${effectDepth} deep.`),
    ),
    ...placed.flatMap((one) => checkEffect(edition, one)),
    ...permits.flatMap((permit) =>
      faultIf(permit !== allowedPermit, permit.path, 'misplaced', 'A building permit stands directly on a tip, once.'),
    ),
  ];
}

function checkCard(edition: Edition, deck: DeckName, { effects, lasting }: Card, path: string): Fault[] {
  return [
    ...checkPrinted(edition, path, effects, deck === 'tips'),
    ...faultIf(deck === 'tips' && lasting !== undefined, `${path}.lasting`, 'misplaced', 'Only news can be lasting.'),
    ...(lasting?.sharedSquares ?? []).flatMap((square, index) =>
      checkSquare(edition, `${path}.lasting.sharedSquares[${index}]`, square),
    ),
  ];
}

export function checkEffects(edition: Edition): Fault[] {
  return [
    ...edition.squares.flatMap(({ effects }, index) => checkPrinted(edition, `squares[${index}]`, effects, false)),
    ...DECKS.flatMap((deck) =>
      edition[deck].flatMap((card, index) => checkCard(edition, deck, card, `${deck}[${index}]`)),
    ),
  ];
}
