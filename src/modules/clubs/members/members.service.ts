import { Inject, Injectable } from '@nestjs/common';
import { DATABASE } from '../../../config/injection.js';
import type { Database } from '../../../database/database.js';
import type { Queryable } from '../../../event-store/row-changes.js';
import { Prisma } from '../../../generated/prisma/client.js';
import type { Caller } from '../../../http/caller.js';
import type { ListingQuery } from '../../../http/paging.dto.js';
import { badCursor, DEFAULT_LISTING, pageOf, type Page } from '../../../http/paging.js';
import { problem } from '../../../http/problem.js';
import { uuidIn, isUuid } from '../../../log/uuid.js';
import { plain } from '../../../projections/projection.js';
import { CLUB_TEXTS } from '../../../wording/service/clubs.js';
import { memberName } from '../../games/shown-names.js';
import { WorkloadService } from '../../limits/workload.service.js';
import { isOrganiser, type ClubAuth } from '../../auth/club-access.service.js';
import type { SeasonQuery } from '../dto/queries.dto.js';

export const MAX_OPPONENTS = 1000;

export interface MemberView {
  id: string;
  club: string;
  name: string;
  ref?: string | null;
  createdAt: string;
}

/** How a member has ended against another, in the finished games that both played. */
export interface Opponent {
  member: string;
  name: string;
  games: number;
  wins: number;
  losses: number;
  ties: number;
}

export interface MemberRecord extends MemberView {
  opponents: Opponent[];
}

const MEMBERS = Prisma.sql`
  SELECT id, club_id AS club, name, ref, created_at AS "createdAt" FROM club_members WHERE name IS NOT NULL`;

function shownTo(auth: ClubAuth, member: MemberView): MemberView {
  return isOrganiser(auth) ? member : { ...member, ref: undefined };
}

/** Reads a club's members. One who is forgotten is none. */
@Injectable()
export class MembersService {
  constructor(
    @Inject(DATABASE) private readonly database: Database,
    private readonly workload: WorkloadService,
  ) {}

  /** By an id that a caller gave. */
  async find(clubId: string, given: string, prisma: Queryable = this.database.prisma): Promise<MemberView> {
    const [member] = plain<MemberView>(
      await prisma.$queryRaw`${MEMBERS} AND id = ${uuidIn(given)}::uuid AND club_id = ${clubId}::uuid`,
    );
    if (!member) throw problem('member-not-found', CLUB_TEXTS.noMember);
    return member;
  }

  async list(auth: ClubAuth, { after, limit = DEFAULT_LISTING }: ListingQuery): Promise<Page<MemberView>> {
    const clubId = auth.club.id;
    const rows = await this.database.prisma.$queryRaw<object[]>`
      ${MEMBERS} AND club_id = ${clubId}::uuid ${after === undefined ? Prisma.empty : await this.laterThan(clubId, after)}
      ORDER BY created_at, id LIMIT ${limit + 1}`;
    const members = plain<MemberView>(rows).map((member) => shownTo(auth, member));
    return pageOf(members, limit, ({ id }) => id);
  }

  async record(caller: Caller, auth: ClubAuth, given: string, { season }: SeasonQuery): Promise<MemberRecord> {
    const member = await this.find(auth.club.id, given);
    const opponents = await this.workload.step(caller, () => this.opponents(member.id, season));
    return { ...shownTo(auth, member), opponents };
  }

  /** A cursor is a member's id, whose row stays if the member is forgotten. */
  private async laterThan(clubId: string, id: string): Promise<Prisma.Sql> {
    const last = isUuid(id) && (await this.database.prisma.clubMember.findUnique({ where: { id, clubId } }));
    if (!last) throw badCursor();
    return Prisma.sql`AND (created_at, id) > (${last.createdAt}::timestamptz, ${id}::uuid)`;
  }

  private async opponents(member: string, season?: string): Promise<Opponent[]> {
    const rows = await this.database.prisma.$queryRaw<(Omit<Opponent, 'name'> & { name: string | null })[]>`
      SELECT theirs.member, (SELECT name FROM club_members WHERE id = theirs.member), count(*)::integer AS games,
        count(*) FILTER (WHERE mine.rank < theirs.rank)::integer AS wins,
        count(*) FILTER (WHERE mine.rank > theirs.rank)::integer AS losses,
        count(*) FILTER (WHERE mine.rank = theirs.rank)::integer AS ties
      FROM club_lists, LATERAL (SELECT members FROM club_results WHERE game_id = club_lists.game_id LIMIT 1) AS result,
        json_to_recordset(members) AS mine (member uuid, rank integer),
        json_to_recordset(members) AS theirs (member uuid, rank integer)
      WHERE holder = ${member}::uuid AND status = 'finished' AND mine.member = holder AND theirs.member <> holder
        ${season === undefined ? Prisma.empty : Prisma.sql`AND season = ${season}`}
      GROUP BY theirs.member ORDER BY games DESC, theirs.member LIMIT ${MAX_OPPONENTS}`;
    return rows.map((row) => ({ ...row, name: memberName({ id: row.member, name: row.name }) }));
  }
}
