import { Inject, Injectable } from '@nestjs/common';
import type { Edition } from '../../domain/index.js';
import type { Caller } from '../../http/caller.js';
import { Quotas } from '../limits/quotas.js';
import { Workload } from '../limits/workload.js';
import type { Database } from '../../database/database.js';
import { problem } from '../../http/problem.js';
import { DATABASE } from '../../config/injection.js';
import { Editions } from './editions.js';
import { readEdition } from '../../log/edition/read-edition.js';

/** Checks and stores the editions that callers send, each in its turn and within the sender's quota. */
@Injectable()
export class EditionUploads {
  constructor(
    @Inject(DATABASE) private readonly database: Database,
    private readonly editions: Editions,
    private readonly workload: Workload,
    private readonly quotas: Quotas,
  ) {}

  async read(caller: Caller, body: unknown): Promise<{ edition: Edition; hash: string }> {
    const read = await this.workload.step(caller, () => readEdition(body));
    if (!('faults' in read)) return read;
    const list = read.faults
      .map(({ path, detail }) => `${path}: ${detail}`)
      .slice(0, 3)
      .join(' ');
    const detail = {
      en: `The edition has ${read.faults.length} fault(s), all listed in faults. ${list}`,
      da: `Udgaven har ${read.faults.length} fejl, som alle står i faults. ${list}`,
    };
    throw problem('invalid-edition', detail, { members: { faults: read.faults } });
  }

  /** One that is stored already costs nothing. */
  store(caller: Caller, edition: Edition, hash: string): Promise<void> {
    return this.workload.step(caller, async () => {
      if ((await this.database.prisma.edition.count({ where: { hash } })) > 0) return;
      const cost = { editions: 1, bytes: Buffer.byteLength(JSON.stringify(edition)) };
      await this.quotas.spend(caller.address, cost, () => this.editions.add(edition, hash));
    });
  }
}
