import { Injectable } from '@nestjs/common';
import { ClockService } from '../../database/clock.service.js';
import { isStricter, type Board, type GameState, type Language } from '../../domain/index.js';
import { HOUR } from '../../domain/model/time.js';
import { EventStore } from '../../event-store/event-store.js';
import type { Caller } from '../../http/caller.js';
import type { RequestKey } from '../../http/idempotency/request-key.js';
import { invalidField, problem, type Problem } from '../../http/problem.js';
import { readEdition } from '../../log/edition/read-edition.js';
import { readUpload } from '../../log/export-file.js';
import { MAX_COPIES } from '../../log/limits.js';
import { asLogged } from '../../log/logged-event.js';
import type { Receipt } from '../../log/receipt.js';
import type { StoredEvent } from '../../log/stored-event.js';
import { audit } from '../../verify/auditor.js';
import type { Findings } from '../../verify/checks/check.js';
import { reportOf, withVerdict, type AuditReport } from '../../verify/report.js';
import { FINDINGS } from '../../wording/audit/findings.js';
import { FIELD_TEXTS } from '../../wording/service/fields.js';
import { GAME_TEXTS } from '../../wording/service/games.js';
import { SigningKeyService } from '../audit/signing-key.service.js';
import { gameNotFound } from '../auth/problems.js';
import { TokenIssuer } from '../auth/token-issuer.js';
import { EditionsRepository } from '../editions/editions.repository.js';
import type { LoadedGame } from '../games/game-cache.js';
import { GameCreationService, type OpenedGame } from '../games/game-creation.service.js';
import { GameLoaderService } from '../games/game-loader.service.js';
import { checkNewName } from '../games/names.js';
import { bytesOfEdition, bytesOnDisk } from '../limits/disk-bytes.js';
import { QuotaService } from '../limits/quota.service.js';
import { WorkloadService } from '../limits/workload.service.js';
import { Copy } from './copy.js';
import type { NewForkDto } from './dto/new-fork.dto.js';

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

function seatsOf({ players }: GameState, issuer: TokenIssuer): CopiedSeat[] {
  return players.map((player) => ({
    seat: player.seat,
    name: player.name,
    token: player.bot ? undefined : issuer.token('seat', player),
  }));
}

function failedAudit(findings: Findings, { checks }: AuditReport): Problem {
  const faults = checks.filter(({ status }) => status === 'failed');
  const list = (language: Language): string =>
    faults.map(({ name, version }) => `${name}, version ${version}: ${findings[name].detail?.[language]}`).join(' ');
  return problem('invalid-log', GAME_TEXTS.failedAudit(list), { members: { checks } });
}

/** New games can be made on an imported edition, so one from another server must pass as an upload does. */
function checkAsUpload({ edition }: Board, { checks }: AuditReport): void {
  const reading = readEdition(edition);
  const [fault] = 'faults' in reading ? reading.faults : [];
  if (fault) throw problem('invalid-log', FINDINGS.invalidEdition(fault.code, fault.path), { members: { checks } });
}

/** Forks and imports: both copy a log and open it as a new game. */
@Injectable()
export class CopiesService {
  constructor(
    private readonly store: EventStore,
    private readonly loader: GameLoaderService,
    private readonly creation: GameCreationService,
    private readonly editions: EditionsRepository,
    private readonly keys: SigningKeyService,
    private readonly clock: ClockService,
    private readonly workload: WorkloadService,
    private readonly quotas: QuotaService,
  ) {}

  fork(caller: Caller, parent: LoadedGame, fork: NewForkDto, key: RequestKey | null): Promise<CopiedGame> {
    const { access } = parent.state.setup;
    if (fork.name) checkNewName(fork.name);
    if (fork.access && isStricter(access, fork.access)) throw invalidField('access', FIELD_TEXTS.noLooser(access));
    return this.inTurn(caller, key, () => this.copyGame(caller, parent, fork, key));
  }

