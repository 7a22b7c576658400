import { endsCommand } from '../../domain/index.js';
import { failed, membersOf, PASSED, shown, type Check, type Finding } from '../check.js';

/** The versions have no gap, every command is whole, and the log is as long as its receipt says. */
export class CompleteLog implements Check<unknown> {
  private inCommand = false;

  constructor(private readonly receipted: unknown) {}

  take(event: unknown, version: number): Finding | undefined {
    const { version: claimed, type } = membersOf(event);
    if (claimed !== version) {
      return failed(
        version,
        `Version ${version} should come here, but ${shown(claimed)} does.`,
        `Her skulle version ${version} komme, men der står ${shown(claimed)}.`,
      );
    }
    const ends = typeof type === 'string' && endsCommand({ type });
    const opens = type === 'command-accepted' || (ends && type !== 'command-completed');
    if (opens === this.inCommand || (type === 'game-created') !== (version === 1)) {
      return failed(
        version,
        `An event of type ${shown(type)} cannot come here: a log is game-created and then whole commands.`,
        `En hændelse af typen ${shown(type)} kan ikke stå her: en log er game-created og derefter hele kommandoer.`,
      );
    }
    this.inCommand = !ends;
    return undefined;
  }

  conclude(length: number): Finding {
    if (length === 0) return failed(1, 'The log is empty.', 'Loggen er tom.');
    if (this.inCommand) {
      return failed(length + 1, 'The log stops in the middle of a command.', 'Loggen stopper midt i en kommando.');
    }
    if (typeof this.receipted !== 'number' || this.receipted <= length) return PASSED;
    return failed(
      length + 1,
      `The log stops at version ${length}, but its receipt is for version ${this.receipted}.`,
      `Loggen stopper ved version ${length}, men kvitteringen gælder version ${this.receipted}.`,
    );
  }
}
