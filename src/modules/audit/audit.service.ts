import { Injectable } from '@nestjs/common';
import { ClockService } from '../../database/clock.service.js';
import { isDatabaseAway } from '../../database/errors.js';
import { fold, type Setup } from '../../domain/index.js';
import { EventStore } from '../../event-store/event-store.js';
import type { Caller } from '../../http/caller.js';
import { readUpload } from '../../log/export-file.js';
import { MAX_COPIES } from '../../log/limits.js';
import type { Receipt } from '../../log/receipt.js';
import { EMPTY_LOG } from '../../log/size.js';
import { audit } from '../../verify/auditor.js';
import type { Findings } from '../../verify/checks/check.js';
import type { GameLookup } from '../auth/game-access.service.js';
import { gameNotFound } from '../auth/problems.js';
import { EditionsRepository } from '../editions/editions.repository.js';
import type { LoadedGame } from '../games/game-cache.js';
import { GameLoaderService } from '../games/game-loader.service.js';
import { WorkloadService } from '../limits/workload.service.js';
import { AuditRepository } from './audit.repository.js';
import { ExportService } from './export.service.js';
import { SigningKeyService } from './signing-key.service.js';
import { StoredProjections } from './stored-projections.js';

function unlessDamaged<Result>(reading: Promise<Result>): Promise<Result | null> {
  return reading.catch((error: unknown) => {
    if (isDatabaseAway(error)) throw error;
    return null;
  });
}

@Injectable()
export class AuditService {
  constructor(
    private readonly repository: AuditRepository,
    private readonly store: EventStore,
    private readonly loader: GameLoaderService,
    private readonly editions: EditionsRepository,
    private readonly exports: ExportService,
    private readonly keys: SigningKeyService,
    private readonly workload: WorkloadService,
    private readonly clock: ClockService,
  ) {}

  ofExport(caller: Caller, file: Buffer): Promise<Findings> {
    return this.workload.job(caller, async () => {
      const evidence = await readUpload(file, caller.signal);
      return (await audit(evidence, await this.keys.trust(), { signal: caller.signal, now: this.clock.now() }))
        .findings;
    });
  }

  get gamesEvenIfDamaged(): GameLookup<LoadedGame> {
    return {
      guess: (id) => this.loadEvenIfDamaged(id),
      check: async (id, tokenHash) => ({
        game: await this.loadEvenIfDamaged(id),
        tokenStatus: (await this.store.head(id, tokenHash))?.tokenStatus ?? null,
      }),
    };
  }

  /** A log that cannot be loaded is the one most in need of an audit. Its first event and its forks say who may read it. */
  private async loadEvenIfDamaged(id: string): Promise<LoadedGame> {
    const game = await unlessDamaged(this.loader.current(id));
    // A copy that has lost the event that gave it its id would pass for its source.
    if (game?.state.id === id) return game;
    const [first] = await this.loader.events(id, 1, 1);
    if (!first) throw gameNotFound();
    const created = fold(null, [first]);
    const forks = await this.store.read(id, { after: 1, limit: MAX_COPIES, types: ['game-forked'] });
    const closed = forks.some(({ data }) => (data as Partial<Setup> | null)?.access === 'private');
    const state = { ...created, id, setup: { ...created.setup, ...(closed && { access: 'private' as const }) } };
    return {
      state,
      hash: first.hash,
      board: await this.editions.board(state.setup.edition),
      size: EMPTY_LOG,
      chance: null,
      club: await this.loader.club(id),
    };
  }

  ofGame(caller: Caller, game: LoadedGame): Promise<Findings> {
    return this.workload.job(caller, () => this.ofStored(game, caller.signal));
  }

  private async ofStored({ state: { id, setup }, board }: LoadedGame, signal: AbortSignal): Promise<Findings> {
    const projections = await StoredProjections.read(this.repository, id);
    // From the table and not from the cache, since it is what is stored that is on trial.
    const edition = await this.editions.stored(setup.edition);
    const pages = this.store.pages(id, 0, projections.version);
    const evidence = {
      edition,
      receipt: (await unlessDamaged(this.receiptAt(id, projections.version))) ?? { version: projections.version },
      async *pages() {
        for await (const page of pages) {
          await projections.take(page);
          yield page;
        }
      },
    };
    const { findings } = await audit(evidence, await this.keys.trust(), { signal, now: this.clock.now() });
    // A game that was purged meanwhile is gone, not forged.
    if ((await this.store.version(id)) === null) throw gameNotFound();
    return { ...findings, projections: projections.conclude(board) };
  }

  /** The receipt that the service gave, or would have given, when the game was at this version. */
  private async receiptAt(game: string, version: number): Promise<Receipt> {
    const now = await this.loader.current(game);
    if (now.state.version <= version)
      return this.keys.receipt({ game, version, hash: now.hash, status: now.state.status });
    return this.exports.receiptAt(now, { at: version });
  }
}
