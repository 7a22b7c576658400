import { randomUUID } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { DATABASE } from '../../config/injection.js';
import { ClockService } from '../../database/clock.service.js';
import type { Database } from '../../database/database.js';
import type { Queryable } from '../../event-store/row-changes.js';
import type { Caller } from '../../http/caller.js';
import { IdempotencyRepository } from '../../http/idempotency/idempotency.repository.js';
import type { RequestKey } from '../../http/idempotency/request-key.js';
import { problem } from '../../http/problem.js';
import { CLUB_TEXTS } from '../../wording/service/clubs.js';
import { checkNewName } from '../games/names.js';
import type { TokenAnswer } from '../auth/token.service.js';
import { QuotaService } from '../limits/quota.service.js';
import { isOrganiser, type Club } from '../auth/club-access.service.js';
import { issueToken, type ClubRequest } from './club-change.service.js';
import type { NewClubDto, NewClubTokenDto } from './dto/bodies.dto.js';
import { MembersService } from './members/members.service.js';
import { Revocations } from './revocations.js';

export interface FoundedClub {
  club: Club;
  clubToken: string;
}

/** Founds clubs, and replaces their tokens. */
@Injectable()
export class ClubsService {
  constructor(
    @Inject(DATABASE) private readonly database: Database,
    private readonly clock: ClockService,
    private readonly members: MembersService,
    private readonly quotas: QuotaService,
    private readonly records: IdempotencyRepository,
    private readonly revocations: Revocations,
  ) {}

  found(caller: Caller, { name, access = 'public' }: NewClubDto, key: RequestKey | null): Promise<FoundedClub> {
    checkNewName(name);
    const club = { id: randomUUID(), name, access, members: 0, createdAt: this.clock.after() };
    const store = async (transaction: Queryable): Promise<FoundedClub> => {
      await transaction.club.createMany({ data: club });
      const founded = { club, clubToken: await issueToken(transaction, club.id, club.id) };
      if (key) await this.records.add(key, founded, transaction);
      return founded;
    };
    return this.quotas.spend(caller.address, { clubs: 1 }, () => this.database.prisma.$transaction(store));
  }

  replaceToken(request: ClubRequest, { member }: NewClubTokenDto): Promise<TokenAnswer> {
    const { auth, caller } = request;
    const clubId = auth.club.id;
    const replace = async (transaction: Queryable): Promise<{ answer: TokenAnswer }> => {
      const holder = member === undefined ? clubId : (await this.members.find(clubId, member, transaction)).id;
      if (!isOrganiser(auth) && holder !== auth.holder) throw problem('forbidden', CLUB_TEXTS.needsOwnId);
      // The last one stays, so that the request that replaced it can be repeated.
      await transaction.clubToken.deleteMany({ where: { holder, replaced: true } });
      await transaction.clubToken.updateMany({ where: { holder }, data: { replaced: true } });
      return { answer: { token: await issueToken(transaction, clubId, holder) } };
    };
    return this.quotas.spend(caller.address, { clubTokens: 1 }, () => this.revocations.revoke(request, replace));
  }
}
