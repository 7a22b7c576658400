import { Inject, Injectable } from '@nestjs/common';
import { MODEL_NAME } from '../../analysis/index.js';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import type { Head } from '../../event-store/head.js';

/** The latest findings of each game, as JSON. They hold only for one model, and for the log that ends in one hash. */
@Injectable()
export class ReviewsRepository {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  async find(gameId: string, hash: string): Promise<string | null> {
    const row = await this.database.prisma.review.findUnique({
      where: { gameId, model: MODEL_NAME, hash },
      select: { findings: true },
    });
    return row?.findings ?? null;
  }

  /** Stores nothing if the game has moved on or gone. The lock orders it with a purge, so no row outlives its game. */
  async keep(gameId: string, { version, hash }: Head, findings: string): Promise<void> {
    await this.database.prisma.$executeRaw`
      INSERT INTO reviews (game_id, model, hash, findings)
      SELECT id, ${MODEL_NAME}, ${hash}, ${findings} FROM games
      WHERE id = ${gameId}::uuid AND version = ${version} FOR KEY SHARE
      ON CONFLICT (game_id) DO UPDATE SET model = excluded.model, hash = excluded.hash, findings = excluded.findings`;
  }
}
