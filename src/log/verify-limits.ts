import { constants } from 'node:buffer';
import type { ExportLimits } from './limits.js';

/** For `finans verify`. Release 0.2.0 stored any event that fitted in a string, and any number of them. */
export const VERIFY_LIMITS: ExportLimits = {
  bytes: 64 * 1024 ** 3,
  partBytes: constants.MAX_STRING_LENGTH,
  spacedPartBytes: constants.MAX_STRING_LENGTH,
  commandEvents: Infinity,
  commandBytes: Infinity,
  events: Infinity,
};
