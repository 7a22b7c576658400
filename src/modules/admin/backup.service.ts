import { PassThrough } from 'node:stream';
import { Inject, Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import pLimit from 'p-limit';
import type { Logger } from 'pino';
import { writeBackup } from '../../backup/back-up.js';
import { writeBackupBetweenQueries } from '../../backup/between-queries.js';
import { DATABASE, LOGGER } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import type { Caller } from '../../http/caller.js';
import { ResponseLimiter } from '../limits/response-limiter.service.js';

/** Sends a backup as it is read, so it needs no room on the disk, and little memory. */
@Injectable()
export class BackupService {
  private readonly oneAtATime = pLimit(1);

  constructor(
    @Inject(DATABASE) private readonly database: Database,
    @Inject(LOGGER) private readonly logger: Logger,
    private readonly answers: ResponseLimiter,
  ) {}

  send(caller: Caller, reply: FastifyReply): Promise<void> {
    const file = { name: 'finans.backup', type: 'application/gzip', events: Infinity, pieces: this.pieces(caller) };
    return this.answers.download(caller, reply, file);
  }

  /** For work that deletes history. The embedded database keeps no deleted row for a backup that is under way. */
  outsideBackup<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.database.embedded ? this.oneAtATime(work) : work();
  }

  /** A failure breaks the connection off, and the file then lacks its end line and gzip's. */
  private async *pieces({ signal }: Caller): AsyncGenerator<Buffer> {
    const file = new PassThrough({ signal });
    const write = this.database.embedded ? writeBackupBetweenQueries : writeBackup;
    this.oneAtATime(() => (signal.throwIfAborted(), write(this.database, () => file))).then(
      (report) => this.logger.info(report, 'A backup was written'),
      (error: Error) => {
        if (signal.aborted) this.logger.info('A backup was cut off');
        else this.logger.error({ err: error }, 'A backup failed');
        file.destroy(error);
      },
    );
    yield* file as AsyncIterable<Buffer>;
  }
}
