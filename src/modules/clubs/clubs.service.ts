import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { ClockService } from '../../database/clock.service.js';
import type { Queryable } from '../../event-store/row-changes.js';
import type { Caller } from '../../http/caller.js';
import { IdempotencyRepository } from '../../http/idempotency/idempotency.repository.js';
import { IdempotencyService } from '../../http/idempotency/idempotency.service.js';
import type { RequestKey } from '../../http/idempotency/request-key.js';
import { problem } from '../../http/problem.js';
import { uuidIn } from '../../log/uuid.js';
import { CLUB_TEXTS } from '../../wording/service/clubs.js';
import type { ClubAuth } from '../auth/club-access.service.js';
import type { Club } from '../auth/club.js';
import { TokenService } from '../auth/token.service.js';
import { checkNewName } from '../games/names.js';
import { QuotaService } from '../limits/quota.service.js';
import { WorkloadService } from '../limits/workload.service.js';
import { ClubsRepository, type MemberView } from './clubs.repository.js';
import type { NewClubDto } from './dto/bodies.dto.js';

export interface FoundedClub {
  club: Club;
  clubToken: string;
}

/** Founds clubs, shows them, and finds their members. */
@Injectable()
export class ClubsService {
  constructor(
    private readonly clubs: ClubsRepository,
    private readonly workload: WorkloadService,
    private readonly tokens: TokenService,
    private readonly clock: ClockService,
    private readonly quotas: QuotaService,
    private readonly idempotency: IdempotencyService,
    private readonly records: IdempotencyRepository,
  ) {}

  found(caller: Caller, { name, access = 'private' }: NewClubDto, key: RequestKey | null): Promise<FoundedClub> {
    checkNewName(name);
    const club = { id: randomUUID(), name, access, members: 0, createdAt: this.clock.after() };
    const create = (): Promise<FoundedClub> =>
      this.clubs.create(club, async (transaction) => {
        const founded = { club, clubToken: await this.tokens.issueInClub(transaction, club.id, club.id) };
        if (key) await this.records.add(key, founded, transaction);
        return founded;
      });
    return this.idempotency.once(
      key,
      () => this.quotas.spend(caller, { clubs: 1 }, create),
      (kept) => kept,
    );
  }

  /** By an id that a caller gave. */
  async member(clubId: string, given: string, transaction?: Queryable): Promise<MemberView> {
    const id = uuidIn(given);
    const member = id && (await this.clubs.member(clubId, id, transaction));
    if (!member) throw problem('member-not-found', CLUB_TEXTS.noMember);
    return member;
  }

  /** As `member`, but a stranger finds only one who has played in a public game. */
  async visibleMember({ club, token }: ClubAuth, given: string): Promise<MemberView> {
    const member = await this.member(club.id, given);
    if (token !== null || (await this.clubs.hasPlayedInPublic(member.id))) return member;
    throw problem('member-not-found', CLUB_TEXTS.noMember);
  }

  /** A stranger's count is of the members whom a stranger sees. */
  async show(caller: Caller, { club, token }: ClubAuth): Promise<Club> {
    if (token !== null) return club;
    return { ...club, members: await this.workload.step(caller, () => this.clubs.countPublicMembers(club.id)) };
  }
}
