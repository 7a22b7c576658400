import { Controller, Get, Inject, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Operation } from '../contract/operation.js';
import { MAX_NAME_LENGTH, nameKey, STATUSES, type Status } from '../domain/index.js';
import { isGameId } from '../games/game-id.js';
import { Prisma } from '../generated/prisma/client.js';
import type { Database } from '../platform/database/database.js';
import { Field, name, oneOf, time } from '../platform/http/fields.js';
import { badCursor, DEFAULT_LISTING, ListingQuery, pageOf, type Page } from '../platform/http/paging.js';
import { validQuery } from '../platform/http/validation.js';
import { DATABASE } from '../platform/injection.js';
import type { ListingRow } from '../projections/game-list.js';
import { plain } from '../projections/projection.js';

export type GameSummary = { id: string } & ListingRow;

export class GameListQuery extends ListingQuery {
  @Field(oneOf(STATUSES), { optional: true, description: 'Only games with this status.' })
  status?: Status;

  @Field(name(MAX_NAME_LENGTH), {
    optional: true,
    description: 'Only games with a player of this name, whatever its case.',
  })
  player?: string;

  @Field(time, { optional: true, description: 'Only games created at or after this time.' })
  from?: string;

  @Field(time, { optional: true, description: 'Only games created at or before this time.' })
  to?: string;
}

function cursorOf({ createdAt, id }: GameSummary): string {
  return `${Date.parse(createdAt)}_${id}`;
}

function olderThan(cursor: string): Prisma.Sql {
  const [, milliseconds, id = ''] = /^(\d{1,13})_(.*)$/.exec(cursor) ?? [];
  if (!isGameId(id)) throw badCursor();
  return Prisma.sql`(created_at, game_id) < (${new Date(Number(milliseconds))}::timestamptz, ${id}::uuid)`;
}

/** Only the filters that are given appear, so that each combination gets a plan on its own index. */
function listingSql({ status, player, from, to, after }: GameListQuery, limit: number): Prisma.Sql {
  const conditions = [
    Prisma.sql`access <> 'private'`,
    status && Prisma.sql`status = ${status}`,
    player && Prisma.sql`name_key = ${nameKey(player)}`,
    from && Prisma.sql`created_at >= ${from}::timestamptz`,
    to && Prisma.sql`created_at <= ${to}::timestamptz`,
    after && olderThan(after),
  ].filter((condition) => condition);
  const games = player ? 'game_players JOIN game_list USING (game_id, created_at)' : 'game_list';
  return Prisma.sql`
    SELECT game_id AS id, game_list.name, access, status, chance, edition, origin, players,
      created_at AS "createdAt", started_at AS "startedAt", ended_at AS "endedAt"
    FROM ${Prisma.raw(games)} WHERE ${Prisma.join(conditions, ' AND ')}
    ORDER BY created_at DESC, game_id DESC LIMIT ${limit}`;
}

@Controller('v1/games')
export class GameListController {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  @Get()
  @Operation({
    id: 'listGames',
    tag: 'Queries',
    summary: 'List games, newest first',
    description: 'Private games are never listed.',
    query: GameListQuery,
    answer: 'GamePage',
  })
  async list(@Req() request: FastifyRequest): Promise<Page<GameSummary>> {
    const query = validQuery(GameListQuery, request);
    const { limit = DEFAULT_LISTING } = query;
    const rows = await this.database.prisma.$queryRaw<object[]>(listingSql(query, limit + 1));
    return pageOf(plain<GameSummary>(rows), limit, cursorOf);
  }
}
