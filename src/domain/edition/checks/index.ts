import type { Edition } from '../edition.js';
import { checkEffects } from './effects.js';
import type { Fault } from './fault.js';
import { checkMoneyPumps } from './money-pumps.js';
import { checkBoard, checkIds, checkPapers } from './references.js';

/** The faults that a schema cannot see. A list may have holes where an entry was unreadable: the checks skip them. */
export function checkEdition(edition: Edition): Fault[] {
  return [checkBoard, checkIds, checkPapers, checkEffects, checkMoneyPumps].flatMap((check) => check(edition));
}
