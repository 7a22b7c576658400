import type { Edition } from '../edition.js';
import { DECKS } from '../effect.js';
import { faultIf, type Fault } from './fault.js';

export function checkSquare({ squares }: Edition, path: string, square: number | undefined): Fault[] {
  const unknown = square !== undefined && (square < 1 || square > squares.length);
  return faultIf(unknown, path, 'unknown-square', `There is no square ${square}: the board has ${squares.length}.`);
}

export function checkGroup({ groups }: Edition, path: string, group: string | undefined): Fault[] {
  const unknown = group !== undefined && !groups.some(({ id }) => id === group);
  return faultIf(unknown, path, 'unknown-group', 'No group has this id.');
}

function duplicates(entries: { path: string; key: string | number }[]): Fault[] {
  const firstUse = new Map<string | number, string>();
  return entries.flatMap(({ path, key }) => {
    const first = firstUse.get(key);
    if (first === undefined) firstUse.set(key, path);
    return faultIf(first !== undefined, path, 'duplicate-id', `The same as ${first}.`);
  });
}

export function checkIds(edition: Edition): Fault[] {
  const idsIn = (list: 'groups' | 'shares' | 'news' | 'tips'): { path: string; key: string }[] =>
    edition[list].flatMap(({ id }, index) => ({ path: `${list}[${index}].id`, key: id }));
  return [
    ...duplicates(idsIn('groups')),
    ...duplicates(idsIn('shares')),
    ...duplicates(DECKS.flatMap(idsIn)),
    ...duplicates(edition.deeds.flatMap(({ square }, index) => ({ path: `deeds[${index}].square`, key: square }))),
  ];
}

export function checkBoard(edition: Edition): Fault[] {
  const { squares, startSquare, profitSquare, jailSquare } = edition;
  return [
    ...squares.flatMap(({ number }, index) =>
      faultIf(
        number !== index + 1,
        `squares[${index}].number`,
        'misnumbered',
        `Must be ${index + 1}: squares are numbered from 1, in order.`,
      ),
    ),
    ...checkSquare(edition, 'startSquare', startSquare),
    ...checkSquare(edition, 'profitSquare', profitSquare),
    ...checkSquare(edition, 'jailSquare', jailSquare),
    ...faultIf(
      startSquare === profitSquare,
      'profitSquare',
      'misplaced',
      'Must differ from startSquare: a lap needs both.',
    ),
  ];
}

export function checkPapers(edition: Edition): Fault[] {
  const { deeds, shares, bigShare } = edition;
  const noBigShare = bigShare !== undefined && !shares.some(({ id }) => id === bigShare);
  return [
    ...deeds.flatMap(({ square, group, buildingPrice, built }, index) => [
      ...checkSquare(edition, `deeds[${index}].square`, square),
      ...checkGroup(edition, `deeds[${index}].group`, group),
      ...faultIf(
        buildingPrice !== undefined && !built,
        `deeds[${index}].built`,
        'missing',
        'A deed with a buildingPrice needs its built column.',
      ),
    ]),
    ...shares.flatMap(({ group }, index) => checkGroup(edition, `shares[${index}].group`, group)),
    ...faultIf(noBigShare, 'bigShare', 'unknown-share', 'No share has this id.'),
  ];
}
