import { Board } from '../../domain/index.js';
import { readLoggedEdition, type EditionReading } from '../../log/edition/read-edition.js';
import { FINDINGS } from '../../wording/audit/findings.js';
import { failed, membersOf, PASSED, shown, unverifiable, type Check, type Finding } from './check.js';

/** The edition is a valid one, and the one whose hash the first event holds. */
export class EditionCheck implements Check<unknown> {
  /** Set once the edition has passed. */
  board: Board | null = null;
  private readonly reading: EditionReading;

  constructor(edition: unknown) {
    this.reading = readLoggedEdition(edition);
  }

  take(first: unknown): Finding {
    if ('faults' in this.reading) {
      const { path, code = '' } = this.reading.faults[0] ?? {};
      return failed(1, FINDINGS.invalidEdition(code, shown(path)));
    }
    const { edition, hash } = this.reading;
    const bound = membersOf(membersOf(first).data).edition;
    if (bound !== hash) {
      return failed(1, FINDINGS.otherEdition(hash, shown(bound)));
    }
    this.board = new Board(edition);
    return PASSED;
  }

  conclude(): Finding {
    return unverifiable(1, FINDINGS.noEdition);
  }
}
