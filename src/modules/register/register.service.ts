import { Injectable } from '@nestjs/common';
import { DEFAULT_LISTING, pageOf, type Page } from '../../http/paging.js';
import { invalidField } from '../../http/problem.js';
import { SHA256_HEX } from '../../log/register/entry.js';
import { auditPath, consistencyPath, type Span } from '../../log/register/merkle.js';
import { REGISTER_TEXTS } from '../../wording/service/register.js';
import { SigningKeyService } from '../audit/signing-key.service.js';
import type { ConsistencyQuery, EntriesQuery, ProofQuery } from './dto/register.dto.js';
import { RegisterRepository, type IndexedEntry } from './register.repository.js';
import { RegistrarService } from './registrar.service.js';

export interface Proof {
  hashes: string[];
}

function bytesOf(gameHash: string): Uint8Array<ArrayBuffer> {
  if (!SHA256_HEX.test(gameHash.toLowerCase())) throw invalidField('gameHash', REGISTER_TEXTS.notAHash);
  return Buffer.from(gameHash, 'hex');
}

@Injectable()
export class RegisterService {
  constructor(
    private readonly register: RegisterRepository,
    private readonly registrar: RegistrarService,
    private readonly keys: SigningKeyService,
  ) {}

  async entries({ limit = DEFAULT_LISTING, after, gameHash }: EntriesQuery): Promise<Page<IndexedEntry>> {
    const hash = gameHash === undefined ? undefined : bytesOf(gameHash);
    await this.registrar.catchUp();
    const items = await this.register.entries(after, hash, limit + 1);
    return pageOf(items, limit, ({ index }) => index);
  }

  /** Only what has committed is signed, so no crash can take back an entry that a checkpoint covers. */
  async checkpoint(): Promise<string> {
    await this.registrar.catchUp();
    const origin = await this.register.origin();
    const { size, root } = await this.register.frontier();
    return this.keys.checkpoint({ origin, size, root: root.toString('base64') });
  }

  async inclusion({ index, size }: ProofQuery): Promise<Proof> {
    await this.checkSize('size', size);
    if (index >= size) throw invalidField('index', REGISTER_TEXTS.belowSize);
    return this.proofOf(auditPath(index, [0, size]));
  }

  async consistency({ from, to }: ConsistencyQuery): Promise<Proof> {
    await this.checkSize('to', to);
    if (from > to) throw invalidField('from', REGISTER_TEXTS.atMostTo);
    return this.proofOf(consistencyPath(from, [0, to]));
  }

  private async checkSize(field: string, asked: number): Promise<void> {
    const size = await this.register.size();
    if (asked > size) throw invalidField(field, REGISTER_TEXTS.atMostSize(size));
  }

  private async proofOf(path: Span[]): Promise<Proof> {
    return { hashes: (await this.register.hashes(path)).map((hash) => hash.toString('hex')) };
  }
}
