import { inNfc } from '../../json/nfc.js';
import { canonicalEvent, hashEvent, linkTo } from '../../log/hash-chain.js';
import { bytesWithHash } from '../../log/size.js';
import type { StoredEvent } from '../../log/stored-event.js';
import { FINDINGS } from '../../wording/audit/findings.js';
import { failed, membersOf, PASSED, type Check, type Finding } from './check.js';

export class HashChain implements Check<unknown> {
  /** The log's bytes so far, which the canonical forms give for little more work. */
  bytes = 0;
  private previous = '';

  take(event: unknown, version: number): Finding | undefined {
    const stored = membersOf(event) as unknown as StoredEvent;
    const before = this.previous;
    const canonical = canonicalEvent(stored);
    this.bytes += bytesWithHash(canonical);
    this.previous = linkTo(before, canonical);
    if (stored.hash === this.previous) return undefined;
    if (stored.hash === hashEvent(before, JSON.parse(inNfc(JSON.stringify(stored))) as StoredEvent)) {
      return failed(version, FINDINGS.decomposed);
    }
    return failed(version, FINDINGS.brokenChain);
  }

  conclude(): Finding {
    return PASSED;
  }
}
