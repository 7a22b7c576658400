import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { continueGame, needsNewSeed } from '../../domain/index.js';
import type { Board, GameState, Language, Sequel } from '../../domain/index.js';
import { HOUR } from '../../domain/model/time.js';
import { Editions } from '../editions/editions.js';
import { EventStore } from '../../event-store/event-store.js';
import { chain } from '../../log/hash-chain.js';
import type { StoredEvent } from '../../log/stored-event.js';
import type { Write } from '../../event-store/table.js';
import type { LoadedGame } from '../games/game-cache.js';
import { GameLoader } from '../games/game-loader.js';
import { asLogged } from '../../log/logged-event.js';
import { Opener, type OpenedGame, type Opening } from '../games/opener.js';
import { gameNotFound } from '../games/problems.js';
import { commitmentTo, newSeed } from '../../log/seeds.js';
import type { Mint } from '../games/tokens.js';
import type { Caller } from '../../http/caller.js';
import { Quotas } from '../limits/quotas.js';
import { Workload } from '../limits/workload.js';
import { Clock } from '../../database/clock.js';
import { problem, type Problem } from '../../http/problem.js';
import type { RequestKey } from '../../http/idempotency/request-key.js';
import { HistoryProjector } from '../../projections/project.js';
import { audit } from '../../verify/auditor.js';
import { reportOf, type AuditReport, type Findings } from '../../verify/check.js';
import { readExport } from '../../log/export-file.js';
import { MAX_COPIES } from '../../log/limits.js';
import { Pacer } from '../../json/pacer.js';
import type { Receipt } from '../../log/receipt.js';
import { SigningKeys } from '../audit/signing-keys.js';

const EVENTS_AT_ONCE = 200;
/** Time never runs backwards in a game, so one from the future would stand still, at the top of the game list. */
const MAX_HOURS_AHEAD = 1;

export interface CopiedSeat {
  seat: number;
  name: string;
  /** A bot gets none. */
  token?: string;
}

export interface CopiedGame extends OpenedGame {
  seats: CopiedSeat[];
}

export interface ImportedGame extends CopiedGame {
  audit: AuditReport;
}

function seatsOf({ players }: GameState, mint: Mint): CopiedSeat[] {
  return players.map((player) => ({
    seat: player.seat,
    name: player.name,
    token: player.bot ? undefined : mint.seatToken(player),
  }));
}

function failedAudit(findings: Findings, { checks }: AuditReport): Problem {
  const faults = checks.filter(({ status }) => status === 'failed');
  const list = (language: Language): string =>
    faults.map(({ name, version }) => `${name}, version ${version}: ${findings[name].detail?.[language]}`).join(' ');
  const detail = { en: `The log fails its audit. ${list('en')}`, da: `Loggen består ikke revisionen. ${list('da')}` };
  return problem('invalid-log', detail, { members: { checks } });
}

/** A log on its way to becoming a game of its own, with the ledger and snapshots that it needs. */
class Copy {
  private readonly events: StoredEvent[] = [];
  private readonly history: Write[] = [];
  private readonly projector = new HistoryProjector();
  private projected = 0;
  /** The size of the log as JSON. */
  bytes = 0;

  static async of(pages: AsyncIterable<StoredEvent[]> | Iterable<StoredEvent[]>, signal: AbortSignal): Promise<Copy> {
    const copy = new Copy();
    const pacer = new Pacer(signal);
    for await (const page of pages) {
      copy.events.push(...page);
      copy.bytes += Buffer.byteLength(JSON.stringify(page));
      if (copy.events.length - copy.projected >= EVENTS_AT_ONCE) copy.project();
      await pacer.pause();
    }
    copy.project();
    return copy;
  }

  get length(): number {
    return this.events.length;
  }

  get state(): GameState {
    return this.projector.state;
  }

  /** Appends the event that gives the log a new id, and a new seed if play goes on. */
  opening(source: string, board: Board, clock: Clock, signer?: Sequel['signer']): Opening {
    if (this.events.filter(({ type }) => type === 'game-forked' || type === 'game-imported').length >= MAX_COPIES) {
      throw problem('invalid-log', {
        en: `A log can be forked or imported at most ${MAX_COPIES} times in a row. Fork from an earlier version.`,
        da: `En log kan højst forgrenes eller importeres ${MAX_COPIES} gange i træk. Forgren fra en tidligere version.`,
      });
    }
    const before = { ...this.state, id: source };
    const hash = this.events.at(-1)?.hash ?? '';
    const seed = needsNewSeed(before) ? newSeed() : null;
    const sequel = {
      id: randomUUID(),
      at: clock.after(before.at),
      hash,
      seedCommitment: seed && commitmentTo(seed),
      signer,
    };
    this.events.push(...chain(hash, continueGame(before, sequel).events));
    this.project();
    return { state: this.state, board, seed, events: this.events, history: this.joinedHistory() };
  }

