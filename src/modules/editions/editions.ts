import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import { standard } from '../../domain/edition/standard/index.js';
import { Board, type Edition, type Text } from '../../domain/index.js';
import type { Prisma } from '../../generated/prisma/client.js';
import { badCursor, pageOf, type Page } from '../../http/paging.js';
import { problem } from '../../http/problem.js';
import { readEdition } from '../../log/edition/read-edition.js';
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
  private readonly standardBoard = new Board(this.standard.edition);
  private readonly boards = new LRUCache<string, Board>(CACHED);
  private readonly loading = new Map<string, Promise<Board | null>>();

  constructor(@Inject(DATABASE) private readonly database: Database) {}

  async onModuleInit(): Promise<void> {
    await this.add(this.standard.edition, this.standard.hash);
  }

  /** Stores a checked edition, unless it is there already. */
  async add(edition: Edition, hash: string): Promise<void> {
    const content = edition as unknown as Prisma.InputJsonObject;
    await this.database.prisma.edition.createMany({ data: { hash, content }, skipDuplicates: true });
  }

  /** The edition that a caller names. */
  async find(id: string): Promise<{ hash: string; board: Board }> {
    const hash = id === STANDARD ? this.standard.hash : id;
    const board = HASH.test(hash) ? await this.load(hash) : null;
    if (board) return { hash, board };
    throw problem('edition-not-found', GAME_TEXTS.noEdition);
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

  /** `standard` first, then the others by hash. */
  async list(limit: number, after?: string): Promise<Page<EditionSummary>> {
    if (after !== undefined && after !== STANDARD && !HASH.test(after)) throw badCursor();
    const { hash, edition } = this.standard;
    // A model would fetch each whole edition, of up to 1 MB, for its name.
    const others = await this.database.prisma.$queryRaw<EditionSummary[]>`
      SELECT hash AS id, hash, content -> 'name' AS name FROM editions
      WHERE hash <> ${hash} AND hash > ${after === STANDARD ? '' : (after ?? '')} ORDER BY hash LIMIT ${limit + 1}`;
    const first = after === undefined ? [{ id: STANDARD, hash, name: edition.name }] : [];
    return pageOf([...first, ...others], limit, ({ id }) => id);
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
    const row = await this.database.prisma.edition.findUnique({ where: { hash } });
    if (!row) return null;
    const board = new Board(row.content as unknown as Edition);
    this.boards.set(hash, board, { size: JSON.stringify(row.content).length });
    return board;
  }
}
