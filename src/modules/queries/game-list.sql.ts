import { MAX_PLAYERS, type Origin, type Status } from '../../domain/index.js';
import { Prisma } from '../../generated/prisma/client.js';
import { badCursor } from '../../http/paging.js';
import { isUuid } from '../../log/uuid.js';
import { isNotHidden } from '../auth/hidden-games.repository.js';

export interface GameFilter {
  q?: string;
  player?: string;
  status?: Status[];
  access?: 'public' | 'open';
  free?: boolean;
  origin?: Origin['kind'] | 'none';
  from?: string;
  to?: string;
  after?: string;
}

export function olderThan(cursor: string): Prisma.Sql {
  const [, milliseconds, id = ''] = /^(\d{1,13})_(.*)$/.exec(cursor) ?? [];
  if (!isUuid(id)) throw badCursor();
  return Prisma.sql`(created_at, game_id) < (${new Date(Number(milliseconds))}::timestamptz, ${id}::uuid)`;
}

export function hasStatus(statuses: readonly Status[]): Prisma.Sql {
  return Prisma.sql`status IN (${Prisma.join([...new Set(statuses)].sort())})`;
}

/** A lobby is next due when it expires, so one that the clock has yet to cancel is left out. */
const HAS_FREE_SEAT = Prisma.sql`status = 'lobby' AND json_array_length(players) < coalesce(seats, ${MAX_PLAYERS}::integer)
  AND (SELECT due_at FROM games WHERE games.id = game_list.game_id) > now()`;

/** All but `q` and `player`. Only the filters that are given appear, so that each combination gets a plan on its own index. */
export function filtered({ status, access, free, origin, from, to, after }: GameFilter): Prisma.Sql {
  const conditions = [
    Prisma.sql`access <> 'private'`,
    isNotHidden('game_list.game_id'),
    status && hasStatus(status),
    access && Prisma.sql`access = ${access}`,
    free && HAS_FREE_SEAT,
    origin && (origin === 'none' ? Prisma.sql`origin IS NULL` : Prisma.sql`origin = ${origin}`),
    from && Prisma.sql`created_at >= ${from}::timestamptz`,
    to && Prisma.sql`created_at <= ${to}::timestamptz`,
    after && olderThan(after),
  ].filter((condition) => condition);
  return Prisma.sql`SELECT * FROM game_list WHERE ${Prisma.join(conditions, ' AND ')}`;
}

export function newest(games: Prisma.Sql, limit: number): Prisma.Sql {
  return Prisma.sql`SELECT * FROM (${games}) AS games ORDER BY created_at DESC, game_id DESC LIMIT ${limit}`;
}
