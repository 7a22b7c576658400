import type { Board, GameState } from '../domain/index.js';
import { Pacer } from '../json/pacer.js';
import type { Evidence } from '../log/export-file.js';
import type { LoggedEvent } from '../log/logged-event.js';
import { FINDINGS } from '../wording/audit/findings.js';
import { Books } from './checks/books.js';
import {
  failed,
  inapplicable,
  membersOf,
  unverifiable,
  type Check,
  type CheckName,
  type Finding,
  type Findings,
} from './checks/check.js';
import { CompleteLog } from './checks/complete-log.js';
import { Dates } from './checks/dates.js';
import { EditionCheck } from './checks/edition.js';
import { HashChain } from './checks/hash-chain.js';
import { ReceiptCheck, type Trust } from './checks/receipt.js';
import { Refereeing, unknownRules } from './checks/refereeing.js';
import { Seed } from './checks/seed.js';
import { wellFormed } from './checks/well-formed.js';
import { NoteTaker, type NoteKind } from './notes.js';
import { Witness } from './witness.js';

export interface Audit {
  findings: Findings;
  /** The edition, if it is the game's. */
  board: Board | null;
  /** The game at the end of the log, if it was refereed again without fault. */
  state: GameState | null;
  notes: NoteKind[];
}

export interface AuditOptions {
  signal?: AbortSignal;
  /** The time of the audit, in milliseconds. */
  now?: number;
  /** Sees each event before the checks do. */
  onEvent?: (event: unknown) => void;
}

/** Checks that see the same events, each until it is settled. */
class Panel<Event> {
  readonly findings: Partial<Findings> = {};
  private open: { name: CheckName; check: Check<Event> }[];

  constructor(
    checks: Partial<Record<CheckName, Check<Event>>>,
    private readonly witness?: Witness,
  ) {
    this.open = Object.entries(checks).map(([name, check]) => ({ name: name as CheckName, check }));
  }

  take(event: Event, version: number): void {
    for (const { name, check } of this.open) {
      try {
        this.settle(name, check.take(event, version));
      } catch {
        // Such as a lone surrogate, which has no canonical form.
        this.settle(name, failed(version, FINDINGS.impossibleValue));
      }
    }
  }

  /** Settles every check that is still open: with `instead` if that is given, else by its own conclusion. */
  async conclude(length: number, instead?: Finding): Promise<Partial<Findings>> {
    for (const { name, check } of this.open) {
      try {
        this.settle(name, instead ?? (await check.conclude(length)));
      } catch {
        this.settle(name, failed(length, FINDINGS.impossibleValue));
      }
    }
    return this.findings;
  }

  settle(name: CheckName, finding: Finding | undefined): void {
    if (!finding) return;
    this.findings[name] = this.witness?.explain(finding) ?? finding;
    this.open = this.open.filter((other) => other.name !== name);
  }
}

/** Runs every check that needs no database, in one pass over the log, and lets other work in as it goes. */
export async function audit(
  evidence: Evidence,
  trust: Trust,
  { signal, now = Date.now(), onEvent }: AuditOptions = {},
): Promise<Audit> {
  const receipt = membersOf(evidence.receipt);
  const edition = new EditionCheck(evidence.edition);
  const hashChain = new HashChain();
  const refereeing = new Refereeing(() => edition.board, new Dates(now), hashChain);
  const notes = new NoteTaker();
  const witness = new Witness(
    () => edition.board,
    () => refereeing.current,
  );
  // In this order, so that the referee has the edition, and the witness has the referee's command.
  const ofForm = new Panel<unknown>({ 'well-formed': wellFormed, edition }, witness);
  const ofMeaning = new Panel<LoggedEvent>({ refereeing, books: new Books(), seed: new Seed() }, witness);
  const ofOrder = new Panel<unknown>(
    { 'hash-chain': hashChain, 'complete-log': new CompleteLog(receipt.version) },
    witness,
  );
  const ofReceipt = new Panel<unknown>({ receipt: new ReceiptCheck(receipt, trust) });

  const pacer = new Pacer(signal);
  let length = 0;
  function take(event: unknown): void {
    onEvent?.(event);
    ofForm.take(event, ++length);
    if (length === 1) ofMeaning.settle('refereeing', unknownRules(event));
    if (!ofForm.findings['well-formed']) {
      witness.take(event as LoggedEvent, length);
      ofMeaning.take(event as LoggedEvent, length);
      notes.take(event as LoggedEvent);
    }
    ofOrder.take(event, length);
    ofReceipt.take(event, length);
  }
  for await (const page of evidence.pages()) {
    for (const event of page) {
      take(event);
      if (pacer.isDue) await pacer.pause();
    }
  }

  const stop = length === 0 ? 1 : ofForm.findings['well-formed']?.version;
  const unread = stop === undefined ? undefined : unverifiable(stop, FINDINGS.unreadFromHere);
  const findings = {
    ...(await ofForm.conclude(length)),
    ...(await ofMeaning.conclude(length, unread)),
    ...(await ofOrder.conclude(length)),
    ...(await ofReceipt.conclude(length)),
    projections: inapplicable(FINDINGS.noTables),
  } as Findings;
  const state = findings.refereeing.status === 'passed' ? refereeing.state : null;
  return { findings, board: edition.board, state, notes: state ? notes.kinds(state) : [] };
}
