import { page } from '../../http/page.schema.js';
import { component, named, text, type Json } from '../../json/schema.js';
import { EDITION_SCHEMAS, editionName } from '../../log/edition/schema.js';
import { sha256 } from '../../log/schemas/terms.js';
import type { EditionSummary } from './editions.js';
import type { EditionAnswer } from './editions.service.js';

const id = text('What to give as a new game’s `edition`: `standard`, or the hash.');
const hash = sha256('The SHA-256 of the edition’s content. A game is bound to this.');

const summary = named<EditionSummary>('EditionSummary', 'An edition in the list.', {
  id,
  hash,
  name: editionName,
});
export const editionPage = page('EditionPage', 'Editions, `standard` first.', summary);

const { required, properties } = EDITION_SCHEMAS.Edition as { required: string[]; properties: Json };
const { $schema: _onlyInUploads, ...printed } = properties;

export const storedEdition = component<EditionAnswer>('StoredEdition', {
  json: {
    type: 'object',
    description: 'An edition with its id. It can be edited and uploaded as it is.',
    required: ['id', 'hash', ...required],
    properties: { ...printed, id: id.json, hash: hash.json },
  },
});
