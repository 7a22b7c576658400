import type { Language, Text } from '../../domain/index.js';

const TERMINAL_EVERY_MS = 100;
const FILE_EVERY_MS = 5000;
const ERASE_LINE = '\r\u001b[K';

/** On standard error: one line that changes in a terminal, and elsewhere a line now and then. */
export class Progress {
  private shownAt = -Infinity;

  constructor(private readonly language: Language) {}

  show(text: Text): void {
    const { isTTY } = process.stderr;
    if (performance.now() - this.shownAt < (isTTY ? TERMINAL_EVERY_MS : FILE_EVERY_MS)) return;
    this.shownAt = performance.now();
    if (isTTY) process.stderr.write(ERASE_LINE + text[this.language]);
    else console.error(text[this.language]);
  }

  /** A line that stays. */
  say(text: Text): void {
    this.clear();
    console.error(text[this.language]);
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write(ERASE_LINE);
  }
}
