import { Controller, Get, Inject, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Operation } from '../../http/operation.decorator.js';
import type { Database } from '../../database/database.js';
import { problem } from '../../http/problem.js';
import { DATABASE } from '../../config/injection.js';
import { Metrics } from '../../observability/metrics.js';

export interface Health {
  status: 'ok';
}

@Controller()
export class HealthController {
  private probe?: Promise<unknown>;

  constructor(
    @Inject(DATABASE) private readonly database: Database,
    private readonly metrics: Metrics,
  ) {}

  @Get('health')
  @Operation({ id: 'getHealth', tag: 'Operation', summary: 'The same as /health/ready', answer: 'Health' })
  health(): Promise<Health> {
    return this.ready();
  }

  @Get('health/live')
  @Operation({
    id: 'getLiveness',
    tag: 'Operation',
    summary: 'Whether the process runs',
    description: 'It does not ask the database, so an outage there gets no instance restarted.',
    answer: 'Health',
  })
  live(): Health {
    return { status: 'ok' };
  }

  @Get('health/ready')
  @Operation({
    id: 'getReadiness',
    tag: 'Operation',
    summary: 'Whether the service can serve',
    description: '503 while the database is away, full or read-only, and while the instance is stopping.',
    answer: 'Health',
  })
  async ready(): Promise<Health> {
    // Health checks have no rate limit, so however many come, they share one connection.
    this.probe ??= this.database.check().finally(() => (this.probe = undefined));
    await this.probe.catch(() => {
      const detail = {
        en: 'The database is away, or takes no writes. The cause is logged.',
        da: 'Databasen svarer ikke eller kan ikke skrives til. Årsagen er logget.',
      };
      throw problem('database-unavailable', detail, { retryAfterSeconds: 1 });
    });
    return { status: 'ok' };
  }

  @Get('metrics')
  @Operation({
    id: 'getMetrics',
    tag: 'Operation',
    summary: "This instance's metrics, for Prometheus",
    texts: { 'text/plain': "Prometheus's text format." },
  })
  scrape(@Res({ passthrough: true }) reply: FastifyReply): Promise<string> {
    reply.type(this.metrics.registry.contentType);
    return this.metrics.registry.metrics();
  }
}
