import { randomUUID } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { DATABASE } from '../../../config/injection.js';
import type { Database } from '../../../database/database.js';
import { nameKey } from '../../../domain/index.js';
import type { Queryable } from '../../../event-store/row-changes.js';
import { Prisma } from '../../../generated/prisma/client.js';
import { idsWithPseudonymOf } from '../../../league/pseudonyms.js';
import { isUuid } from '../../../log/uuid.js';
import { plain } from '../../../projections/projection.js';
import { memberSearchColumns } from '../../../projections/search-words.js';
import { isNotHidden } from '../../auth/hidden-games.repository.js';
import { memberName } from '../../games/shown-names.js';
import type { MemberView } from '../clubs.repository.js';

export const MAX_OPPONENTS = 1000;
const MEMBERS_AT_ONCE = 200;
const FORGOTTEN = { name: null, nameKey: null, ref: null, terms: null, searchKeys: [] };

/** How a member has ended against another, in the finished games that both played. */
export interface Opponent {
  member: string;
  name: string;
  games: number;
  wins: number;
  losses: number;
  ties: number;
}

export interface MemberFilter {
  club: string;
  /** False for a stranger, who sees only those who have played in a public game. */
  all: boolean;
  ref?: string;
  /** A member's id, whose row stays if the member is forgotten. */
  after?: string;
}

function nameColumns(name: string): { name: string; nameKey: string; terms: string; searchKeys: number[] } {
  return { name, nameKey: nameKey(name), ...memberSearchColumns(name) };
}

/** No other code stores a member's name or ref. A change must hold the club's lock. */
@Injectable()
export class MembersRepository {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  /** The club's lock is what keeps a ref unique: an index that could would hold it as text. */
  async idWithRef(transaction: Queryable, clubId: string, ref: string): Promise<string | undefined> {
    return (await transaction.clubMember.findFirst({ where: { clubId, ref } }))?.id;
  }

  /** Gives the new member's id, and how many members the club then has. */
  async add(
    transaction: Queryable,
    { club: clubId, name, ref, createdAt }: Omit<MemberView, 'id'>,
  ): Promise<{ id: string; members: number }> {
    const id = await this.idWithFreePseudonym(transaction);
    await transaction.clubMember.createMany({ data: { id, clubId, ...nameColumns(name), ref, createdAt } });
    const { members } = await transaction.club.update({ where: { id: clubId }, data: { members: { increment: 1 } } });
    return { id, members };
  }

  async rename(transaction: Queryable, id: string, name: string): Promise<void> {
    await transaction.clubMember.updateMany({ where: { id }, data: nameColumns(name) });
  }

  async forget(transaction: Queryable, clubId: string, id: string): Promise<void> {
    await transaction.clubMember.updateMany({ where: { id }, data: FORGOTTEN });
    await transaction.club.updateMany({ where: { id: clubId }, data: { members: { decrement: 1 } } });
  }

  /** The earliest first. Null if `after` names no row. */
  async list({ club: clubId, all, ref, after }: MemberFilter, count: number): Promise<MemberView[] | null> {
    const { prisma } = this.database;
    const last = after && isUuid(after) ? await prisma.clubMember.findUnique({ where: { id: after, clubId } }) : null;
    if (after !== undefined && !last) return null;
    const later = last
      ? Prisma.sql`AND (created_at, id) > (${last.createdAt}::timestamptz, ${last.id}::uuid)`
      : Prisma.empty;
    return plain(
      await prisma.$queryRaw`
        SELECT id, club_id AS club, name, ref, created_at AS "createdAt" FROM club_members
        WHERE name IS NOT NULL AND club_id = ${clubId}::uuid ${later}
          ${ref === undefined ? Prisma.empty : Prisma.sql`AND ref = ${ref}`}
          ${all ? Prisma.empty : Prisma.sql`AND has_played_in_public(id)`}
        ORDER BY created_at, id LIMIT ${count}`,
    );
  }

  async opponents(member: string, withPrivate: boolean, season?: string): Promise<Opponent[]> {
    const rows = await this.database.prisma.$queryRaw<(Omit<Opponent, 'name'> & { name: string | null })[]>`
      SELECT theirs.member, (SELECT name FROM club_members WHERE id = theirs.member), count(*)::integer AS games,
        count(*) FILTER (WHERE mine.rank < theirs.rank)::integer AS wins,
        count(*) FILTER (WHERE mine.rank > theirs.rank)::integer AS losses,
        count(*) FILTER (WHERE mine.rank = theirs.rank)::integer AS ties
      FROM club_lists, LATERAL (SELECT members FROM club_results WHERE game_id = club_lists.game_id LIMIT 1) AS result,
        json_to_recordset(members) AS mine (member uuid, rank integer),
        json_to_recordset(members) AS theirs (member uuid, rank integer)
      WHERE holder = ${member}::uuid AND status = 'finished' AND mine.member = holder AND theirs.member <> holder
        AND NOT (SELECT struck FROM club_games WHERE game_id = club_lists.game_id)
        ${season === undefined ? Prisma.empty : Prisma.sql`AND season = ${season}`}
        ${withPrivate ? Prisma.empty : Prisma.sql`AND NOT private AND ${isNotHidden('club_lists.game_id')}`}
      GROUP BY theirs.member ORDER BY games DESC, theirs.member LIMIT ${MAX_OPPONENTS}`;
    return rows.map((row) => ({ ...row, name: memberName({ id: row.member, name: row.name }) }));
  }

  /** False if there were none. The lock keeps a member from being forgotten in between. */
  indexSome(): Promise<boolean> {
    return this.database.prisma.$transaction(async (transaction) => {
      const members = await transaction.$queryRaw<{ id: string; name: string }[]>`
    SELECT id, name FROM club_members WHERE name IS NOT NULL AND terms IS NULL
    ORDER BY id LIMIT ${MEMBERS_AT_ONCE} FOR UPDATE`;
      if (members.length === 0) return false;
      const rows = members.map(({ id, name }) => ({ id, ...memberSearchColumns(name) }));
      await transaction.$executeRaw`
    UPDATE club_members SET terms = given.terms, search_keys = given."searchKeys"
    FROM json_to_recordset(${JSON.stringify(rows)}::json) AS given (id uuid, terms text, "searchKeys" integer[])
    WHERE club_members.id = given.id AND club_members.id = ANY (${members.map(({ id }) => id)}::uuid[])`;
      return true;
    });
  }

  private async idWithFreePseudonym(transaction: Queryable): Promise<string> {
    for (;;) {
      const id = randomUUID();
      const [gte, lte] = idsWithPseudonymOf(id);
      if ((await transaction.clubMember.count({ where: { id: { gte, lte } } })) === 0) return id;
    }
  }
}
