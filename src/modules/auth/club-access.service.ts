import { createParamDecorator, Injectable, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { Queryable } from '../../event-store/row-changes.js';
import type { AuthenticatedRequest, Authentication } from '../../http/access.guard.js';
import { bearerToken, linkToken, tokenRequired } from '../../http/bearer.js';
import { problem } from '../../http/problem.js';
import { uuidIn } from '../../log/uuid.js';
import { CLUB_TEXTS } from '../../wording/service/clubs.js';
import { AdminAccessService } from './admin-access.service.js';
import type { Club } from './club.js';
import { clubNotFound, shutOutOfClub } from './problems.js';
import { hashToken } from './token.js';
import { TokenRepository, type ClubTokenRow } from './token.repository.js';

/** Somebody at a club's routes. `token` and `row` are null for one who shows none. */
export interface ClubAuth extends Authentication {
  club: Club;
  row: ClubTokenRow | null;
  /** The admin token has no `row`. */
  isAdmin?: boolean;
}

export const CurrentClubAuth = createParamDecorator(
  (_data: unknown, context: ExecutionContext) => context.switchToHttp().getRequest<AuthenticatedRequest>().auth,
);

export function isOrganiser({ club, row }: ClubAuth): boolean {
  return row?.holder === club.id && !row.readOnly;
}

/** The access policies of a club's routes. */
@Injectable()
export class ClubAccessService {
  constructor(
    private readonly tokens: TokenRepository,
    private readonly admin: AdminAccessService,
  ) {}

  reader(request: FastifyRequest): Promise<ClubAuth> {
    return this.admin.reads(request) ? this.asAdmin(request) : this.identifyLive(request);
  }

  insiderOrAdmin(request: FastifyRequest): Promise<ClubAuth> {
    return this.admin.accepts(request) ? this.asAdmin(request) : this.insider(request);
  }

  /** A token that is replaced is let through, since it may be repeating a request. The change must `confirm` it. */
  async insider(request: FastifyRequest): Promise<ClubAuth> {
    const auth = await this.identify(request);
    if (!auth.row) throw tokenRequired();
    if (!auth.row.readOnly) return auth;
    throw auth.row.replaced ? shutOutOfClub(auth.club) : problem('forbidden', CLUB_TEXTS.readOnly);
  }

  async organiser(request: FastifyRequest): Promise<ClubAuth> {
    const auth = await this.identifyLive(request);
    if (isOrganiser(auth)) return auth;
    throw auth.token === null ? tokenRequired() : problem('forbidden', CLUB_TEXTS.needsClubToken);
  }

  /** For a change that holds the club's lock. The token may have died while the request waited. */
  async confirm(transaction: Queryable, { club, token, isAdmin }: ClubAuth): Promise<void> {
    if (isAdmin) return;
    const row = await this.tokens.inClub(club.id, hashToken(token ?? ''), transaction);
    if (!row || row.replaced) throw shutOutOfClub(club);
  }

  private async asAdmin(request: FastifyRequest): Promise<ClubAuth> {
    const id = uuidIn((request.params as { id: string }).id);
    const found = id === null ? null : await this.tokens.clubWith(id, '');
    if (!found) throw clubNotFound();
    return { club: found.club, token: bearerToken(request), row: null, personal: true, isAdmin: true };
  }

  private async identifyLive(request: FastifyRequest): Promise<ClubAuth> {
    const auth = await this.identify(request);
    if (auth.row?.replaced) throw shutOutOfClub(auth.club);
    return auth;
  }

  private async identify(request: FastifyRequest): Promise<ClubAuth> {
    const id = uuidIn((request.params as { id: string }).id);
    const inLink = linkToken(request);
    const token = bearerToken(request) ?? inLink;
    const found = id === null ? null : await this.tokens.clubWith(id, hashToken(token ?? ''));
    // Whether or not there is such a club, so that the answer does not tell.
    if (inLink !== null && (inLink !== token || !found?.row?.readOnly || found.row.replaced)) throw tokenRequired();
    if (!found) throw clubNotFound();
    const { club, row } = found;
    if (!row && (token !== null || club.access === 'private')) throw shutOutOfClub(club);
    return { club, token, row, personal: true };
  }
}
