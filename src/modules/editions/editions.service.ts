import { Injectable } from '@nestjs/common';
import { needsOf } from '../../domain/edition/needs.js';
import type { Edition } from '../../domain/index.js';
import type { Caller } from '../../http/caller.js';
import { IdempotencyRepository } from '../../http/idempotency/idempotency.repository.js';
import { IdempotencyService } from '../../http/idempotency/idempotency.service.js';
import { RequestKey } from '../../http/idempotency/request-key.js';
import { documentIn } from '../../http/json-body.js';
import type { Page } from '../../http/paging.js';
import { invalidField, problem } from '../../http/problem.js';
import { Pacer } from '../../json/pacer.js';
import { faultLine, reportFaults, type ReportedFault } from '../../log/edition/fault-report.js';
import { readEdition, type EditionReading } from '../../log/edition/read-edition.js';
import { tryEdition, type Trial } from '../../simulator/trial.js';
import { readBack, type Sentence } from '../../wording/edition/read-back.js';
import { guideTo, type GuideItem } from '../../wording/index.js';
import { GAME_TEXTS } from '../../wording/service/games.js';
import { STORAGE_TEXTS } from '../../wording/service/storage.js';
import { bytesOfEdition, RECORD_BYTES } from '../limits/disk-bytes.js';
import { QuotaService, type Cost } from '../limits/quota.service.js';
import { WorkloadService } from '../limits/workload.service.js';
import { EditionsRepository, STANDARD, type EditionSummary } from './editions.repository.js';

export const MAX_EDITION_BYTES = 1024 * 1024;
const FAULTS_IN_DETAIL = 3;

export type EditionAnswer = { id: string; hash: string } & Edition;

export interface DraftCheck {
  hash: string | null;
  tableOnly: boolean;
  faults: ReportedFault[];
  sentences: Sentence[];
}

/** Parses and checks an unparsed body, and lets others be served after each. */
async function examine({ signal }: Caller, body: unknown): Promise<{ draft: unknown; read: EditionReading }> {
  const pacer = new Pacer(signal);
  const draft = documentIn(body);
  await pacer.pause();
  const read = readEdition(draft);
  await pacer.pause();
  return { draft, read };
}

/** Reads, checks, tries and stores editions for callers, each in its turn and within the sender's quota. */
@Injectable()
export class EditionsService {
  constructor(
    private readonly idempotency: IdempotencyService,
    private readonly records: IdempotencyRepository,
    private readonly editions: EditionsRepository,
    private readonly workload: WorkloadService,
    private readonly quotas: QuotaService,
  ) {}

  list(caller: Caller, limit: number, after?: string): Promise<Page<EditionSummary>> {
    return this.workload.step(caller, () => this.editions.list(limit, after));
  }

  async get(caller: Caller, id: string): Promise<EditionAnswer> {
    const { hash, board } = await this.find(caller, id);
    return { id, hash, ...board.edition };
  }

  async guide(caller: Caller, id: string): Promise<Page<GuideItem>> {
    const { board } = await this.find(caller, id);
    return { items: guideTo(board, caller.language), next: null };
  }

  /** An edition is named by its content, so storing it twice does no harm, and its record keeps no answer. */
  async add(caller: Caller, body: unknown, listed: boolean, key: RequestKey | null): Promise<EditionAnswer> {
    const { edition, hash } = await this.read(caller, body);
    if (key) key.body = listed ? { hash, listed } : hash;
    const write = async (): Promise<void> => {
      await this.editions.add(edition, hash, listed);
      if (key) await this.records.add(key, {});
    };
    const store = (): Promise<void> =>
      this.workload.step(caller, async () => this.quotas.spend(caller, await this.costOf(edition, hash, key), write));
    await this.idempotency.once(key, store, () => {});
    return this.get(caller, hash);
  }

  async remove(id: string): Promise<void> {
    if (this.editions.isBuiltIn(id)) throw invalidField('id', STORAGE_TEXTS.builtInEdition);
    await this.editions.remove(id);
  }

  check(caller: Caller, body: unknown): Promise<DraftCheck> {
    return this.workload.step(caller, async () => {
      const { draft, read } = await examine(caller, body);
      const [hash, faults] = 'faults' in read ? [null, read.faults] : [read.hash, []];
      const tableOnly = 'edition' in read && needsOf(read.edition).table;
      const { language } = caller;
      return {
        hash,
        tableOnly,
        faults: reportFaults(faults, draft, language),
        sentences: readBack(draft, faults, language),
      };
    });
  }

  try(caller: Caller, body: unknown): Promise<Trial> {
    return this.workload.trial(caller, async () => {
      const { edition } = await this.read(caller, body);
      return tryEdition(edition, new Pacer(caller.signal));
    });
  }

  private find(caller: Caller, id: string): ReturnType<EditionsRepository['find']> {
    return id === STANDARD ? this.editions.find(id) : this.workload.step(caller, () => this.editions.find(id));
  }

  private async read(caller: Caller, body: unknown): Promise<{ edition: Edition; hash: string }> {
    const { draft, read } = await this.workload.step(caller, () => examine(caller, body));
    if (!('faults' in read)) return read;
    const faults = reportFaults(read.faults, draft, caller.language);
    const first = faults.slice(0, FAULTS_IN_DETAIL).map(faultLine).join(' ');
    throw problem('invalid-edition', GAME_TEXTS.faultyEdition(faults.length, first), { members: { faults } });
  }

  /** One that is stored already costs only the record of its request. */
  private async costOf(edition: Edition, hash: string, key: RequestKey | null): Promise<Cost> {
    if (await this.editions.has(hash)) return key ? { bytes: RECORD_BYTES } : {};
    return { editions: 1, bytes: bytesOfEdition(edition) };
  }
}
