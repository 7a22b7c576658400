import type { Page } from './paging.js';
import { list, named, nullable, text, type Schema } from '../json/schema.js';

export function page<Item>(name: string, description: string, item: Schema<Item>): Schema<Page<Item>> {
  return named<Page<Item>>(name, 'One page of a list.', {
    items: list(description, item),
    next: nullable(text('Send this as `after` for the next page. Null on the last.')),
  });
}
