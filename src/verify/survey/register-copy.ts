import type { Text } from '../../domain/index.js';
import { canonicalJson } from '../../json/canonical-json.js';
import { signerOf, type Checkpoint, type SignedCheckpoint } from '../../log/register/checkpoint.js';
import { ENTRY_TYPES, idHash, SHA256_HEX, type Entry, type Pin } from '../../log/register/entry.js';
import { Frontier } from '../../log/register/merkle.js';
import { isUuid } from '../../log/uuid.js';
import { SURVEY_TEXTS } from '../../wording/audit/survey.js';
import { membersOf } from '../checks/check.js';

export type RegisterCheck = 'checkpoint' | 'entries' | 'since';

export class RegisterFault extends Error {
  constructor(
    readonly check: RegisterCheck,
    readonly detail: Text,
  ) {
    super(detail.en);
  }
}

/** What the register says of one game. */
export interface RegisteredGame {
  readonly gameHash: string;
  /** Unknown if it is private. */
  id?: string;
  readonly pins: Pin[];
  /** Null for a game that the server lists, and the register has not. */
  state: 'opened' | 'closed' | 'purged' | null;
  /** Its first `opened` entry, and where that stands in the register. */
  opened?: Pick<Entry, 'clubHash' | 'rated' | 'seasonHash'> & { index: number };
  /** Where its latest `closed` entry stands. */
  closedAt?: number;
  struck?: boolean;
  hidden?: boolean;
}

const isHash = (value: unknown): boolean => typeof value === 'string' && SHA256_HEX.test(value);

function isEntry(value: unknown): value is Entry {
  const { type, gameHash, game, version, hash } = membersOf(value);
  const isPinned = Number.isSafeInteger(version) && Number(version) > 0 && isHash(hash);
  return (
    ENTRY_TYPES.includes(type as Entry['type']) &&
    (isPinned || (type !== 'opened' && type !== 'closed')) &&
    isHash(gameHash) &&
    (game === undefined || (typeof game === 'string' && isUuid(game) && idHash(game) === gameHash))
  );
}

/** Null for what has no canonical form, such as a lone surrogate. */
function leafOf(entry: Entry): Buffer | null {
  try {
    return Buffer.from(canonicalJson(entry));
  } catch {
    return null;
  }
}

function enter(game: RegisteredGame, { type, version, hash, clubHash, rated, seasonHash }: Entry, index: number): void {
  if (type === 'struck') game.struck = true;
  else if (type === 'hidden' || type === 'unhidden') game.hidden = type === 'hidden';
  else game.state = type;
  if (type === 'opened' || type === 'closed') game.pins.push({ version, hash } as Pin);
  if (type === 'opened') game.opened ??= { clubHash, rated, seasonHash, index };
  if (type === 'closed') game.closedAt = index;
}

/** An auditor's copy of a register: every entry is hashed, and those of the games in question are kept. */
export class RegisterCopy {
  readonly games = new Map<string, RegisteredGame>();
  private readonly tree = new Frontier();
  private readonly earlier: Checkpoint[] = [];

  /** The games in question are those that are `listed`, and all others of the club, or of the server if there is none. */
  constructor(
    private readonly publicKeys: readonly string[],
    private readonly since: readonly SignedCheckpoint[],
    private readonly clubHash: string | null,
    listed: readonly string[],
  ) {
    for (const id of listed) this.games.set(idHash(id), { gameHash: idHash(id), id, pins: [], state: null });
  }

  get size(): number {
    return this.tree.size;
  }

  /** Takes the entries from `size` up to a checkpoint, and gives the games that they are about. Throws `RegisterFault`. */
  async extend(checkpoint: SignedCheckpoint, entries: AsyncIterable<unknown>): Promise<RegisteredGame[]> {
    this.checkHeading(checkpoint);
    const touched = new Set<RegisteredGame>();
    // Reported last, since it says nothing of the register unless these are the entries that were signed.
    let rewritten = this.contradicted();
    for await (const item of entries) {
      const game = this.take(item);
      if (game) touched.add(game);
      rewritten ??= this.contradicted();
    }
    if (this.size !== checkpoint.size || !this.hasRootOf(checkpoint)) {
      throw new RegisterFault('entries', SURVEY_TEXTS.otherRoot(this.size, checkpoint.size));
    }
    if (rewritten) throw new RegisterFault('since', SURVEY_TEXTS.rewritten(rewritten.size));
    this.earlier.push(checkpoint);
    return [...touched];
  }

  /** Gives these ids to the games that it knows by their hashes alone. It passes over any other id. */
  identify(ids: readonly string[]): void {
    for (const id of ids) {
      const game = this.games.get(idHash(id));
      if (game) game.id = id;
    }
  }

  private checkHeading(checkpoint: SignedCheckpoint): void {
    if (!signerOf(checkpoint, this.publicKeys)) throw new RegisterFault('checkpoint', SURVEY_TEXTS.unsigned);
    for (const { origin, size } of [...this.since, ...this.earlier]) {
      if (origin !== checkpoint.origin) throw new RegisterFault('since', SURVEY_TEXTS.otherRegister);
      if (size > checkpoint.size) throw new RegisterFault('since', SURVEY_TEXTS.shrunk(size, checkpoint.size));
    }
    if (this.since.some((saved) => !signerOf(saved, this.publicKeys))) {
      throw new RegisterFault('since', SURVEY_TEXTS.earlierUnsigned);
    }
  }

  private hasRootOf({ root }: Checkpoint): boolean {
    return this.tree.root.toString('base64') === root;
  }

  private contradicted(): Checkpoint | undefined {
    return this.since.find((saved) => saved.size === this.size && !this.hasRootOf(saved));
  }

  private take(item: unknown): RegisteredGame | undefined {
    const { index, entry } = membersOf(item);
    const leaf = index === this.size && isEntry(entry) && leafOf(entry);
    if (!leaf) throw new RegisterFault('entries', SURVEY_TEXTS.badEntry(this.size));
    this.tree.append(leaf);

    const { gameHash, game: id, clubHash } = entry;
    if (this.clubHash !== null && clubHash !== this.clubHash && !this.games.has(gameHash)) return undefined;
    const game = this.games.get(gameHash) ?? { gameHash, pins: [], state: null };
    this.games.set(gameHash, game);
    game.id ??= id;
    enter(game, entry, this.size - 1);
    return game;
  }
}