  private project(): void {
    this.history.push(...this.projector.take(asLogged(this.events.slice(this.projected))));
    this.projected = this.events.length;
  }

  /** One write for each table, so that rows share statements. */
  private joinedHistory(): Write[] {
    const tables = [...new Set(this.history.map(({ table }) => table))];
    return tables.map((table) => ({
      table,
      put: this.history.flatMap((write) => (write.table === table ? write.put : [])),
    }));
  }
}

/** Forks and imports: both copy a log and open it as a new game. */
@Injectable()
export class Copier {
  constructor(
    private readonly store: EventStore,
    private readonly loader: GameLoader,
    private readonly opener: Opener,
    private readonly editions: Editions,
    private readonly keys: SigningKeys,
    private readonly clock: Clock,
    private readonly workload: Workload,
    private readonly quotas: Quotas,
  ) {}

  fork(
    caller: Caller,
    parent: LoadedGame,
    at: number | undefined,
    language: Language,
    key: RequestKey | null,
  ): Promise<CopiedGame> {
    return this.inTurn(caller, () => this.copyGame(caller, parent, at, language, key));
  }

  import(caller: Caller, file: Buffer, language: Language, key: RequestKey | null): Promise<ImportedGame> {
    return this.inTurn(caller, () => this.copyExport(caller, file, language, key));
  }

  private inTurn<Copied>(caller: Caller, copy: () => Promise<Copied>): Promise<Copied> {
    this.quotas.checkRoomForGame(caller.address);
    return this.workload.job(caller, copy);
  }

  private async copyGame(
    { address, signal }: Caller,
    parent: LoadedGame,
    at: number | undefined,
    language: Language,
    key: RequestKey | null,
  ): Promise<CopiedGame> {
    const { id, version } = (await this.loader.asOf(parent, { at })).state;
    const copy = await Copy.of(this.store.pages(id, 0, version), signal);
    // Purged while it was being read.
    if (copy.length !== version) throw gameNotFound();
    const opening = copy.opening(id, parent.board, this.clock);
    const open = (): Promise<CopiedGame> =>
      this.opener.open({ ...opening, signal }, language, key, (mint) => ({ seats: seatsOf(opening.state, mint) }));
    return this.quotas.openGame(address, open, copy.bytes);
  }

  private async copyExport(
    { address, signal }: Caller,
    file: Buffer,
    language: Language,
    key: RequestKey | null,
  ): Promise<ImportedGame> {
    const evidence = await readExport(file, signal);
    const { findings, board, reproduced } = await audit(evidence, await this.keys.trust(), signal);
    const report = reportOf(findings, language);
    if (!report.ok || !board) throw failedAudit(findings, report);
    const keyKnown = findings.receipt.status === 'passed';
    if (!reproduced && !keyKnown) {
      const detail = {
        en: 'The game was played by other rules, which give other events than ours, and its key is unknown here. Nothing vouches that it can be played on.',
        da: 'Spillet fulgte andre regler, som giver andre hændelser end vores, og dets nøgle er ukendt her. Intet står inde for, at det kan spilles videre.',
      };
      throw problem('invalid-log', detail, { members: { checks: report.checks } });
    }

    // Parsed a second time, so that only a log that has passed is ever held whole.
    const copy = await Copy.of(singly(evidence.events() as Iterable<StoredEvent>), signal);
    const { id, at, setup } = copy.state;
    if (Date.parse(at) > this.clock.now() + MAX_HOURS_AHEAD * HOUR) {
      throw problem('invalid-log', {
        en: `The log ends at ${at}, more than ${MAX_HOURS_AHEAD} hour ahead of this server's clock.`,
        da: `Loggen slutter ${at}, mere end ${MAX_HOURS_AHEAD} time foran denne servers ur.`,
      });
    }
    const opening = copy.opening(id, board, this.clock, { keyId: (evidence.receipt as Receipt).keyId, keyKnown });
    const open = async (): Promise<ImportedGame> => {
      await this.editions.add(board.edition, setup.edition);
      return this.opener.open({ ...opening, signal }, language, key, (mint) => ({
        seats: seatsOf(opening.state, mint),
        audit: report,
      }));
    };
    return this.quotas.openGame(address, open, copy.bytes + Buffer.byteLength(JSON.stringify(board.edition)));
  }
}

function* singly(events: Iterable<StoredEvent>): Generator<StoredEvent[]> {
  for (const event of events) yield [event];
}
