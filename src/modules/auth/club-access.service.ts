import { createParamDecorator, Inject, Injectable, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import type { AuthenticatedRequest, Authentication } from '../../http/access.guard.js';
import { bearerToken, tokenRequired, unknownToken } from '../../http/bearer.js';
import { problem, type Problem } from '../../http/problem.js';
import { uuidIn } from '../../log/uuid.js';
import { plain } from '../../projections/projection.js';
import { CLUB_TEXTS } from '../../wording/service/clubs.js';
import { hashToken } from './token.js';

export const CLUB_ACCESSES = ['public', 'private'] as const;

export interface Club {
  id: string;
  name: string;
  access: (typeof CLUB_ACCESSES)[number];
  members: number;
  createdAt: string;
}

/** Somebody at a club's routes. `token` and `holder` are null for one who shows none. */
export interface ClubAuth extends Authentication {
  club: Club;
  /** Whose token it is: the id of a member, or of the club. */
  holder: string | null;
  replaced: boolean;
}

export const CurrentClubAuth = createParamDecorator(
  (_data: unknown, context: ExecutionContext) => context.switchToHttp().getRequest<AuthenticatedRequest>().auth,
);

export function isOrganiser({ club, holder }: ClubAuth): boolean {
  return holder === club.id;
}

function clubNotFound(): Problem {
  return problem('club-not-found', CLUB_TEXTS.notFound);
}

export function turnedAway({ access }: Club, reason: Problem): Problem {
  return access === 'private' ? clubNotFound() : reason;
}

/** The access policies of a club's routes. Nothing is cached, so a token is dead here once that has committed. */
@Injectable()
export class ClubAccessService {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  async reader(request: FastifyRequest): Promise<ClubAuth> {
    const auth = await this.admit(request);
    if (auth.replaced) throw turnedAway(auth.club, unknownToken());
    return auth;
  }

  /** The handler must refuse a token that is `replaced`. */
  async insider(request: FastifyRequest): Promise<ClubAuth> {
    const auth = await this.admit(request);
    if (auth.token === null) throw tokenRequired();
    return auth;
  }

  async organiser(request: FastifyRequest): Promise<ClubAuth> {
    const auth = await this.reader(request);
    if (isOrganiser(auth)) return auth;
    throw auth.token === null ? tokenRequired() : problem('forbidden', CLUB_TEXTS.needsClubToken);
  }

  private async admit(request: FastifyRequest): Promise<ClubAuth> {
    const id = uuidIn((request.params as { id: string }).id);
    if (id === null) throw clubNotFound();
    const token = bearerToken(request);
    const rows = await this.database.prisma.$queryRaw<object[]>`
      SELECT id, name, access, members, created_at AS "createdAt", holder, replaced IS TRUE AS replaced
      FROM clubs LEFT JOIN club_tokens ON hash = decode(${hashToken(token ?? '')}, 'hex') AND club_id = id
      WHERE id = ${id}::uuid`;
    const [found] = plain<Club & Pick<ClubAuth, 'holder' | 'replaced'>>(rows);
    if (!found) throw clubNotFound();
    const { holder, replaced, ...club } = found;
    if (holder === null && (token !== null || club.access === 'private')) throw turnedAway(club, unknownToken());
    return { club, token, holder, replaced, personal: true };
  }
}
