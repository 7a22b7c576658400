import { randomUUID } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { DATABASE } from '../../../config/injection.js';
import type { Database } from '../../../database/database.js';
import type { Language } from '../../../domain/index.js';
import type { Queryable } from '../../../event-store/row-changes.js';
import { Prisma, type Webhook } from '../../../generated/prisma/client.js';
import type { FeedType } from '../../games/announcements.js';
import type { Secrets } from './secrets.js';

/** The most items that a turn passes over in search of the webhook's types. */
const SEARCHED_PER_TURN = 1000;

/** A webhook that only this instance may send, for one turn. */
export interface Leased {
  club: string;
  id: string;
  url: string;
  types: FeedType[];
  language: Language;
  position: number;
  /** Where this turn's stretch of the feed ends. It is counted from the next item, since positions can jump. */
  upTo: number;
  failures: number;
  failingSince: Date | null;
  lease: string;
}

export type TurnOutcome = Pick<Prisma.WebhookUpdateManyMutationInput, 'dueAt' | 'lastError'>;

@Injectable()
export class WebhooksRepository {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  list(clubId: string): Promise<Webhook[]> {
    return this.database.prisma.webhook.findMany({
      where: { clubId },
      orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
    });
  }

  find(clubId: string, id: string, prisma: Queryable = this.database.prisma): Promise<Webhook | null> {
    return prisma.webhook.findUnique({ where: { id, clubId } });
  }

  count(transaction: Queryable, clubId: string): Promise<number> {
    return transaction.webhook.count({ where: { clubId } });
  }

  add(transaction: Queryable, data: Prisma.WebhookUncheckedCreateInput): Promise<Webhook> {
    return transaction.webhook.create({ data });
  }

  async setSecrets(
    transaction: Queryable,
    id: string,
    data: Pick<Prisma.WebhookUpdateManyMutationInput, 'secret' | 'oldSecrets'>,
  ): Promise<void> {
    await transaction.webhook.updateMany({ where: { id }, data });
  }

  async remove(transaction: Queryable, clubId: string, id: string): Promise<boolean> {
    return (await transaction.webhook.deleteMany({ where: { id, clubId } })).count > 0;
  }

  lease(failing: boolean, most: number, now: number, until: Date): Promise<Leased[]> {
    // A model cannot skip locked rows.
    return this.database.prisma.$queryRaw<Leased[]>`
      UPDATE webhooks SET due_at = ${until}, lease = ${randomUUID()}::uuid
      WHERE id = ANY (ARRAY(
        SELECT id FROM webhooks
        WHERE position < latest AND due_at <= ${new Date(now)} AND (failures > 0) = ${failing}
        ORDER BY due_at LIMIT ${most} FOR UPDATE SKIP LOCKED
      ))
      RETURNING club_id AS club, id, url, types, language, position::float8, failures,
        failing_since AS "failingSince", lease,
        least(latest, ${SEARCHED_PER_TURN - 1}::bigint + (
          SELECT min(items.position) FROM feed_items AS items
          WHERE items.club_id = webhooks.club_id AND items.position > webhooks.position
        ))::float8 AS "upTo"`;
  }

  async secrets(id: string, lease: string): Promise<Secrets | null> {
    const select = { secret: true, oldSecrets: true };
    return (await this.database.prisma.webhook.findUnique({ where: { id, lease }, select })) as Secrets | null;
  }

  async release({ id, lease, position, failures, failingSince }: Leased, outcome: TurnOutcome): Promise<boolean> {
    const data = { position, failures, failingSince, lease: null, ...outcome };
    return (await this.database.prisma.webhook.updateMany({ where: { id, lease }, data })).count > 0;
  }
}
