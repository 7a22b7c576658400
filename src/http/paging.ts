import { Field, queryNumber, text } from './fields.js';
import { invalidField, type Problem } from './problem.js';

export const MAX_PAGE = 1000;
export const DEFAULT_LISTING = 100;

export interface Page<Item> {
  items: Item[];
  next: string | null;
}

export class LogPageQuery {
  @Field(queryNumber(1, MAX_PAGE), { optional: true, description: `The most items to give. Default ${MAX_PAGE}.` })
  limit?: number;

  @Field(queryNumber(0), { optional: true, description: 'The `next` of the page before, or a plain version.' })
  after?: number;
}

export class ListingQuery {
  @Field(queryNumber(1, MAX_PAGE), {
    optional: true,
    description: `The most items to give. Default ${DEFAULT_LISTING}.`,
  })
  limit?: number;

  @Field(text(1, 200), { optional: true, description: 'The `next` of the page before.' })
  after?: string;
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

export function badCursor(): Problem {
  return invalidField('after', {
    en: 'must be the next of an earlier page',
    da: 'skal være next fra en tidligere side',
  });
}
