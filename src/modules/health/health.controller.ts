import { Controller, Get, Inject, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import { Access } from '../../http/access.decorator.js';
import { Operation } from '../../http/operation.decorator.js';
import { problem } from '../../http/problem.js';
import { Metrics } from '../../observability/metrics.service.js';
import { OPERATION_TEXTS } from '../../wording/service/operation.js';
import { StorageService } from '../limits/storage.service.js';
import * as schemas from './health.schemas.js';
import type { Health } from './health.schemas.js';

@ApiTags('Operation')
@Controller()
export class HealthController {
  private probe?: Promise<unknown>;

  constructor(
    @Inject(DATABASE) private readonly database: Database,
    private readonly metrics: Metrics,
    private readonly storage: StorageService,
  ) {}

  @Get('health')
  @Access('anyone')
  @Operation({ id: 'getHealth', summary: 'The same as /health/ready', answer: schemas.health })
  health(): Promise<Health> {
    return this.ready();
  }

  @Get('health/live')
  @Access('anyone')
  @Operation({
    id: 'getLiveness',
    summary: 'Whether the process runs',
    description: 'It does not ask the database, so an outage there gets no instance restarted.',
    answer: schemas.health,
  })
  live(): Health {
    return { status: 'ok' };
  }

  @Get('health/ready')
  @Access('anyone')
  @Operation({
    id: 'getReadiness',
    summary: 'Whether the service can serve',
    description: '503 while the database is away, full or read-only, and while the instance is stopping.',
    answer: schemas.health,
  })
  async ready(): Promise<Health> {
    // Health checks have no rate limit, so however many come, they share one connection.
    this.probe ??= this.database.check().finally(() => (this.probe = undefined));
    await this.probe.catch(() => {
      throw problem('database-unavailable', OPERATION_TEXTS.notReady, { retryAfterSeconds: 1 });
    });
    return { status: 'ok' };
  }

  @Get('metrics')
  @Access('anyone')
  @Operation({
    id: 'getMetrics',
    summary: "This instance's metrics, for Prometheus",
    texts: { 'text/plain': "Prometheus's text format." },
  })
  async scrape(@Res({ passthrough: true }) reply: FastifyReply): Promise<string> {
    await this.storage.updateMetrics();
    reply.type(this.metrics.registry.contentType);
    return this.metrics.registry.metrics();
  }
}
