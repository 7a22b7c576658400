import { Inject, Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { Logger } from 'pino';
import { PeriodicTask } from '../../../common/periodic-task.js';
import { DATABASE, LOGGER } from '../../../config/injection.js';
import type { Database } from '../../../database/database.js';
import { logUnlessAway } from '../../../database/errors.js';
import type { Queryable } from '../../../event-store/row-changes.js';
import { memberSearchColumns } from '../../../projections/search-words.js';

const MEMBERS_AT_ONCE = 200;
/** A backup can be restored under a running service. */
const LOOK_MS = 10_000;

/** False if there were none. The lock keeps a member from being forgotten in between. */
async function indexSome(transaction: Queryable): Promise<boolean> {
  const members = await transaction.$queryRaw<{ id: string; name: string }[]>`
    SELECT id, name FROM club_members WHERE name IS NOT NULL AND terms IS NULL
    ORDER BY id LIMIT ${MEMBERS_AT_ONCE} FOR UPDATE`;
  if (members.length === 0) return false;
  const rows = members.map(({ id, name }) => ({ id, ...memberSearchColumns(name) }));
  await transaction.$executeRaw`
    UPDATE club_members SET terms = given.terms, search_keys = given."searchKeys"
    FROM json_to_recordset(${JSON.stringify(rows)}::json) AS given (id uuid, terms text, "searchKeys" integer[])
    WHERE club_members.id = given.id AND club_members.id = ANY (${members.map(({ id }) => id)}::uuid[])`;
  return true;
}

/** Fills in the search columns of members who lack them, after a migration or a restore, before the service listens. */
@Injectable()
export class MemberIndexService implements OnModuleInit, OnModuleDestroy {
  private readonly indexing: PeriodicTask;

  constructor(@Inject(DATABASE) { prisma }: Database, @Inject(LOGGER) logger: Logger) {
    const indexAll = async (): Promise<void> => {
      while (await prisma.$transaction(indexSome));
    };
    this.indexing = new PeriodicTask(
      LOOK_MS,
      indexAll,
      logUnlessAway(logger, 'Members could not be indexed for the search'),
    );
  }

  onModuleInit(): Promise<void> {
    return this.indexing.run();
  }

  onModuleDestroy(): Promise<void> {
    return this.indexing.stop();
  }
}
