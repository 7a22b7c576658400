import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { standard } from '../domain/edition/standard/index.js';
import { Board, type Edition, type Text } from '../domain/index.js';
import type { Queryable } from '../event-store/row-changes.js';
import type { Database } from '../platform/database/database.js';
import { badCursor, pageOf, type Page } from '../platform/http/paging.js';
import { problem } from '../platform/http/problem.js';
import { DATABASE } from '../platform/injection.js';
import { readEdition } from './read-edition.js';

export const STANDARD = 'standard';
const HASH = /^[\da-f]{64}$/;
const CACHED_EDITIONS = 100;

export interface EditionSummary {
  /** `standard`, or the hash. */
  id: string;
  hash: string;
  name: Text;
}

function builtIn(): { edition: Edition; hash: string } {
  const read = readEdition(standard);
  if ('faults' in read) throw new Error(`The standard edition is faulty: ${JSON.stringify(read.faults)}`);
  return read;
}

/** Editions by the hash of their content. `standard` only names this release's, so no game changes with it. */
@Injectable()
export class Editions implements OnModuleInit {
  private readonly standard = builtIn();
  private readonly boards = new LRUCache<string, Board>({ max: CACHED_EDITIONS });

  constructor(@Inject(DATABASE) private readonly database: Database) {}

  async onModuleInit(): Promise<void> {
    await this.add(this.standard.edition, this.standard.hash);
  }

  /** Stores a checked edition, unless it is there already. */
  async add(edition: Edition, hash: string): Promise<void> {
    await this.database.prisma.$executeRaw`
      INSERT INTO editions (hash, content) VALUES (${hash}, ${JSON.stringify(edition)}::text::json)
      ON CONFLICT (hash) DO NOTHING`;
  }

  /** The edition that a caller names. */
  async find(id: string): Promise<{ hash: string; board: Board }> {
    const hash = id === STANDARD ? this.standard.hash : id;
    const board = HASH.test(hash) ? await this.load(hash, this.database.prisma) : null;
    if (board) return { hash, board };
    throw problem('edition-not-found', {
      en: 'There is no such edition. GET /v1/editions lists them.',
      da: 'Udgaven findes ikke. GET /v1/editions viser dem, der findes.',
    });
  }

  /** The edition that a stored game is bound to. */
  async board(hash: string, prisma: Queryable = this.database.prisma): Promise<Board> {
    const board = await this.load(hash, prisma);
    if (!board) throw new Error(`Edition ${hash} is missing`);
    return board;
  }

  /** `standard` first, then the others by hash. */
  async list(limit: number, after?: string): Promise<Page<EditionSummary>> {
    if (after !== undefined && after !== STANDARD && !HASH.test(after)) throw badCursor();
    const { hash, edition } = this.standard;
    const others = await this.database.prisma.$queryRaw<EditionSummary[]>`
      SELECT hash AS id, hash, content -> 'name' AS name FROM editions
      WHERE hash <> ${hash} AND hash > ${after === STANDARD ? '' : (after ?? '')} ORDER BY hash LIMIT ${limit + 1}`;
    const first = after === undefined ? [{ id: STANDARD, hash, name: edition.name }] : [];
    return pageOf([...first, ...others], limit, ({ id }) => id);
  }

  private async load(hash: string, prisma: Queryable): Promise<Board | null> {
    const cached = this.boards.get(hash);
    if (cached) return cached;
    const [row] = await prisma.$queryRaw<
      { content: string }[]
    >`SELECT content::text FROM editions WHERE hash = ${hash}`;
    if (!row) return null;
    // Another request may have loaded it meanwhile, and games should share one copy.
    const board = this.boards.get(hash) ?? new Board(JSON.parse(row.content) as Edition);
    this.boards.set(hash, board);
    return board;
  }
}
