import { StartupError } from '../config/startup-error.js';
import { adviceOn, causeWithAdvice } from '../database/advice.js';
import { isDatabaseAway } from '../database/errors.js';

/** What the operator can mend gets one line and status 1. Anything else is a bug, and is thrown on with its stack. */
export function exitWithCause(error: unknown): void {
  if (!(error instanceof StartupError) && !isDatabaseAway(error) && adviceOn(error) === undefined) throw error;
  console.error(`finans: ${causeWithAdvice(error)}`);
  process.exitCode = 1;
}
