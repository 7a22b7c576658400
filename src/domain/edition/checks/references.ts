import type { Edition } from '../edition.js';
import { DECKS } from '../effect.js';
import { faultIf, type Fault } from './fault.js';

function checkSquare({ squares }: Edition, path: string, square: number | undefined): Fault[] {
  if (square === undefined) return [];
  const count = squares.length;
  return faultIf(square < 1 || square > count, path, 'unknown-square', { is: 'no-square', square, count });
}

function checkGroup({ groups }: Edition, path: string, group: string | undefined): Fault[] {
  const unknown = group !== undefined && !groups.some(({ id }) => id === group);
  return faultIf(unknown, path, 'unknown-group', { is: 'no-group' });
}

function checkShare({ shares }: Edition, path: string, share: string | undefined): Fault[] {
  const unknown = share !== undefined && !shares.some(({ id }) => id === share);
  return faultIf(unknown, path, 'unknown-share', { is: 'no-share' });
}

function checkBond({ bonds }: Edition, path: string, bond: number): Fault[] {
  return faultIf(bond > bonds.count, path, 'past-limit', { is: 'no-bond', bond, count: bonds.count });
}

/** The fields of effects, filters and news that name something, alone or in a list. */
const REFERENCES = new Map<string, (edition: Edition, path: string, name: never) => Fault[]>([
  ['square', checkSquare],
  ['squares', checkSquare],
  ['standsOn', checkSquare],
  ['sharedSquares', checkSquare],
  ['closedSquares', checkSquare],
  ['group', checkGroup],
  ['groups', checkGroup],
  ['ids', checkShare],
  ['numbers', checkBond],
]);

/** All that a part names, however deep in it, is in the edition. A list gets a fault for its first wrong name only. */
export function checkReferences(edition: Edition, path: string, part: unknown): Fault[] {
  const faults: Fault[] = [];
  const visit = (value: unknown, place: string, field: string): boolean => {
    if (typeof value !== 'object' || value === null) {
      const found = REFERENCES.get(field)?.(edition, place, value as never) ?? [];
      faults.push(...found);
      return found.length > 0;
    }
    if (Array.isArray(value)) return value.some((one, index) => visit(one, `${place}[${index}]`, field));
    for (const name of Object.keys(value)) {
      // A field with an odd name is none of ours, and has its fault already.
      if (/^\w{1,20}$/.test(name)) visit((value as Record<string, unknown>)[name], `${place}.${name}`, name);
    }
    return false;
  };
  visit(part, path, '');
  return faults;
}

function duplicates(entries: { path: string; key: string | number }[]): Fault[] {
  const firstUse = new Map<string | number, string>();
  return entries.flatMap(({ path, key }) => {
    const first = firstUse.get(key);
    if (first === undefined) firstUse.set(key, path);
    return first === undefined ? [] : { path, code: 'duplicate-id', cause: { is: 'repeated', first } };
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
      faultIf(number !== index + 1, `squares[${index}].number`, 'misnumbered', {
        is: 'misnumbered',
        number: index + 1,
      }),
    ),
    ...checkSquare(edition, 'startSquare', startSquare),
    ...checkSquare(edition, 'profitSquare', profitSquare),
    ...checkSquare(edition, 'jailSquare', jailSquare),
    ...faultIf(startSquare === profitSquare, 'profitSquare', 'misplaced', { is: 'start-as-profit' }),
  ];
}

export function checkPapers(edition: Edition): Fault[] {
  const { deeds, shares, bigShare } = edition;
  return [
    ...deeds.flatMap(({ square, group, buildingPrice, built }, index) => [
      ...checkSquare(edition, `deeds[${index}].square`, square),
      ...checkGroup(edition, `deeds[${index}].group`, group),
      ...faultIf(buildingPrice !== undefined && !built, `deeds[${index}].built`, 'missing', { is: 'no-built-column' }),
    ]),
    ...shares.flatMap(({ group }, index) => checkGroup(edition, `shares[${index}].group`, group)),
    ...checkShare(edition, 'bigShare', bigShare),
  ];
}
