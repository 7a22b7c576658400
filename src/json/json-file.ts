import { textOf, UnreadableFile } from './text.js';

/** The parser's complaint, with its position as an editor shows it. */
function complaint({ message }: SyntaxError, text: string): string {
  const plain = message
    .replace(/\p{Cc}+/gu, ' ')
    .replace(/(\d{20})\d+/g, '$1…')
    .toWellFormed();
  return plain.replace(/(?: in JSON)? at position (\d+).*/, (_match, position: string) => {
    const lines = text.slice(0, Number(position)).split(/\r\n?|\n/);
    return ` at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
  });
}

export function parseJson(text: string, parse: (text: string) => unknown = JSON.parse): unknown {
  if (text.trim() === '') throw new UnreadableFile('It is empty.');
  try {
    return parse(text);
  } catch (error) {
    if (error instanceof UnreadableFile) throw error;
    throw new UnreadableFile(`It is not valid JSON: ${complaint(error as SyntaxError, text)}.`);
  }
}

/** Reads JSON as editors save it. */
export function parseJsonFile(bytes: Uint8Array): unknown {
  return parseJson(textOf(bytes));
}
