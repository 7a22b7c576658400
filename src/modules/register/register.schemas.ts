import { page } from '../../http/page.schema.js';
import { among, integer, list, named, optional, text } from '../../json/schema.js';
import { ENTRY_TYPES, type Entry } from '../../log/register/entry.js';
import { sha256, time, version } from '../../log/schemas/terms.js';
import type { IndexedEntry } from './register.repository.js';
import type { Proof } from './register.service.js';

const entry = named<Entry>('RegisterEntry', 'What happened to a game. Its RFC 8785 form is a leaf of the tree.', {
  type: among('A game is `closed` when it ends, and again if that end is undone and it ends anew.', ENTRY_TYPES),
  gameHash: sha256('The SHA-256 of the game’s id.'),
  game: optional(text('The id, unless the game is private.')),
  clubHash: optional(sha256('In a club’s game: the SHA-256 of the club’s id.')),
  club: optional(text('That id, unless the club or the game is private.')),
  at: time('The time of the event at `version`, or of the purge.'),
  version: optional(version('The log’s last version at that moment. Not in `purged`.')),
  hash: optional(sha256('The hash of that event.')),
  beforeRegister: optional(among('The game is older than the register, and was entered as it stood then.', [true])),
});

const indexed = named<IndexedEntry>('RegisterItem', 'An entry with its place.', {
  index: integer('Its place in the register, from 0.', { minimum: 0 }),
  entry,
});
export const entryPage = page('RegisterPage', 'The entries, the oldest first.', indexed);

export const proof = named<Proof>('MerkleProof', 'A proof as RFC 6962 defines it.', {
  hashes: list('The nodes, the lowest first.', sha256('The hash of a node.')),
});
