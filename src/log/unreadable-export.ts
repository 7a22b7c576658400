import type { Language, Text } from '../domain/index.js';
import { EXPORT_TEXTS } from '../wording/audit/export.js';

/** A file that is no export, or is past a limit, so that no check can be run on it. */
export class UnreadableExport extends Error {
  constructor(
    readonly code: 'malformed-json' | 'nested-too-deeply' | 'invalid-log' | 'validation-failed',
    readonly detail: Text,
    /** With `validation-failed`: the subject of `detail`, where `body` is the whole file. */
    readonly field?: 'body' | 'format',
  ) {
    super(detail.en);
  }

  /** The detail with its subject, for one who has a file and sent no request. */
  sentence(language: Language): string {
    const subject = this.field === 'body' ? EXPORT_TEXTS.theFile[language] : this.field;
    return `${subject ? `${subject} ` : ''}${this.detail[language]}`;
  }
}
