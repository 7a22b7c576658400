import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/** Its message names the cause, and is fit to show after a sentence that names the file or the body. */
export class UnreadableFile extends Error {}

/** UTF-8, unless a byte order mark at the start names UTF-16. */
function decoderFor(start: Uint8Array): (bytes: Uint8Array, stream?: boolean) => string {
  const encoding = getBOMEncoding(start) ?? 'utf-8';
  const decoder = new TextDecoder(encoding, { fatal: true });
  return (bytes, stream = false) => {
    try {
      return decoder.decode(bytes, { stream });
    } catch {
      throw new UnreadableFile(`It is not valid ${encoding.toUpperCase()}. Save it as UTF-8.`);
    }
  };
}

/** A file as editors and Windows PowerShell save it. */
export function textOf(bytes: Uint8Array): string {
  return decoderFor(bytes)(bytes);
}

/** The same for a file too large to decode at once. */
export async function* textPiecesOf(pieces: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncGenerator<string> {
  let decode: ReturnType<typeof decoderFor> | undefined;
  for await (const piece of pieces) yield (decode ??= decoderFor(piece))(piece, true);
  decode?.(new Uint8Array());
}
