import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import { standard } from '../../domain/edition/standard/index.js';
import { Board, type Edition, type Text } from '../../domain/index.js';
import { Prisma } from '../../generated/prisma/client.js';
import { badCursor, pageOf, type Page } from '../../http/paging.js';
import { problem, type Problem } from '../../http/problem.js';
import { hashOfEdition } from '../../log/edition/read-edition.js';
import { GAME_TEXTS } from '../../wording/service/games.js';

export const STANDARD = 'standard';
const HASH = /^[\da-f]{64}$/;
/** The size is that of their JSON. As objects they take about three times as much. */
const CACHED = { max: 1000, maxSize: 16 * 1024 * 1024 };

export interface EditionSummary {
  /** `standard`, or the hash. */
  id: string;
  hash: string;
  name: Text;
  description: Text | null;
  /** Null for `standard`. */
  addedAt: string | null;
}

type ListedRow = Omit<EditionSummary, 'id' | 'addedAt'> & { created_at: Date };

export function editionNotFound(): Problem {
  return problem('edition-not-found', GAME_TEXTS.noEdition);
}

/** Editions by the hash of their content. `standard` only names this release's, so no game changes with it. */
@Injectable()
export class EditionsRepository implements OnModuleInit {
  /** A test checks it, since compiling the schema would take a tenth of the start-up. */
  private readonly standard = { edition: standard, hash: hashOfEdition(standard) };
  private readonly standardBoard = new Board(this.standard.edition);
  private readonly boards = new LRUCache<string, Board>(CACHED);
  private readonly loading = new Map<string, Promise<Board | null>>();

  constructor(@Inject(DATABASE) private readonly database: Database) {}

  async onModuleInit(): Promise<void> {
    await this.add(this.standard.edition, this.standard.hash, true);
  }

  isBuiltIn(id: string): boolean {
    return id === STANDARD || id === this.standard.hash;
  }

  /** Stores a checked edition, unless it is there already. One that is listed later is dated anew, so the list tells nothing of its past. */
  async add(edition: Edition, hash: string, listed = false): Promise<void> {
    const { prisma } = this.database;
    const content = edition as unknown as Prisma.InputJsonObject;
    await prisma.edition.createMany({ data: { hash, content }, skipDuplicates: true });
    if (!listed) return;
    await prisma.edition.updateMany({
      where: { hash, listing: 'unlisted' },
      data: { listing: 'listed', createdAt: new Date() },
    });
  }

  /** Deletes it, or bars it from the list while a game uses it. The trigger `games_hold_edition` is the other half. */
  async remove(hash: string): Promise<void> {
    if (!HASH.test(hash)) throw editionNotFound();
    await this.database.prisma.$transaction(async (transaction) => {
      // This waits for the games that are being created on it, so the next statement sees them.
      const found = await transaction.$queryRaw<unknown[]>`SELECT hash FROM editions WHERE hash = ${hash} FOR UPDATE`;
      if (found.length === 0) throw editionNotFound();
      // A restored game is not in the game list until it has been rebuilt.
      const deleted = await transaction.$executeRaw`
        DELETE FROM editions WHERE hash = ${hash}
          AND NOT EXISTS (SELECT FROM game_list WHERE edition = ${hash})
          AND NOT EXISTS (
            SELECT FROM stale_projections AS stale
            WHERE (SELECT data ->> 'edition' FROM events WHERE game_id = stale.game_id AND version = 1) = ${hash}
          )`;
      if (deleted === 0) await transaction.$executeRaw`UPDATE editions SET listing = 'barred' WHERE hash = ${hash}`;
    });
  }

  async has(hash: string): Promise<boolean> {
    return (await this.database.prisma.edition.count({ where: { hash } })) > 0;
  }

  /** From the table, and never from the cache. */
  async stored(hash: string): Promise<unknown> {
    return (await this.database.prisma.edition.findUnique({ where: { hash } }))?.content;
  }

  /** The edition that a caller names. The cache may hold one that has been removed. */
  async find(id: string): Promise<{ hash: string; board: Board }> {
    const hash = id === STANDARD ? this.standard.hash : id;
    const isStored = this.isBuiltIn(hash) || (HASH.test(hash) && (await this.has(hash)));
    const board = isStored ? await this.load(hash) : null;
    if (board) return { hash, board };
    throw editionNotFound();
  }

  cached(hash: string): Board | undefined {
    return hash === this.standard.hash ? this.standardBoard : this.boards.get(hash);
  }

  /** The edition that a stored game is bound to. */
  async board(hash: string): Promise<Board> {
    const board = await this.load(hash);
    if (!board) throw new Error(`Edition ${hash} is missing`);
    return board;
  }

  /** `standard` first, then the newest that are listed. */
  async list(limit: number, after?: string): Promise<Page<EditionSummary>> {
    const { hash, edition } = this.standard;
    const { name, description = null } = edition;
    const first = after === undefined ? [{ id: STANDARD, hash, name, description, addedAt: null }] : [];
    const rows = await this.database.prisma.$queryRaw<ListedRow[]>`
      SELECT hash, name, description, created_at FROM editions
      WHERE listing = 'listed' AND hash <> ${hash} ${await this.olderThan(after)}
      ORDER BY created_at DESC, hash DESC LIMIT ${limit + 1}`;
    const others = rows.map(({ created_at, ...row }) => ({ id: row.hash, ...row, addedAt: created_at.toISOString() }));
    return pageOf<EditionSummary>([...first, ...others], limit, ({ id }) => id);
  }

  private async olderThan(hash = STANDARD): Promise<Prisma.Sql> {
    if (hash === STANDARD) return Prisma.empty;
    if (!HASH.test(hash) || !(await this.has(hash))) throw badCursor();
    return Prisma.sql`AND (created_at, hash) < (SELECT created_at, hash FROM editions WHERE hash = ${hash})`;
  }

  /** Those who ask at the same time share one read, and so one copy. */
  private async load(hash: string): Promise<Board | null> {
    const known = this.cached(hash) ?? this.loading.get(hash);
    if (known) return known;
    const reading = this.read(hash).finally(() => this.loading.delete(hash));
    this.loading.set(hash, reading);
    return reading;
  }

  private async read(hash: string): Promise<Board | null> {
    const content = await this.stored(hash);
    if (!content) return null;
    const board = new Board(content as Edition);
    this.boards.set(hash, board, { size: JSON.stringify(content).length });
    return board;
  }
}
