import type { Cause, Fault, FaultCode } from '../../domain/edition/checks/fault.js';
import { inNfc } from '../../json/nfc.js';
import { pathOf } from '../../json/path.js';
import { Slip } from '../../json/typed-json.js';
import { MAX_FAULTS } from './fault-limit.js';

/** Well past the deepest valid edition, so that the limit on effects gives the clearer fault. */
const MAX_JSON_DEPTH = 28;

/** A copy of bounded depth, with its strings in NFC, and the faults in how it was written. */
export function tidied(content: Record<string, unknown>): { document: Record<string, unknown>; faults: Fault[] } {
  const faults: Fault[] = [];
  const keys: (string | number)[] = [];

  function report(code: FaultCode, cause: Cause): void {
    if (faults.length <= MAX_FAULTS) faults.push({ path: pathOf(keys), code, cause });
  }

  function copyAt(value: unknown, key: string | number): unknown {
    keys.push(key);
    const result = copy(value);
    keys.pop();
    return result;
  }

  function copy(value: unknown): unknown {
    if (typeof value === 'string') {
      if (!value.isWellFormed() || value.includes('\0')) report('bad-text', { is: 'bad-character' });
      return inNfc(value);
    }
    if (typeof value !== 'object' || value === null) return value;
    if (value instanceof Slip) {
      report(value.cause.is === 'repeated-key' ? 'repeated-key' : 'bad-value', value.cause);
      return copy(value.likely);
    }
    if (keys.length >= MAX_JSON_DEPTH) {
      report('past-limit', { is: 'deep-json', most: MAX_JSON_DEPTH });
      return null;
    }
    if (Array.isArray(value)) return value.map(copyAt);
    // Spreading makes `__proto__` an ordinary property, which an assignment then changes like any other.
    const members: Record<string, unknown> = { ...value };
    for (const key of Object.keys(members)) {
      if (members[key] === undefined) delete members[key];
      else members[key] = copyAt(members[key], key);
    }
    return members;
  }

  return { document: copy(content) as Record<string, unknown>, faults };
}
