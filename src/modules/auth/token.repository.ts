import { Inject, Injectable } from '@nestjs/common';
import { batcher } from '../../common/batcher.js';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import type { TokenStatus } from '../../event-store/head.js';
import type { Queryable } from '../../event-store/row-changes.js';
import { plain } from '../../projections/projection.js';
import type { Club } from './club.js';
import type { Grant, Role, TokenRow } from './token.js';

const CHECKS_AT_ONCE = 1000;

/** A token where it is used. `game` is null at a club's own routes. */
export interface TokenUse {
  game: string | null;
  hash: string;
}

export interface ClubTokenRow {
  /** The id of a member, or of the club. */
  holder: string;
  readOnly: boolean;
  seenByOrganiser: boolean;
  replaced: boolean;
}

function bytes(hex: string): Buffer<ArrayBuffer> {
  return Buffer.from(hex, 'hex');
}

@Injectable()
export class TokenRepository {
  /** All who ask in one turn of the event loop share a statement. */
  readonly status = batcher<TokenUse, TokenStatus>(CHECKS_AT_ONCE, async (uses) => {
    const [{ statuses }] = await this.database.prisma.$queryRaw<[{ statuses: string }]>`
      SELECT json_agg(token_status(game, decode(hash, 'hex')) ORDER BY place)::text AS statuses
      FROM unnest(${uses.map(({ game }) => game)}::uuid[], ${uses.map(({ hash }) => hash)}::text[])
        WITH ORDINALITY AS uses (game, hash, place)`;
    return JSON.parse(statuses) as TokenStatus[];
  });

  constructor(@Inject(DATABASE) private readonly database: Database) {}

  async inGame(gameId: string, hash: string): Promise<Grant | null> {
    const select = { role: true, seat: true, version: true, memberId: true };
    const where = { gameId_hash: { gameId, hash: bytes(hash) } };
    return (await this.database.prisma.token.findUnique({ where, select })) as Grant | null;
  }

  /** Every token that a role has had in a game, by hash. */
  ofRole(gameId: string, role: Role): Promise<TokenRow[]> {
    return this.database.prisma.$queryRaw`
      SELECT encode(hash, 'hex') AS hash, role, seat, version, member_id AS "memberId", replaced,
        encode(replaces, 'hex') AS replaces
      FROM tokens WHERE game_id = ${gameId}::uuid AND role = ${role} ORDER BY tokens.hash`;
  }

  /** The id of the game that this one is a rematch of. */
  async previousGame(gameId: string): Promise<string | null> {
    return (await this.database.prisma.rematch.findUnique({ where: { gameId } }))?.previous ?? null;
  }

  inClub(clubId: string, hash: string, prisma: Queryable = this.database.prisma): Promise<ClubTokenRow | null> {
    const select = { holder: true, readOnly: true, seenByOrganiser: true, replaced: true };
    return prisma.clubToken.findUnique({ where: { hash: bytes(hash), clubId }, select });
  }

  /** The club, and the token if it is one of the club's, at one instant. */
  async clubWith(clubId: string, hash: string): Promise<{ club: Club; row: ClubTokenRow | null } | null> {
    const rows = await this.database.prisma.$queryRaw<object[]>`
      SELECT id, name, access, members, created_at AS "createdAt", (
        SELECT json_build_object('holder', holder, 'readOnly', read_only, 'seenByOrganiser', seen_by_organiser, 'replaced', replaced)
        FROM club_tokens WHERE hash = ${bytes(hash)} AND club_id = clubs.id
      ) AS row FROM clubs WHERE id = ${clubId}::uuid`;
    const [found] = plain<Club & { row: ClubTokenRow | null }>(rows);
    if (!found) return null;
    const { row, ...club } = found;
    return { club, row };
  }

  async addToClub(transaction: Queryable, clubId: string, hash: string, row: ClubTokenRow): Promise<void> {
    await transaction.clubToken.createMany({ data: { hash: bytes(hash), clubId, ...row } });
  }

  /** Watch tokens are not counted. */
  countLiveInClub(transaction: Queryable, holder: string): Promise<number> {
    return transaction.clubToken.count({ where: { holder, readOnly: false, replaced: false } });
  }

  /** The latest ones stay as `replaced`, so that the request that replaced them can be repeated. */
  async retireInClub(transaction: Queryable, where: { holder: string; readOnly?: true }): Promise<void> {
    await transaction.clubToken.deleteMany({ where: { ...where, replaced: true } });
    await transaction.clubToken.updateMany({ where, data: { replaced: true } });
  }

  async removeFromClub(transaction: Queryable, holder: string): Promise<void> {
    await transaction.clubToken.deleteMany({ where: { holder } });
  }
}
