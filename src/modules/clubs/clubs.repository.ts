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

  /** One who is forgotten is no member. */
  async member(clubId: string, id: string, prisma: Queryable = this.database.prisma): Promise<MemberView | undefined> {
    return plain<MemberView>(
      await prisma.$queryRaw`
      SELECT id, club_id AS club, name, ref, created_at AS "createdAt" FROM club_members
      WHERE name IS NOT NULL AND id = ${id}::uuid AND club_id = ${clubId}::uuid`,
    )[0];
  }
}
