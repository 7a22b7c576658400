import type { Language, RefusalCode, Text } from '../domain/index.js';

export type EngineErrorCode =
  | 'invalid-option'
  | 'invalid-edition'
  | 'invalid-log'
  | 'invalid-position'
  | 'invalid-command'
  | 'no-log'
  | RefusalCode;

/** Bad input, or a command that the rules refuse. The latter has the code that the HTTP API gives it. */
export class EngineError extends Error {
  override readonly name = 'EngineError';

  constructor(
    readonly code: EngineErrorCode,
    message: string,
  ) {
    super(message);
  }
}

export type Refuse = (text: Text) => never;

export function refuser(code: EngineErrorCode, language: Language): Refuse {
  return (text) => {
    throw new EngineError(code, text[language]);
  };
}
