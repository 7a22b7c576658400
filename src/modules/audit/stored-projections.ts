import type { Board } from '../../domain/index.js';
import type { Write } from '../../event-store/table.js';
import { asLogged } from '../../log/logged-event.js';
import type { StoredEvent } from '../../log/stored-event.js';
import { HistoryProjector, PROJECTIONS } from '../../projections/project.js';
import { upcastSnapshot } from '../../projections/snapshots.js';
import { failed, PASSED, shown, type Fields, type Finding } from '../../verify/checks/check.js';
import { difference } from '../../verify/checks/difference.js';
import { FINDINGS } from '../../wording/audit/findings.js';
import { AuditRepository, type Versioned } from './audit.repository.js';

function differs(table: string, version: number, expected: unknown, stored: unknown): Finding | undefined {
  const found = difference(expected, stored);
  if (!found) return undefined;
  return failed(version, FINDINGS.otherRow(table, shown(found.path), shown(found.expected), shown(found.found)));
}

function firstDiffering({ table, put }: Write, stored: Versioned[], mayBeMissing: boolean): Finding | undefined {
  const byVersion = (rows: Versioned[]): Map<number, Versioned> => new Map(rows.map((row) => [row.version, row]));
  const [expected, found] = [byVersion(put as Versioned[]), byVersion(stored)];
  const versions = new Set([...found.keys(), ...(mayBeMissing ? [] : expected.keys())]);
  for (const version of [...versions].sort((a, b) => a - b)) {
    const finding = differs(table.name, version, expected.get(version), found.get(version));
    if (finding) return finding;
  }
  return undefined;
}

/** The check `projections`: a game's derived tables against the fold of its log. */
export class StoredProjections {
  private readonly history = new HistoryProjector();
  private compared = 0;
  private fault: Finding | undefined;

  private constructor(
    private readonly repository: AuditRepository,
    private readonly game: string,
    /** The log is to be audited up to here. */
    readonly version: number,
    private readonly tables: Fields[][],
    private readonly stray: number | null,
  ) {}

  /**
   * The tables that play changes are read in one snapshot with the version, so play can go on meanwhile.
   * The ledger and the snapshots only grow, and are read later, page by page.
   */
  static async read(repository: AuditRepository, game: string): Promise<StoredProjections> {
    const { version, tables, stray } = await repository.present(game);
    return new StoredProjections(repository, game, version, tables, stray);
  }

  async take(page: StoredEvent[]): Promise<void> {
    const folded = this.fault ? undefined : this.fold(page);
    if (!folded) return;
    const { ledger, snapshots, upTo } = folded;
    const stored = await this.repository.history(this.game, this.compared, upTo);
    const faults = [
      firstDiffering(ledger, stored.ledger, false),
      firstDiffering(snapshots, stored.snapshots.map(upcastSnapshot), true),
    ];
    [this.fault] = faults.sort((a, b) => (a?.version ?? 0) - (b?.version ?? 0));
    this.compared = upTo;
  }

  conclude(board: Board): Finding {
    if (this.fault) return this.fault;
    for (const [place, { table, rows }] of PROJECTIONS.entries()) {
      const byKey = (list: Fields[] = []): Fields =>
        Object.fromEntries(list.map((row) => [table.key.map((field) => row[field]).join() || 'row', row]));
      const expected = this.guarded(() => rows({ state: this.history.state, board }));
      const finding = this.fault ?? differs(table.name, this.version, byKey(expected), byKey(this.tables[place]));
      if (finding) return finding;
    }
    if (this.stray === null) return PASSED;
    return failed(Math.max(this.stray, 1), FINDINGS.strayRow(this.stray));
  }

  private fold(page: StoredEvent[]): { ledger: Write; snapshots: Write; upTo: number } | undefined {
    return this.guarded(() => {
      const [ledger, snapshots] = this.history.take(asLogged(page));
      return { ledger, snapshots, upTo: this.history.state.version };
    });
  }

  private guarded<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch {
      this.fault = failed(this.compared + 1, FINDINGS.unfoldable);
      return undefined;
    }
  }
}
