import { Injectable, type PipeTransform } from '@nestjs/common';

export interface Upload {
  file: Buffer;
}

/** For a `LargeBody` that is left unparsed. */
@Injectable()
export class UploadPipe implements PipeTransform {
  transform(body: unknown): Upload {
    return { file: Buffer.isBuffer(body) ? body : Buffer.alloc(0) };
  }
}
