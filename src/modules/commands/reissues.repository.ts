import { Inject, Injectable } from '@nestjs/common';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';

/** A time that the organiser replaced a member's token. `reissues` is its number among that member's. */
export interface Reissue {
  memberId: string;
  reissues: number;
}

/** Finds the replacements that a game must log before it takes another command. */
@Injectable()
export class ReissuesRepository {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  async owedBy(game: string): Promise<Reissue | null> {
    const [{ owed }] = await this.database.prisma.$queryRaw<[{ owed: Reissue | null }]>`
      SELECT owed_reissue(${game}::uuid) AS owed`;
    return owed;
  }
}
