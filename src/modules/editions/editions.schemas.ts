import { page } from '../../http/page.schema.js';
import { described, named, nullable, text } from '../../json/schema.js';
import { EDITION, editionName, prose } from '../../log/edition/schema.js';
import { rule, sha256, time } from '../../log/schemas/terms.js';
import type { GuideItem } from '../../wording/index.js';
import type { RuleSummary } from '../../wording/rule-summaries.js';
import type { EditionSummary } from './editions.repository.js';
import type { EditionAnswer } from './editions.service.js';

const id = text('What to give as a new game’s `edition`: `standard`, or the hash.');
const hash = sha256('The SHA-256 of the edition’s content. A game is bound to this.');

const summary = named<EditionSummary>('EditionSummary', 'An edition in the list.', {
  id,
  hash,
  name: editionName,
  description: nullable(prose),
  addedAt: nullable(time('When it was listed. Null for `standard`.')),
});
export const editionPage = page('EditionPage', 'The listed editions: `standard` first, then the newest.', summary);

export const storedEdition = named<EditionAnswer>(
  'StoredEdition',
  'An edition with its id. It can be edited and uploaded as it is.',
  { id, hash, ...EDITION },
);

const ruleSummary = named<RuleSummary>('RuleSummary', 'What a rule is about.', {
  rule,
  text: text('One line with no full stop, in the caller’s language.'),
});
export const rulePage = page('RulePage', 'The rules. All are on one page.', ruleSummary);

const guideItem = named<GuideItem>('GuideItem', 'One topic of how to play.', {
  title: text('A heading, in the caller’s language.'),
  text: text('One paragraph of plain text.'),
  rule: described('The rule that it is mostly about. No two items have the same.', rule),
});
export const guide = page('Guide', 'The topics, in the order to read them. All are on one page.', guideItem);
