// Changes that reach across a whole draft.
import type { Language } from '../language.js';
import { asAmount } from '../amounts.js';
import { outdatedIn } from './outdated.js';
import { blank, changeParts, isText, referenceIn, type Shape } from './shapes.js';
import { fieldsOf, itemsOf, valueAt, withValue, type Fields, type Path } from './values.js';

/** What the service adds to an edition that it hands out. */
export const NOT_CONTENT = ['id', 'hash', '$schema'];

/** Whether a file is meant as an edition, however faulty. An export or a backup shares a field or two with one. */
export function isEdition(content: Fields, { properties = {} }: Shape): boolean {
  const keys = Object.keys(content).filter((key) => !NOT_CONTENT.includes(key));
  const known = keys.filter((key) => Object.hasOwn(properties, key));
  return known.length > keys.length / 2 && known.some((key) => properties[key]?.items && Array.isArray(content[key]));
}

/** An edition or a file as a draft, with amounts in quotes read as if they were typed. */
export function asDraft(edition: Fields, shape: Shape): Fields {
  const content = Object.fromEntries(Object.entries(edition).filter(([key]) => !NOT_CONTENT.includes(key)));
  return fieldsOf(
    changeParts(content, shape, (value, { type }) =>
      type === 'integer' && typeof value === 'string' ? asAmount(value) : value,
    ),
  );
}

export function takesNumber(draft: Fields, shape: Shape, path: Path): boolean {
  return (
    valueAt(
      changeParts(draft, shape, (value, { type }) => (type === 'integer' ? 0 : value)),
      path,
    ) === 0
  );
}

/** A text that lacks the language, or is outdated in it, keeps what it has. */
export function onlyIn(language: Language, draft: Fields, shape: Shape): Fields {
  return fieldsOf(
    changeParts(draft, shape, (value, part) => {
      const kept = fieldsOf(value)[language];
      return isText(part) && kept && outdatedIn(value)[0]?.[0] !== language ? { [language]: kept } : value;
    }),
  );
}

function freeId(draft: Fields, list: string): string {
  const taken = new Set(Object.values(draft).flatMap((entries) => itemsOf(entries).map((entry) => fieldsOf(entry).id)));
  let number = itemsOf(draft[list]).length + 1;
  while (taken.has(`${list}-${number}`)) number += 1;
  return `${list}-${number}`;
}

export function isIdTaken(draft: Fields, list: string, index: number, id: unknown): boolean {
  return itemsOf(draft[list]).some((entry, place) => place !== index && fieldsOf(entry).id === id);
}

/** Gives an entry another id, and lets whatever points at it follow. If two had its id, they point at the other. */
export function withId(draft: Fields, shape: Shape, list: string, index: number, id: string): Fields {
  const was = fieldsOf(itemsOf(draft[list])[index]).id;
  const follows = was && !isIdTaken(draft, list, index, was);
  const followed = changeParts(draft, shape, (value, part, field) =>
    follows && value === was && referenceIn(field, part) === list ? id : value,
  );
  return fieldsOf(withValue(followed, [list, index, 'id'], id));
}

/** Numbers the squares by their places, and lets whatever points at one follow it. 0 points at one that is gone. */
function renumbered(draft: Fields, shape: Shape, moved: (square: number) => number): Fields {
  const followed = fieldsOf(
    changeParts(draft, shape, (value, part, field) =>
      referenceIn(field, part) === 'squares' && typeof value === 'number' ? moved(value) : value,
    ),
  );
  return {
    ...followed,
    squares: itemsOf(followed.squares).map((one, index) => ({ ...fieldsOf(one), number: index + 1 })),
  };
}

/** A new entry at `index` in one of the edition's lists: a blank one, or a copy. */
export function withEntry(draft: Fields, shape: Shape, list: string, index: number, copyOf?: unknown): Fields {
  const items = shape.properties?.[list]?.items ?? {};
  const entry = { ...fieldsOf(copyOf ?? blank(items)), ...(items.properties?.id && { id: freeId(draft, list) }) };
  const longer = { ...draft, [list]: itemsOf(draft[list]).toSpliced(index, 0, entry) };
  const count = itemsOf(draft[list]).length;
  return list === 'squares'
    ? renumbered(longer, shape, (square) => (square > index && square <= count ? square + 1 : square))
    : longer;
}

export function withoutEntry(draft: Fields, shape: Shape, list: string, index: number): Fields {
  const shorter = { ...draft, [list]: itemsOf(draft[list]).toSpliced(index, 1) };
  const moved = (square: number): number => (square === index + 1 ? 0 : square > index ? square - 1 : square);
  return list === 'squares' ? renumbered(shorter, shape, moved) : shorter;
}
