import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import type { Logger } from 'pino';
import type { Config } from '../../config/config.js';
import { CONFIG, LOGGER } from '../../config/injection.js';
import { logUnlessAway } from '../../database/errors.js';
import { problem } from '../../http/problem.js';
import { Metrics } from '../../observability/metrics.service.js';
import { STORAGE_TEXTS } from '../../wording/service/storage.js';
import { StorageRepository } from './storage.repository.js';

const KEPT_MS = 1000;
/** The other metrics matter most when the database is slow. */
const SCRAPE_PATIENCE_MS = 1000;

/** All who ask during a read, or shortly after it, share its outcome. */
function shared<Value>(read: () => Promise<Value>): () => Promise<Value> {
  let latest: Promise<Value>;
  let staleAt = -Infinity;
  return () => {
    if (performance.now() < staleAt) return latest;
    staleAt = Infinity;
    return (latest = read().finally(() => (staleAt = performance.now() + KEPT_MS)));
  };
}

/** Holds the database to `FINANS_MAX_DATABASE_GB`, and tells the metrics what it stores. */
@Injectable()
export class StorageService {
  private readonly fileBytes = shared(() => this.storage.fileBytes());
  private readonly games = shared(() => this.storage.games());
  private readonly reusableBytes = shared(() => this.storage.reusableBytes());

  constructor(
    @Inject(CONFIG) private readonly config: Config,
    private readonly storage: StorageRepository,
    private readonly metrics: Metrics,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async checkRoom(): Promise<void> {
    const limit = this.config.maxDatabaseBytes;
    if (limit === null) return;
    const excess = (await this.fileBytes()) - limit;
    if (excess > 0 && excess > (await this.reusableBytes())) throw problem('database-full', STORAGE_TEXTS.databaseFull);
  }

  /** A database that does not answer leaves the gauges as they were. */
  async updateMetrics(): Promise<void> {
    const update = async (): Promise<void> => {
      this.metrics.storedBytes.set(await this.fileBytes());
      this.metrics.games.set(await this.games());
    };
    await Promise.race([
      update().catch(logUnlessAway(this.logger, 'The database could not be measured')),
      sleep(SCRAPE_PATIENCE_MS, undefined, { ref: false }),
    ]);
  }
}
