import { readSync } from 'node:fs';

const PIECE_BYTES = 64 * 1024;

/** An open file from its beginning. Unlike a stream, it never closes the file, which may be read again. */
export function* piecesInFile(descriptor: number): Generator<Buffer> {
  for (let position = 0; ;) {
    const piece = Buffer.allocUnsafe(PIECE_BYTES);
    const length = readSync(descriptor, piece, { position });
    if (length === 0) return;
    position += length;
    yield piece.subarray(0, length);
  }
}
