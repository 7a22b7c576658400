import { Injectable } from '@nestjs/common';
import { ClockService } from '../../../database/clock.service.js';
import type { Queryable } from '../../../event-store/row-changes.js';
import { tokenRequired } from '../../../http/bearer.js';
import type { Caller } from '../../../http/caller.js';
import { badCursor, DEFAULT_LISTING, pageOf, type Page } from '../../../http/paging.js';
import { problem } from '../../../http/problem.js';
import { CLUB_TEXTS } from '../../../wording/service/clubs.js';
import { isOrganiser, type ClubAuth } from '../../auth/club-access.service.js';
import { TokenService } from '../../auth/token.service.js';
import { checkNameInClub } from '../../games/names.js';
import { WorkloadService } from '../../limits/workload.service.js';
import { ClubChangeService, type ClubRequest } from '../club-change.service.js';
import type { MemberView } from '../clubs.repository.js';
import { ClubsService } from '../clubs.service.js';
import { MemberChangeDto, NewMemberDto } from '../dto/bodies.dto.js';
import { MembersQuery, SeasonQuery } from '../dto/queries.dto.js';
import { MembersRepository, type Opponent } from './members.repository.js';

export const MAX_MEMBERS = 1_000_000;

export interface MemberRecord extends MemberView {
  opponents: Opponent[];
}

export interface AddedMember {
  member: MemberView;
  token: string;
}

function shownTo(auth: ClubAuth, member: MemberView): MemberView {
  return isOrganiser(auth) ? member : { ...member, ref: undefined };
}

/** Takes people into a club, shows them, renames them, and forgets them. */
@Injectable()
export class MembersService {
  constructor(
    private readonly members: MembersRepository,
    private readonly clubs: ClubsService,
    private readonly changes: ClubChangeService,
    private readonly tokens: TokenService,
    private readonly clock: ClockService,
    private readonly workload: WorkloadService,
  ) {}

  /** A repeat is refused once the member is forgotten. */
  async add(request: ClubRequest, { name, ref = null }: NewMemberDto): Promise<AddedMember> {
    checkNameInClub(name);
    const club = request.auth.club.id;
    const store = async (transaction: Queryable): Promise<{ id: string; token: string }> => {
      const twin = ref !== null && (await this.members.idWithRef(transaction, club, ref));
      if (twin) throw problem('member-exists', CLUB_TEXTS.refTaken, { members: { member: twin } });
      const { id, members } = await this.members.add(transaction, { club, name, ref, createdAt: this.clock.after() });
      if (members > MAX_MEMBERS) {
        throw problem('too-many-members', CLUB_TEXTS.membersInClub(MAX_MEMBERS), { members: { limit: MAX_MEMBERS } });
      }
      return { id, token: await this.tokens.issueInClub(transaction, club, id) };
    };
    const { id, token } = await this.changes.commit(request, store, { members: 1 });
    return { member: await this.clubs.member(club, id), token };
  }

  /** A repeat gives the member with the name that it has by then. */
  async rename(request: ClubRequest, given: string, { name }: MemberChangeDto): Promise<MemberView> {
    checkNameInClub(name);
    const club = request.auth.club.id;
    await this.changes.commit(
      request,
      async (transaction) => {
        await this.members.rename(transaction, (await this.clubs.member(club, given, transaction)).id, name);
        return {};
      },
      { members: 1 },
    );
    return this.clubs.member(club, given);
  }

  async forget(request: ClubRequest, given: string): Promise<void> {
    const club = request.auth.club.id;
    await this.changes.commit(request, async (transaction) => {
      const { id } = await this.clubs.member(club, given, transaction);
      await this.members.forget(transaction, club, id);
      await this.tokens.endMembership(transaction, id);
      return {};
    });
  }

  async list(caller: Caller, auth: ClubAuth, query: MembersQuery): Promise<Page<MemberView>> {
    const { ref, after, limit = DEFAULT_LISTING } = query;
    if (ref !== undefined && !isOrganiser(auth)) {
      throw auth.token === null ? tokenRequired() : problem('forbidden', CLUB_TEXTS.needsClubToken);
    }
    const filter = { club: auth.club.id, all: auth.token !== null, ref, after };
    const members = await this.workload.step(caller, () => this.members.list(filter, limit + 1));
    if (!members) throw badCursor();
    return pageOf(
      members.map((member) => shownTo(auth, member)),
      limit,
      ({ id }) => id,
    );
  }

  async record(caller: Caller, auth: ClubAuth, given: string, { season }: SeasonQuery): Promise<MemberRecord> {
    const member = await this.clubs.visibleMember(auth, given);
    const opponents = await this.workload.step(caller, () =>
      this.members.opponents(member.id, auth.token !== null, season),
    );
    return { ...shownTo(auth, member), opponents };
  }
}
