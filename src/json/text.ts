import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/** Its message names the cause, and is fit to show after a sentence that names the file or the body. */
export class UnreadableFile extends Error {}

/** What we read begins in ASCII, so where there is no byte order mark a zero byte gives UTF-16 away (RFC 4627). */
function encodingOf(bytes: Uint8Array): string {
  const [first, second, third, fourth] = bytes;
  if ((first === 0 && second === 0) || (third === 0 && fourth === 0)) {
    throw new UnreadableFile('It is UTF-32 or not text. Save it as UTF-8.');
  }
  return getBOMEncoding(bytes) ?? (first === 0 ? 'utf-16be' : second === 0 ? 'utf-16le' : 'utf-8');
}

function decoderOf(encoding: string): (bytes: Uint8Array, stream?: boolean) => string {
  const decoder = new TextDecoder(encoding, { fatal: true });
  return (bytes, stream = false) => {
    try {
      return decoder.decode(bytes, { stream });
    } catch {
      throw new UnreadableFile(`It is not valid ${encoding.toUpperCase()}. Save it as UTF-8.`);
    }
  };
}

/** A file as editors and Windows PowerShell save it: UTF-8 or UTF-16, with or without a byte order mark. */
export function textOf(bytes: Uint8Array): string {
  return decoderOf(encodingOf(bytes))(bytes);
}

/** The same for a file too large to decode at once. */
export async function* textPiecesOf(pieces: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncGenerator<string> {
  let decode: ReturnType<typeof decoderOf> | undefined;
  for await (const piece of pieces) yield (decode ??= decoderOf(encodingOf(piece)))(piece, true);
  decode?.(new Uint8Array());
}