  async import(caller: Caller, file: Buffer, key: RequestKey | null, paused = false): Promise<ImportedGame> {
    const imported = await this.inTurn(caller, key, () => this.copyExport(caller, file, key, paused));
    return { ...imported, audit: withVerdict(imported.audit, imported.game.chance === 'table') };
  }

  private inTurn<Copied extends OpenedGame>(
    caller: Caller,
    key: RequestKey | null,
    copy: () => Promise<Copied>,
  ): Promise<Copied> {
    return this.creation.once(caller, key, async () => {
      await this.quotas.checkRoomForGame(caller);
      return this.workload.job(caller, copy);
    });
  }

  private async copyGame(
    caller: Caller,
    parent: LoadedGame,
    fork: NewForkDto,
    key: RequestKey | null,
  ): Promise<CopiedGame> {
    const { signal } = caller;
    const { id, version } = (await this.loader.asOf(parent, { at: fork.at })).state;
    // An earlier moment may lie in the log of a game that was more open than the parent is.
    const { name, access = parent.state.setup.access, paused } = fork;
    const fromUnknownKey = await this.isDoubtedAfter(parent.state, version);
    const copy = await Copy.of(this.store.pages(id, 0, version), signal);
    // Purged while it was being read.
    if (copy.length !== version) throw gameNotFound();
    const opening = copy.opening(id, parent.board, this.clock, { name, access, paused, fromUnknownKey });
    const open = (): Promise<CopiedGame> =>
      this.creation.open({ ...opening, signal }, caller, key, (issuer) => ({ seats: seatsOf(opening.state, issuer) }));
    return this.quotas.openGame(caller, open, bytesOnDisk(opening.size.bytes, opening.writes));
  }

  /** An import vouches for all that lies before it. A fork from there leaves that event out, but must keep its doubt. */
  private async isDoubtedAfter({ id, origin }: GameState, version: number): Promise<boolean> {
    if (!origin) return false;
    const range = { after: version, limit: MAX_COPIES, types: ['game-forked', 'game-imported'] };
    return asLogged(await this.store.read(id, range)).some(
      ({ type, data }) =>
        (type === 'game-imported' && !data.keyKnown) || (type === 'game-forked' && data.fromUnknownKey),
    );
  }

  private async copyExport(
    caller: Caller,
    file: Buffer,
    key: RequestKey | null,
    paused: boolean,
  ): Promise<ImportedGame> {
    const { signal, language } = caller;
    const evidence = await readUpload(file, signal);
    const trust = await this.keys.trust();
    // An import may bring times along that are ahead of ours, within the limit below.
    const { findings, board } = await audit(evidence, trust, { signal, now: Infinity });
    const report = reportOf(findings, language);
    if (!report.ok || !board) throw failedAudit(findings, report);
    const keyKnown = trust.publicKeys.includes((evidence.receipt as Receipt).publicKey);
    if (!keyKnown) checkAsUpload(board, report);

    // Parsed a second time, so that only a log that has passed is ever held whole.
    const copy = await Copy.of(evidence.pages() as AsyncIterable<Iterable<StoredEvent>>, signal);
    const { id, at, setup, ending } = copy.state;
    if (Date.parse(at) > this.clock.now() + MAX_HOURS_AHEAD * HOUR) {
      throw problem('invalid-log', GAME_TEXTS.fromTheFuture(at, MAX_HOURS_AHEAD));
    }
    const opening = copy.opening(id, board, this.clock, {
      signer: { keyId: (evidence.receipt as Receipt).keyId, keyKnown },
      paused: paused && !ending,
    });
    const open = async (): Promise<ImportedGame> => {
      await this.editions.add(board.edition, setup.edition);
      return this.creation.open({ ...opening, signal }, caller, key, (issuer) => ({
        seats: seatsOf(opening.state, issuer),
        audit: report,
      }));
    };
    const editionBytes = (await this.editions.has(setup.edition)) ? 0 : bytesOfEdition(board.edition);
    return this.quotas.openGame(caller, open, bytesOnDisk(opening.size.bytes, opening.writes) + editionBytes);
  }
}
