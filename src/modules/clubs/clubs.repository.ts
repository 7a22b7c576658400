import { Inject, Injectable } from '@nestjs/common';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import type { Queryable } from '../../event-store/row-changes.js';
import { plain } from '../../projections/projection.js';
import type { Club } from '../auth/club.js';

export interface MemberView {
  id: string;
  club: string;
  name: string;
  ref?: string | null;
  createdAt: string;
}

@Injectable()
export class ClubsRepository {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  /** `more` commits with the club. */
  create<Result>(club: Club, more: (transaction: Queryable) => Promise<Result>): Promise<Result> {
    return this.database.prisma.$transaction(async (transaction) => {
      await transaction.club.createMany({ data: club });
      return more(transaction);
    });
  }

  underLock<Result>(clubId: string, work: (transaction: Queryable) => Promise<Result>): Promise<Result> {
    return this.database.prisma.$transaction(async (transaction) => {
      // A model cannot lock a row.
      await transaction.$executeRaw`SELECT FROM clubs WHERE id = ${clubId}::uuid FOR UPDATE`;
      return work(transaction);
    });
  }

  /** From its commit on, the member's games take no command until they have logged it. */
  async countReissue(transaction: Queryable, member: string): Promise<void> {
    await transaction.clubMember.updateMany({ where: { id: member }, data: { reissues: { increment: 1 } } });
  }

  /** The ids of those in which a member has a seat, the newest first. */
  async unfinishedGames(holder: string, take: number): Promise<string[]> {
    const where = { holder, status: { in: ['lobby', 'playing'] } };
    const games = await this.database.prisma.clubListing.findMany({ where, orderBy: { createdAt: 'desc' }, take });
    return games.map(({ gameId }) => gameId);
  }

  async hasPlayedInPublic(member: string): Promise<boolean> {
    const [{ played }] = await this.database.prisma.$queryRaw<[{ played: boolean }]>`
      SELECT has_played_in_public(${member}::uuid) AS played`;
    return played;
  }

  async countPublicMembers(clubId: string): Promise<number> {
    const [{ members }] = await this.database.prisma.$queryRaw<[{ members: number }]>`
      SELECT count(*)::integer AS members FROM club_members
      WHERE name IS NOT NULL AND club_id = ${clubId}::uuid AND has_played_in_public(id)`;
    return members;
  }

  /** One who is forgotten is no member. */
  async member(clubId: string, id: string, prisma: Queryable = this.database.prisma): Promise<MemberView | undefined> {
    return plain<MemberView>(
      await prisma.$queryRaw`
      SELECT id, club_id AS club, name, ref, created_at AS "createdAt" FROM club_members
      WHERE name IS NOT NULL AND id = ${id}::uuid AND club_id = ${clubId}::uuid`,
    )[0];
  }
}
