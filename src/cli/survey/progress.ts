import type { Language, Text } from '../../domain/index.js';

const TERMINAL_EVERY_MS = 100;
const FILE_EVERY_MS = 5000;
const ERASE_LINE = '\r\u001b[K';

/** On standard error: one line that changes in a terminal, and elsewhere a line now and then. */
export class Progress {
  private shownAt = -Infinity;
  private unshown?: Text;

  constructor(private readonly language: Language) {}

  show(text: Text): void {
    const { isTTY } = process.stderr;
    this.unshown = text;
    if (performance.now() - this.shownAt < (isTTY ? TERMINAL_EVERY_MS : FILE_EVERY_MS)) return;
    [this.shownAt, this.unshown] = [performance.now(), undefined];
    if (isTTY) process.stderr.write(ERASE_LINE + text[this.language]);
    else console.error(text[this.language]);
  }

  /** A line that stays. */
  say(text: Text): void {
    this.clear();
    console.error(text[this.language]);
  }

  /** In a file the last count is written, or the run would seem to have stopped short. */
  clear(): void {
    if (process.stderr.isTTY) process.stderr.write(ERASE_LINE);
    else if (this.unshown) console.error(this.unshown[this.language]);
    this.unshown = undefined;
  }
}
