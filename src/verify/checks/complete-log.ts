import { endsCommand } from '../../domain/index.js';
import { FINDINGS } from '../../wording/audit/findings.js';
import { failed, membersOf, PASSED, shown, type Check, type Finding } from './check.js';

/** The versions have no gap, every command is whole, and the log is as long as its receipt says. */
export class CompleteLog implements Check<unknown> {
  private inCommand = false;

  constructor(private readonly receipted: unknown) {}

  take(event: unknown, version: number): Finding | undefined {
    const { version: claimed, type } = membersOf(event);
    if (claimed !== version) {
      return failed(version, FINDINGS.misnumbered(version, shown(claimed)));
    }
    const ends = typeof type === 'string' && endsCommand({ type });
    const opens = type === 'command-accepted' || (ends && type !== 'command-completed');
    if (opens === this.inCommand || (type === 'game-created') !== (version === 1)) {
      return failed(version, FINDINGS.outOfPlace(shown(type)));
    }
    this.inCommand = !ends;
    return undefined;
  }

  conclude(length: number): Finding {
    if (length === 0) return failed(1, FINDINGS.emptyLog);
    if (this.inCommand) {
      return failed(length + 1, FINDINGS.stopsInCommand);
    }
    if (typeof this.receipted !== 'number' || this.receipted <= length) return PASSED;
    return failed(length + 1, FINDINGS.shorterThanReceipt(length, this.receipted));
  }
}
