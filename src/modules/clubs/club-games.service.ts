import { Injectable } from '@nestjs/common';
import { isStricter } from '../../domain/index.js';
import { DEFAULT_LISTING, type Page } from '../../http/paging.js';
import { invalidField, problem } from '../../http/problem.js';
import { uuidIn } from '../../log/uuid.js';
import { withMembers, type Member } from '../../projections/game-club.js';
import { CLUB_TEXTS } from '../../wording/service/clubs.js';
import { isOrganiser, type ClubAuth } from '../auth/club-access.service.js';
import type { Club } from '../auth/club.js';
import { shutOutOfClub } from '../auth/problems.js';
import { GameCreationService, type OpenedGame } from '../games/game-creation.service.js';
import { GameListRepository, type GameSummary } from '../queries/game-list.repository.js';
import type { ClubRequest } from './club-change.service.js';
import { ClubsService } from './clubs.service.js';
import type { NewClubGameDto } from './dto/bodies.dto.js';
import type { ClubGamesQuery } from './dto/queries.dto.js';

/** Whoever creates a game is its host, and may be its banker. So a member's game must bind nobody else. */
function checkMembersGame(club: Club, memberId: string, { rated, members = [], access }: NewClubGameDto): void {
  if (rated) throw problem('forbidden', CLUB_TEXTS.ratedNeedsClubToken);
  if (members.some((given) => uuidIn(given) !== memberId)) throw problem('forbidden', CLUB_TEXTS.seatsOnlyCreator);
  if (access && isStricter(club.access, access)) throw problem('forbidden', CLUB_TEXTS.moreOpenThanClub);
}

/** Creates and lists the games that belong to a club. */
@Injectable()
export class ClubGamesService {
  constructor(
    private readonly games: GameListRepository,
    private readonly clubs: ClubsService,
    private readonly creation: GameCreationService,
  ) {}

  create(request: ClubRequest, wanted: NewClubGameDto): Promise<OpenedGame> {
    return this.creation.once(request.caller, request.key, () => this.open(request, wanted));
  }

  private async open({ caller, auth, key }: ClubRequest, wanted: NewClubGameDto): Promise<OpenedGame> {
    const { id, access } = auth.club;
    // The policy lets a replaced token through, since it may be repeating a request.
    if (!auth.row || auth.row.replaced) throw shutOutOfClub(auth.club);
    const memberId = isOrganiser(auth) ? null : auth.row.holder;
    if (memberId) checkMembersGame(auth.club, memberId, wanted);
    const { members = [], season = null, rated = memberId === null, ...options } = wanted;
    const seated: Member[] = [];
    for (const member of memberId ? [memberId] : members) seated.push(await this.clubs.member(id, member));
    const club = withMembers({ id, season, rated, struck: false, members: new Map() }, seated);
    if (club.members.size < seated.length) throw invalidField('members', CLUB_TEXTS.eachOnce);
    return this.creation.create(caller, { ...options, access: options.access ?? access }, key, { club, memberId });
  }

  async list(auth: ClubAuth, query: ClubGamesQuery): Promise<Page<GameSummary>> {
    const { club, token } = auth;
    const { status, season, after, limit = DEFAULT_LISTING } = query;
    const member = query.member && (await this.clubs.visibleMember(auth, query.member)).id;
    const awaiting = query.awaiting && (await this.clubs.visibleMember(auth, query.awaiting)).id;
    return this.games.ofClub(
      { club: club.id, member, awaiting, withPrivate: token !== null, status, season, after },
      limit,
    );
  }
}
