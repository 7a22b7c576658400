import { Inject, Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { Logger } from 'pino';
import { PeriodicTask } from '../../../common/periodic-task.js';
import { LOGGER } from '../../../config/injection.js';
import { logUnlessAway } from '../../../database/errors.js';
import { MembersRepository } from './members.repository.js';

/** A backup can be restored under a running service. */
const LOOK_MS = 10_000;

/** Fills in the search columns of members who lack them, after a migration or a restore, before the service listens. */
@Injectable()
export class MemberIndexService implements OnModuleInit, OnModuleDestroy {
  private readonly indexing: PeriodicTask;

  constructor(members: MembersRepository, @Inject(LOGGER) logger: Logger) {
    const indexAll = async (): Promise<void> => {
      while (await members.indexSome());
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
