import { Inject, Injectable } from '@nestjs/common';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';

/** In milliseconds since 1970. */
export interface Outage {
  began: number;
  ended: number;
}

@Injectable()
export class OutagesRepository {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  /** Writes the heartbeat. True if it was at least so old, and the gap is now an outage. */
  async beat(seconds: number): Promise<boolean> {
    const found = await this.database.prisma.$executeRaw`
      WITH beat AS (
        UPDATE heartbeat SET at = greatest(last.at, clock_timestamp())
        FROM (SELECT at FROM heartbeat FOR UPDATE) AS last
        RETURNING last.at AS began, heartbeat.at AS ended
      )
      INSERT INTO outages SELECT * FROM beat WHERE ended - began >= ${seconds}::integer * interval '1 s'`;
    return found > 0;
  }

  async list(): Promise<Outage[]> {
    const rows = await this.database.prisma.outage.findMany({ orderBy: { began: 'asc' } });
    return rows.map(({ began, ended }) => ({ began: began.getTime(), ended: ended.getTime() }));
  }

  async remove(outages: readonly Outage[]): Promise<void> {
    await this.database.prisma.outage.deleteMany({
      where: { began: { in: outages.map(({ began }) => new Date(began)) } },
    });
  }

  async hasGames(): Promise<boolean> {
    return (await this.database.prisma.game.findFirst({ select: { id: true } })) !== null;
  }
}
