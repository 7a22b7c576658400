import { FIELD_TEXTS } from '../wording/service/fields.js';
import { invalidField, type Problem } from './problem.js';

export const MAX_PAGE = 1000;
export const DEFAULT_LISTING = 100;

export interface Page<Item> {
  items: Item[];
  next: string | null;
}

/** `found` holds one item more than the page if more follow. */
export function pageOf<Item>(found: Item[], limit: number, cursorOf: (item: Item) => string | number): Page<Item> {
  const items = found.slice(0, limit);
  const last = items.at(-1);
  return { items, next: found.length > limit && last !== undefined ? String(cursorOf(last)) : null };
}

export function byVersion<Item extends { version: number }>(found: Item[], limit: number): Page<Item> {
  return pageOf(found, limit, ({ version }) => version);
}

/** A page of a short list, whose cursor is the number of items before it. */
export function byPlace<Item>(all: Item[], { after = 0, limit = MAX_PAGE }): Page<Item> {
  return { items: all.slice(after, after + limit), next: after + limit < all.length ? String(after + limit) : null };
}

export function badCursor(): Problem {
  return invalidField('after', FIELD_TEXTS.cursor);
}
