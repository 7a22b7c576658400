import { Injectable } from '@nestjs/common';
import type { Note } from '../../event-store/outbox.js';
import type { Queryable } from '../../event-store/row-changes.js';
import { idHash, type Entry, type GameNames } from '../../log/register/entry.js';
import { REGISTER, type RegisterNote } from '../games/register-notes.js';
import { OutboxService, type Numbering } from '../outbox/outbox.service.js';
import { StoredTree } from './stored-tree.js';

/** Nobody waits for an entry, and a reader does not wait for this. */
const GATHER_MS = 250;

type Notes = readonly Note<RegisterNote>[];

/** By `gameHash`. */
async function namesSoFar(transaction: Queryable, notes: Notes): Promise<Map<string, GameNames>> {
  const hashes = notes.filter(({ data }) => data.type !== 'opened').map(({ game }) => idHash(game));
  const rows = await transaction.$queryRaw<{ leaf: string }[]>`
    SELECT first.leaf FROM unnest(${hashes}::text[]) AS hash,
      LATERAL (SELECT leaf FROM register_entries WHERE game_hash = decode(hash, 'hex') ORDER BY index LIMIT 1) AS first`;
  const entries = rows.map(({ leaf }) => JSON.parse(leaf) as Entry);
  return new Map(entries.map(({ gameHash, game, clubHash, club }) => [gameHash, { gameHash, game, clubHash, club }]));
}

async function publicClubs(transaction: Queryable, notes: Notes): Promise<Set<string>> {
  const ids = notes.flatMap(({ data }) => data.club ?? []);
  if (ids.length === 0) return new Set();
  const rows = await transaction.$queryRaw<{ id: string }[]>`
    SELECT id FROM clubs WHERE id = ANY (${ids}::uuid[]) AND access = 'public'`;
  return new Set(rows.map(({ id }) => id));
}

async function entriesFor(transaction: Queryable, notes: Notes): Promise<Entry[]> {
  const names = await namesSoFar(transaction, notes);
  const shown = await publicClubs(transaction, notes);
  return notes.map(({ game, version, at, data: { type, hash, beforeRegister, isPublic, club } }) => {
    const gameHash = idHash(game);
    if (type === 'opened') {
      const ofClub = club && { clubHash: idHash(club), club: isPublic && shown.has(club) ? club : undefined };
      names.set(gameHash, { gameHash, game: isPublic ? game : undefined, ...ofClub });
    }
    return { type, gameHash, ...names.get(gameHash), at, ...(hash && { version, hash }), beforeRegister };
  });
}

/** Turns the outbox's notes into entries. */
@Injectable()
export class RegistrarService {
  private readonly numbering: Numbering;

  constructor(outbox: OutboxService) {
    this.numbering = outbox.consume(REGISTER, {
      gatherMs: GATHER_MS,
      number: async (transaction, notes) => new StoredTree(transaction).append(await entriesFor(transaction, notes)),
    });
  }

  /** Enters what has committed, so that a reader finds the game that it was just told of. */
  catchUp(): Promise<void> {
    return this.numbering.flush();
  }
}
