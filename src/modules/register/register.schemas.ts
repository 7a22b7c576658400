import { page } from '../../http/page.schema.js';
import { among, flag, integer, list, named, optional, text } from '../../json/schema.js';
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
  at: time('The time of the event at `version`, or else of what the entry tells.'),
  version: optional(version('The log’s last version at that moment. Only in `opened` and `closed`.')),
  hash: optional(sha256('The hash of that event.')),
  rated: optional(flag('In the `opened` entry of a club’s game: whether it counts in the league table.')),
  seasonHash: optional(
    sha256('Likewise: the SHA-256 of the club’s id, the game’s id and the season, with a line feed between them.'),
  ),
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
