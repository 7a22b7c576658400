import { randomBytes } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import { Signer } from '../../log/receipt.js';

@Injectable()
export class SigningKeysRepository {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  async add({ keyId: id, publicKey }: Signer): Promise<void> {
    await this.database.prisma.signingKey.createMany({ data: [{ id, publicKey }], skipDuplicates: true });
  }

  list(): Promise<{ id: string; publicKey: string; createdAt: Date }[]> {
    return this.database.prisma.signingKey.findMany({
      omit: { privateKey: true },
      orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
    });
  }

  storedSigner(): Promise<Signer> {
    return this.database.prisma.$transaction(async (transaction) => {
      // Instances that start together on a new database must all end up with the same key.
      await transaction.$executeRaw`LOCK TABLE signing_keys IN EXCLUSIVE MODE`;
      const stored = await transaction.signingKey.findFirst({ where: { privateKey: { not: null } } });
      if (stored?.privateKey) return Signer.from(stored.privateKey);
      const privateKey = randomBytes(32).toString('hex');
      const signer = Signer.from(privateKey);
      await transaction.signingKey.create({ data: { id: signer.keyId, publicKey: signer.publicKey, privateKey } });
      return signer;
    });
  }
}
