/** Its message names the cause, and is fit to show after a sentence that names the file or the body. */
export class JsonFileError extends Error {}

const UTF8 = new TextDecoder('utf-8', { fatal: true });

/** JSON starts with an ASCII character, so zero bytes give UTF-16 away even without a byte order mark. */
function encodingOf([first, second, third, fourth]: Uint8Array): string {
  if ((first === 0 && second === 0) || (third === 0 && fourth === 0)) {
    throw new JsonFileError('It is UTF-32 or not text. Save it as UTF-8.');
  }
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

function decode(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return (encoding === 'utf-8' ? UTF8 : new TextDecoder(encoding, { fatal: true })).decode(bytes);
  } catch {
    throw new JsonFileError(`It is not valid ${encoding.toUpperCase()}. Save it as UTF-8.`);
  }
}

/** The parser's complaint, with its position as an editor shows it. */
function complaint({ message }: SyntaxError, text: string): string {
  const plain = message.replace(/\p{Cc}+/gu, ' ').toWellFormed();
  return plain.replace(/(?: in JSON)? at position (\d+).*/, (_match, position: string) => {
    const lines = text.slice(0, Number(position)).split(/\r\n?|\n/);
    return ` at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
  });
}

/** Reads JSON as editors save it: UTF-8 or UTF-16, with or without a byte order mark, with any line ends. */
export function parseJsonFile(bytes: Uint8Array): unknown {
  const text = decode(bytes);
  if (text.trim() === '') throw new JsonFileError('It is empty.');
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new JsonFileError(`It is not valid JSON: ${complaint(error as SyntaxError, text)}.`);
  }
}
