import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { ClockService } from '../../database/clock.service.js';
import { nameKey } from '../../domain/index.js';
import type { Queryable } from '../../event-store/row-changes.js';
import type { Replayer } from '../../http/idempotency/idempotency.interceptor.js';
import { problem } from '../../http/problem.js';
import { idsWithPseudonymOf } from '../../projections/game-club.js';
import { memberSearchColumns } from '../../projections/search-words.js';
import { CLUB_TEXTS } from '../../wording/service/clubs.js';
import { checkNameInClub } from '../games/names.js';
import { QuotaService } from '../limits/quota.service.js';
import { ClubChangeService, issueToken, type ClubRequest } from './club-change.service.js';
import type { NewMemberDto } from './dto/bodies.dto.js';
import { MembersService, type MemberView } from './members/members.service.js';
import { Revocations } from './revocations.js';

export const MAX_MEMBERS = 1_000_000;
const FORGOTTEN = { name: null, nameKey: null, ref: null, terms: null, searchKeys: [] };

export interface AddedMember {
  member: MemberView;
  token: string;
}

interface Kept {
  clubId: string;
  id: string;
  token: string;
}

async function idWithFreePseudonym(transaction: Queryable): Promise<string> {
  for (;;) {
    const id = randomUUID();
    const [gte, lte] = idsWithPseudonymOf(id);
    if ((await transaction.clubMember.count({ where: { id: { gte, lte } } })) === 0) return id;
  }
}

/** Under the club's lock, which is what keeps a ref unique: an index that could would hold it as text. */
async function makeRoom(transaction: Queryable, clubId: string, ref: string | null): Promise<void> {
  const twin = ref !== null && (await transaction.clubMember.findFirst({ where: { clubId, ref } }));
  if (twin) throw problem('member-exists', CLUB_TEXTS.refTaken, { members: { member: twin.id } });
  const { members } = await transaction.club.update({ where: { id: clubId }, data: { members: { increment: 1 } } });
  if (members > MAX_MEMBERS) {
    throw problem('too-many-members', CLUB_TEXTS.membersInClub(MAX_MEMBERS), { members: { limit: MAX_MEMBERS } });
  }
}

/** Takes people into a club, and forgets them. No other code stores a member's name or ref. */
@Injectable()
export class Membership implements Replayer<Kept> {
  constructor(
    private readonly changes: ClubChangeService,
    private readonly clock: ClockService,
    private readonly members: MembersService,
    private readonly quotas: QuotaService,
    private readonly revocations: Revocations,
  ) {}

  async add(request: ClubRequest, { name, ref = null }: NewMemberDto): Promise<AddedMember> {
    checkNameInClub(name);
    const clubId = request.auth.club.id;
    const store = async (transaction: Queryable): Promise<Kept> => {
      await makeRoom(transaction, clubId, ref);
      const [id, createdAt] = [await idWithFreePseudonym(transaction), this.clock.after()];
      const named = { name, nameKey: nameKey(name), ...memberSearchColumns(name) };
      await transaction.clubMember.createMany({ data: { id, clubId, ...named, ref, createdAt } });
      return { clubId, id, token: await issueToken(transaction, clubId, id) };
    };
    const commit = (): Promise<Kept> => this.changes.commit(request, store);
    return this.replay(await this.quotas.spend(request.caller.address, { members: 1 }, commit));
  }

  /** Refuses once the member is forgotten. */
  async replay({ clubId, id, token }: Kept): Promise<AddedMember> {
    return { member: await this.members.find(clubId, id), token };
  }

  async forget(request: ClubRequest, given: string): Promise<void> {
    const clubId = request.auth.club.id;
    await this.revocations.revoke(request, async (transaction) => {
      const { id } = await this.members.find(clubId, given, transaction);
      await transaction.clubMember.updateMany({ where: { id }, data: FORGOTTEN });
      await transaction.clubToken.deleteMany({ where: { holder: id } });
      await transaction.club.updateMany({ where: { id: clubId }, data: { members: { decrement: 1 } } });
      return { answer: {}, forgotten: id };
    });
  }
}
