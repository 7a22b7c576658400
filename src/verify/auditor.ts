import type { Board } from '../domain/index.js';
import type { LoggedEvent } from '../log/logged-event.js';
import { failed, membersOf, unverifiable, type Check, type CheckName, type Finding, type Findings } from './check.js';
import { Books } from './checks/books.js';
import { CompleteLog } from './checks/complete-log.js';
import { EditionCheck } from './checks/edition.js';
import { HashChain } from './checks/hash-chain.js';
import { ReceiptCheck, type Trust } from './checks/receipt.js';
import { Refereeing } from './checks/refereeing.js';
import { Seed } from './checks/seed.js';
import { wellFormed } from './checks/well-formed.js';
import { Pacer } from '../json/pacer.js';

/** An export, or a stored game in the same parts. Nothing in it is trusted. */
export interface Evidence {
  edition: unknown;
  receipt: unknown;
  events(): Iterable<unknown> | AsyncIterable<unknown>;
}

export interface Audit {
  findings: Findings;
  /** The edition, if it is the game's. */
  board: Board | null;
  /** Whether this engine gives the very same events, even if the log names other rules. */
  reproduced: boolean;
}

const NO_TABLES = unverifiable(
  undefined,
  'An export holds no projections. Only the server that keeps the game can check them.',
  'En eksport rummer ingen projektioner. Kun den server, der har spillet, kan kontrollere dem.',
);

function unreadable(version: number): Finding {
  return failed(version, 'The event holds something that no log can.', 'Hændelsen rummer noget, som ingen log kan.');
}

/** Checks that see the same events, each until it is settled. */
class Panel<Event> {
  readonly findings: Partial<Findings> = {};
  private open: [CheckName, Check<Event>][];

  constructor(checks: Partial<Record<CheckName, Check<Event>>>) {
    this.open = Object.entries(checks) as [CheckName, Check<Event>][];
  }

  take(event: Event, version: number): void {
    for (const [name, check] of this.open) {
      try {
        this.settle(name, check.take(event, version));
      } catch {
        // Such as a lone surrogate, which has no canonical form.
        this.settle(name, unreadable(version));
      }
    }
  }

  /** Settles every check that is still open: with `instead` if that is given, else by its own conclusion. */
  async conclude(length: number, instead?: Finding): Promise<Partial<Findings>> {
    for (const [name, check] of this.open) {
      try {
        this.settle(name, instead ?? (await check.conclude(length)));
      } catch {
        this.settle(name, unreadable(length));
      }
    }
    return this.findings;
  }

  private settle(name: CheckName, finding: Finding | undefined): void {
    if (!finding) return;
    this.findings[name] = finding;
    this.open = this.open.filter(([other]) => other !== name);
  }
}

/** Runs every check that needs no database, in one pass over the log, and lets other work in as it goes. */
export async function audit(evidence: Evidence, trust: Trust, signal?: AbortSignal): Promise<Audit> {
  const receipt = membersOf(evidence.receipt);
  const edition = new EditionCheck(evidence.edition);
  const refereeing = new Refereeing(() => edition.board);
  const ofForm = new Panel<unknown>({
    'well-formed': wellFormed,
    'hash-chain': new HashChain(),
    'complete-log': new CompleteLog(receipt.version),
    edition,
    receipt: new ReceiptCheck(receipt, trust),
  });
  const ofMeaning = new Panel<LoggedEvent>({ books: new Books(), seed: new Seed(), refereeing });

  const pacer = new Pacer(signal);
  let length = 0;
  for await (const event of evidence.events()) {
    ofForm.take(event, ++length);
    if (!ofForm.findings['well-formed']) ofMeaning.take(event as LoggedEvent, length);
    await pacer.pause();
  }

  const stop = length === 0 ? 1 : ofForm.findings['well-formed']?.version;
  const unread =
    stop === undefined
      ? undefined
      : unverifiable(stop, 'The log cannot be read from here on.', 'Loggen kan ikke læses herfra.');
  const findings = {
    ...(await ofForm.conclude(length)),
    ...(await ofMeaning.conclude(length, unread)),
    projections: NO_TABLES,
  } as Findings;
  return { findings, board: edition.board, reproduced: !unread && refereeing.reproduced };
}
