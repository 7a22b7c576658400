import { hashEvent } from '../../event-store/hash-chain.js';
import type { StoredEvent } from '../../event-store/stored-event.js';
import { failed, membersOf, PASSED, type Check, type Finding } from '../check.js';

export class HashChain implements Check<unknown> {
  private previous = '';

  take(event: unknown, version: number): Finding | undefined {
    const stored = membersOf(event) as unknown as StoredEvent;
    this.previous = hashEvent(this.previous, stored);
    if (stored.hash === this.previous) return undefined;
    return failed(
      version,
      'The hash does not follow from this event and the one before it.',
      'Hashen følger ikke af denne hændelse og den foregående.',
    );
  }

  conclude(): Finding {
    return PASSED;
  }
}
