import { hashEvent } from '../../log/hash-chain.js';
import type { StoredEvent } from '../../log/stored-event.js';
import { failed, membersOf, PASSED, type Check, type Finding } from '../check.js';

export class HashChain implements Check<unknown> {
  private previous = '';

  take(event: unknown, version: number): Finding | undefined {
    const stored = membersOf(event) as unknown as StoredEvent;
    const before = this.previous;
    this.previous = hashEvent(before, stored);
    if (stored.hash === this.previous) return undefined;
    if (stored.hash === hashEvent(before, JSON.parse(JSON.stringify(stored).normalize('NFC')) as StoredEvent)) {
      return failed(
        version,
        'Letters such as å have been split into two characters since the event was hashed. Save the file in Unicode NFC.',
        'Bogstaver som å er delt i to tegn, efter at hændelsen blev hashet. Gem filen i Unicode NFC.',
      );
    }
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
