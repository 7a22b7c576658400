import { Board, type Language } from '../domain/index.js';
import { faultLine, reportFaults } from '../log/edition/fault-report.js';
import type { EditionReading } from '../log/edition/read-edition.js';
import { ENGINE_TEXTS } from '../wording/engine.js';
import { refuser } from './engine-error.js';

/** Refuses a faulty edition with a line for each fault. */
export function boardOf(
  draft: unknown,
  read: (draft: unknown) => EditionReading,
  language: Language,
): { board: Board; hash: string } {
  const reading = read(draft);
  if ('edition' in reading) return { board: new Board(reading.edition), hash: reading.hash };
  const faults = reportFaults(reading.faults, draft, language).map(faultLine).join('\n');
  return refuser('invalid-edition', language)(ENGINE_TEXTS.badEdition(faults));
}
