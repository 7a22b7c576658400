import { page } from '../../http/page.schema.js';
import { named, text } from '../../json/schema.js';
import { EDITION, editionName } from '../../log/edition/schema.js';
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

export const storedEdition = named<EditionAnswer>(
  'StoredEdition',
  'An edition with its id. It can be edited and uploaded as it is.',
  { id, hash, ...EDITION },
);
