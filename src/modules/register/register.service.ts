import { Inject, Injectable } from '@nestjs/common';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import { DEFAULT_LISTING, pageOf, type Page } from '../../http/paging.js';
import { invalidField } from '../../http/problem.js';
import { SHA256_HEX, type Entry } from '../../log/register/entry.js';
import { auditPath, consistencyPath, type Span } from '../../log/register/merkle.js';
import { REGISTER_TEXTS } from '../../wording/service/register.js';
import { SigningKeyService } from '../audit/signing-key.service.js';
import type { ConsistencyQuery, EntriesQuery, ProofQuery } from './dto/register.dto.js';
import { RegistrarService } from './registrar.service.js';
import { StoredTree } from './stored-tree.js';

export interface IndexedEntry {
  index: number;
  entry: Entry;
}

export interface Proof {
  hashes: string[];
}

function bytesOf(gameHash: string): Uint8Array<ArrayBuffer> {
  if (!SHA256_HEX.test(gameHash.toLowerCase())) throw invalidField('gameHash', REGISTER_TEXTS.notAHash);
  return Buffer.from(gameHash, 'hex');
}

@Injectable()
export class RegisterService {
  private readonly tree: StoredTree;

  constructor(
    @Inject(DATABASE) private readonly database: Database,
    private readonly registrar: RegistrarService,
    private readonly keys: SigningKeyService,
  ) {
    this.tree = new StoredTree(database.prisma);
  }

  async entries({ limit = DEFAULT_LISTING, after, gameHash }: EntriesQuery): Promise<Page<IndexedEntry>> {
    const where = { index: { gt: after }, gameHash: gameHash === undefined ? undefined : bytesOf(gameHash) };
    await this.registrar.catchUp();
    const rows = await this.database.prisma.registerEntry.findMany({
      where,
      select: { index: true, leaf: true },
      orderBy: { index: 'asc' },
      take: limit + 1,
    });
    const items = rows.map(({ index, leaf }) => ({ index: Number(index), entry: JSON.parse(leaf) as Entry }));
    return pageOf(items, limit, ({ index }) => index);
  }

  /** Only what has committed is signed, so no crash can take back an entry that a checkpoint covers. */
  async checkpoint(): Promise<string> {
    await this.registrar.catchUp();
    const { origin } = await this.database.prisma.register.findFirstOrThrow();
    const { size, root } = await this.tree.frontier();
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
    const size = await this.tree.size();
    if (asked > size) throw invalidField(field, REGISTER_TEXTS.atMostSize(size));
  }

  private async proofOf(path: Span[]): Promise<Proof> {
    return { hashes: (await this.tree.hashes(path)).map((hash) => hash.toString('hex')) };
  }
}
