import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import type { Config } from '../../config/config.js';
import { CONFIG } from '../../config/injection.js';
import { StartupError } from '../../config/startup-error.js';
import type { ListingQuery } from '../../http/paging.dto.js';
import { badCursor, DEFAULT_LISTING, pageOf, type Page } from '../../http/paging.js';
import { Signer, type Head, type Receipt } from '../../log/receipt.js';
import { signCheckpoint, type Checkpoint } from '../../log/register/checkpoint.js';
import type { Trust } from '../../verify/checks/receipt.js';
import { SigningKeysRepository } from './signing-keys.repository.js';

export interface PublicKey {
  id: string;
  algorithm: 'Ed25519';
  publicKey: string;
  current: boolean;
  createdAt: string;
}

function suppliedSigner(setting: string): Signer {
  try {
    return Signer.from(setting);
  } catch {
    throw new StartupError(
      'FINANS_SIGNING_KEY must be an Ed25519 private key: 64 hex digits (openssl rand -hex 32), or PKCS #8 in PEM.',
    );
  }
}

/** The key that signs receipts and checkpoints, and the public half of every key that has done so on this database. */
@Injectable()
export class SigningKeyService implements OnModuleInit {
  private signer!: Signer;

  constructor(
    @Inject(CONFIG) private readonly config: Config,
    private readonly keys: SigningKeysRepository,
  ) {}

  async onModuleInit(): Promise<void> {
    const { signingKey } = this.config;
    this.signer = signingKey === null ? await this.keys.storedSigner() : suppliedSigner(signingKey);
    await this.keys.add(this.signer);
  }

  receipt(head: Head): Receipt {
    return this.signer.receipt(head);
  }

  checkpoint(checkpoint: Checkpoint): string {
    return signCheckpoint(checkpoint, this.signer);
  }

  /** The oldest first. */
  private async list(): Promise<PublicKey[]> {
    const rows = await this.keys.list();
    return rows.map(({ id, publicKey, createdAt }) => ({
      id,
      algorithm: 'Ed25519',
      publicKey,
      current: id === this.signer.keyId,
      createdAt: createdAt.toISOString(),
    }));
  }

  async page({ limit = DEFAULT_LISTING, after }: ListingQuery): Promise<Page<PublicKey>> {
    const keys = await this.list();
    const start = keys.findIndex(({ id }) => id === after) + 1;
    if (after !== undefined && start === 0) throw badCursor();
    return pageOf(keys.slice(start), limit, ({ id }) => id);
  }

  async trust(): Promise<Trust> {
    return { publicKeys: (await this.list()).map(({ publicKey }) => publicKey), only: false };
  }
}
