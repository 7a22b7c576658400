import { Inject, Injectable } from '@nestjs/common';
import type { Logger } from 'pino';
import { LOGGER } from '../../config/injection.js';
import type { Queryable } from '../../event-store/row-changes.js';
import { invalidField, problem } from '../../http/problem.js';
import { ACCESS_TEXTS } from '../../wording/service/access.js';
import { CLUB_TEXTS } from '../../wording/service/clubs.js';
import { isOrganiser, type ClubAuth } from '../auth/club-access.service.js';
import { TokenService, type TokenAnswer } from '../auth/token.service.js';
import { RefereeService } from '../commands/referee.service.js';
import { ClubChangeService, type ClubRequest } from './club-change.service.js';
import { ClubsRepository } from './clubs.repository.js';
import { ClubsService } from './clubs.service.js';
import type { NewClubTokenDto } from './dto/bodies.dto.js';

/** A member's further games log a replacement before their next command. */
const GAMES_TOLD_AT_ONCE = 1000;

/** Gives a club and its members new tokens. */
@Injectable()
export class ClubTokensService {
  constructor(
    private readonly repository: ClubsRepository,
    private readonly clubs: ClubsService,
    private readonly changes: ClubChangeService,
    private readonly tokens: TokenService,
    private readonly referee: RefereeService,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async issue(request: ClubRequest, wanted: NewClubTokenDto): Promise<TokenAnswer> {
    if (wanted.keep && wanted.role) throw invalidField('keep', CLUB_TEXTS.keepsNoWatchToken);
    if (request.auth.isAdmin && (wanted.member !== undefined || wanted.role || wanted.keep)) {
      throw problem('forbidden', ACCESS_TEXTS.onlyClubToken);
    }
    const change = (transaction: Queryable): Promise<Issue> => this.store(transaction, request.auth, wanted);
    const { answer, reissuedTo } = await this.changes.commit(request, change, { clubTokens: 1 });
    if (reissuedTo) await this.tellGames(reissuedTo);
    return answer;
  }

  private async store(transaction: Queryable, auth: ClubAuth, { member, role, keep }: NewClubTokenDto): Promise<Issue> {
    const { club, row } = auth;
    const holder = member === undefined ? club.id : (await this.clubs.member(club.id, member, transaction)).id;
    const byOrganiser = isOrganiser(auth) || auth.isAdmin === true;
    if (!byOrganiser && holder !== row?.holder) throw problem('forbidden', CLUB_TEXTS.needsOwnId);
    if (keep) {
      // The organiser would get a token for the member's seats, and no log would tell.
      if (byOrganiser || !row) throw problem('forbidden', CLUB_TEXTS.onlyMemberKeeps);
      return { answer: { token: await this.tokens.addInClub(transaction, club.id, row) } };
    }
    const kind = { readOnly: role === 'watch', seenByOrganiser: byOrganiser };
    const answer = { token: await this.tokens.issueInClub(transaction, club.id, holder, kind) };
    if (!byOrganiser || kind.readOnly || holder === club.id) return { answer };
    await this.repository.countReissue(transaction, holder);
    return { answer, reissuedTo: holder };
  }

  /** The referee logs what a game owes before any order, even an empty one. So a game that is missed here is only late. */
  private async tellGames(member: string): Promise<void> {
    for (const game of await this.repository.unfinishedGames(member, GAMES_TOLD_AT_ONCE)) {
      await this.referee.submit(game, { order: () => null }).catch((err: unknown) => {
        this.logger.warn({ err, game }, 'A game will log a member’s new token before its next command');
      });
    }
  }
}

interface Issue {
  answer: TokenAnswer;
  /** The member whose games must log it. */
  reissuedTo?: string;
}
