import { Controller, Get, Inject } from '@nestjs/common';
import { Operation } from '../contract/operation.js';
import type { Database } from './database/database.js';
import { DATABASE } from './injection.js';

@Controller('health')
export class HealthController {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  @Get()
  @Operation({ id: 'getHealth', tag: 'Operation', summary: 'Whether the service can serve', answer: 'Health' })
  async health(): Promise<{ status: 'ok' }> {
    await this.database.prisma.$queryRaw`SELECT 1`;
    return { status: 'ok' };
  }
}
