import { Inject, Injectable } from '@nestjs/common';
import { DATABASE } from '../../config/injection.js';
import type { Queryable } from '../../event-store/row-changes.js';
import { canonicalJson } from '../../json/canonical-json.js';
import type { Entry, GameNames } from '../../log/register/entry.js';
import { Frontier, HASH_BYTES, hashOf, subtreesOf, type Span } from '../../log/register/merkle.js';

export interface IndexedEntry {
  index: number;
  entry: Entry;
}

/** The register's entries and their Merkle tree. Nothing of it is cached, since a restore or a failover may set it back. */
@Injectable()
export class RegisterRepository {
  private readonly prisma: Queryable;

  constructor(@Inject(DATABASE) { prisma }: { prisma: Queryable }) {
    this.prisma = prisma;
  }

  async origin(): Promise<string> {
    return (await this.prisma.register.findFirstOrThrow()).origin;
  }

  async entries(
    after: number | undefined,
    gameHash: Uint8Array<ArrayBuffer> | undefined,
    take: number,
  ): Promise<IndexedEntry[]> {
    const rows = await this.prisma.registerEntry.findMany({
      where: { index: { gt: after }, gameHash },
      select: { index: true, leaf: true },
      orderBy: { index: 'asc' },
      take,
    });
    return rows.map(({ index, leaf }) => ({ index: Number(index), entry: JSON.parse(leaf) as Entry }));
  }

  /** By `gameHash`. */
  async names(hashes: string[]): Promise<Map<string, GameNames>> {
    const rows = await this.prisma.$queryRaw<{ leaf: string }[]>`
    SELECT first.leaf FROM unnest(${hashes}::text[]) AS hash,
      LATERAL (SELECT leaf FROM register_entries WHERE game_hash = decode(hash, 'hex') ORDER BY index LIMIT 1) AS first`;
    const entries = rows.map(({ leaf }) => JSON.parse(leaf) as Entry);
    return new Map(entries.map(({ gameHash, game, clubHash, club }) => [gameHash, { gameHash, game, clubHash, club }]));
  }

  async publicClubs(ids: string[]): Promise<Set<string>> {
    if (ids.length === 0) return new Set();
    const rows = await this.prisma.$queryRaw<{ id: string }[]>`
    SELECT id FROM clubs WHERE id = ANY (${ids}::uuid[]) AND access = 'public'`;
    return new Set(rows.map(({ id }) => id));
  }

  async size(): Promise<number> {
    const last = await this.prisma.registerEntry.findFirst({ select: { index: true }, orderBy: { index: 'desc' } });
    return last ? Number(last.index) + 1 : 0;
  }

  async hashes(spans: readonly Span[]): Promise<Buffer[]> {
    return (await this.subtrees(spans)).map(hashOf);
  }

  async frontier(): Promise<Frontier> {
    const size = await this.size();
    const [subtrees] = await this.subtrees([[0, size]]);
    return new Frontier(size, subtrees);
  }

  /** The transaction must hold the register's topic. */
  async append(entries: readonly Entry[]): Promise<void> {
    const frontier = await this.frontier();
    const data = entries.map((entry) => {
      const [index, leaf] = [frontier.size, canonicalJson(entry)];
      const subtrees = Buffer.concat(frontier.append(Buffer.from(leaf)));
      return { index, gameHash: Buffer.from(entry.gameHash, 'hex'), leaf, subtrees };
    });
    await this.prisma.registerEntry.createMany({ data });
  }

  /** One query, however many spans. */
  private async subtrees(spans: readonly Span[]): Promise<Buffer[][]> {
    const wanted = spans.map(subtreesOf);
    const indexes = wanted.flat().map(({ last }) => last);
    // The model would prepare a statement for each length of the list.
    const rows = await this.prisma.$queryRaw<{ index: bigint; subtrees: Uint8Array }[]>`
      SELECT index, subtrees FROM register_entries WHERE index = ANY (${indexes}::bigint[])`;
    const stored = new Map(rows.map(({ index, subtrees }) => [Number(index), Buffer.from(subtrees)]));
    return wanted.map((subtrees) =>
      subtrees.map(({ last, level }) => {
        const hash = stored.get(last)?.subarray(level * HASH_BYTES, (level + 1) * HASH_BYTES);
        if (hash?.length !== HASH_BYTES) throw new Error(`The register has lost its entry ${last}`);
        return hash;
      }),
    );
  }
}
