import { Inject, Injectable } from '@nestjs/common';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import { TABLES } from '../../database/tables.js';

const PAGE_BYTES = 8192;
/** A table of up to so many pages is read whole, and a larger one is sampled. So no query grows with the database. */
const SAMPLED_PAGES = { games: 1000, room: 200 };
/** A row's header, its pointer and its padding. */
const ROW_OVERHEAD_BYTES = 36;
/** Rows seldom fill a page to its end. */
const FULL_PAGE = 0.95;

interface TableSize {
  name: string;
  /** With its indexes. */
  bytes: number;
  /** The table proper, without the long values that are kept beside it. */
  heapBytes: number;
  /** What its rows and long values would take if its pages were full. */
  capacity: number;
  /** SQL for the bytes that one row's values are stored in. */
  rowBytes: string;
}

function percentToSample(pages: number, heapBytes: number): number {
  return Math.min(100, (100 * pages * PAGE_BYTES) / heapBytes);
}

/** How large the database is. */
@Injectable()
export class StorageRepository {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  /** The files of our schema and of PostgreSQL's catalogue. Another schema is another program's. */
  async fileBytes(): Promise<number> {
    const [{ bytes }] = await this.database.prisma.$queryRaw<[{ bytes: number }]>`
      SELECT sum(pg_total_relation_size(pg_class.oid))::float8 AS bytes
      FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
      WHERE relkind = 'r' AND nspname IN (${this.database.schema}, 'pg_catalog')`;
    return bytes;
  }

  async games(): Promise<number> {
    const { prisma } = this.database;
    const [{ bytes }] = await prisma.$queryRaw<[{ bytes: number }]>`SELECT pg_relation_size('games')::float8 AS bytes`;
    return Math.round(await this.sumOver('games', '1', percentToSample(SAMPLED_PAGES.games, bytes)));
  }

  /**
   * The part of the files that holds no live row. PostgreSQL keeps the space of deleted rows for new ones, so a purge
   * makes room without making a file smaller. A table's indexes are taken to be as full as the table.
   */
  async reusableBytes(): Promise<number> {
    let reusable = 0;
    for (const { name, bytes, heapBytes, capacity, rowBytes } of await this.tableSizes()) {
      const percent = percentToSample(SAMPLED_PAGES.room, heapBytes);
      const live = await this.sumOver(name, `${ROW_OVERHEAD_BYTES} + ${rowBytes}`, percent);
      reusable += bytes * Math.max(0, 1 - live / (capacity * FULL_PAGE));
    }
    return reusable;
  }

  /** Small tables are left out. */
  private tableSizes(): Promise<TableSize[]> {
    return this.database.prisma.$queryRaw<TableSize[]>`
      SELECT relname::text AS name, pg_total_relation_size(oid)::float8 AS bytes, pg_relation_size(oid)::float8 AS "heapBytes",
        pg_relation_size(oid) * coalesce((
          SELECT option_value::float8 / 100 FROM pg_options_to_table(reloptions) WHERE option_name = 'fillfactor'
        ), 1) + coalesce(pg_relation_size(nullif(reltoastrelid, 0)), 0) AS capacity,
        (
          SELECT string_agg(format('coalesce(pg_column_size(%I), 0)', attname), ' + ')
          FROM pg_attribute WHERE attrelid = pg_class.oid AND attnum > 0 AND NOT attisdropped
        ) AS "rowBytes"
      FROM pg_class
      WHERE oid IN (SELECT unnest(${TABLES.map(({ name }) => name)}::text[])::regclass) AND pg_table_size(oid) > ${8 * PAGE_BYTES}`;
  }

  /** The same pages each time, so that the estimate changes only when the table does. */
  private async sumOver(table: string, expression: string, percent: number): Promise<number> {
    const [{ sum }] = await this.database.prisma.$queryRawUnsafe<[{ sum: number }]>(
      `SELECT coalesce(sum(${expression}), 0)::float8 AS sum FROM ${table} TABLESAMPLE SYSTEM ($1::float4) REPEATABLE (0)`,
      percent,
    );
    return (sum * 100) / percent;
  }
}
