import { createHash } from 'node:crypto';
import { Injectable, type PipeTransform } from '@nestjs/common';
import type { Caller } from '../../http/caller.js';
import type { Fingerprinter } from '../../http/idempotency/idempotency.interceptor.js';
import { Pacer, piecesOf } from '../../json/pacer.js';

export interface Upload {
  file: Buffer;
}

/** For a `LargeBody` that is left unparsed. */
@Injectable()
export class UploadPipe implements PipeTransform, Fingerprinter {
  transform(body: unknown): Upload {
    return { file: Buffer.isBuffer(body) ? body : Buffer.alloc(0) };
  }

  /** An upload is too large to hash in one go. */
  async fingerprint(body: unknown, { signal }: Caller): Promise<string> {
    const digest = createHash('sha256');
    for await (const piece of piecesOf(this.transform(body).file, new Pacer(signal))) digest.update(piece);
    return digest.digest('hex');
  }
}
