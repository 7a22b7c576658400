import { Injectable } from '@nestjs/common';
import type { FastifyReply, onResponseHookHandler } from 'fastify';
import { collectDefaultMetrics } from 'prom-client';
import { ApplicationEvents } from '../../common/application-events.js';
import { APPEND_CONFLICTED, APPENDED } from '../../event-store/event-store.js';
import { problemSentTo } from '../../http/problem.filter.js';
import { uuidIn } from '../../log/uuid.js';
import { Metrics } from '../../observability/metrics.service.js';

const COMMAND_ROUTE = '/v1/games/:id/commands';
const OUTCOMES = ['accepted', 'replayed', 'stale', 'refused', 'invalid', 'limited', 'unavailable', 'failed'] as const;

function outcomeOf(reply: FastifyReply, code: string | undefined): (typeof OUTCOMES)[number] {
  const status = reply.statusCode;
  if (status === 200) return reply.hasHeader('idempotent-replayed') ? 'replayed' : 'accepted';
  if (status === 409) return code === 'stale-version' ? 'stale' : 'refused';
  if (status === 429) return 'limited';
  if (status === 503) return 'unavailable';
  return status < 500 ? 'invalid' : 'failed';
}

/** Successes are too many to log by default, and so is the flood that a rate limit refuses. */
function levelOf(status: number, code: string | undefined): 'debug' | 'info' | 'warn' {
  if (status < 400 || code === 'rate-limited') return 'debug';
  return status < 500 ? 'info' : 'warn';
}

/** Counts and logs each answer. It logs the route's pattern, never the address, the headers or the body. */
@Injectable()
export class RequestLogger {
  constructor(
    events: ApplicationEvents,
    private readonly metrics: Metrics,
  ) {
    collectDefaultMetrics({ register: metrics.registry });
    for (const outcome of OUTCOMES) metrics.commands.inc({ outcome }, 0);
    events.on(APPENDED, (append) => metrics.events.inc(append.events.length));
    events.on(APPEND_CONFLICTED, () => metrics.conflicts.inc());
  }

  readonly log: onResponseHookHandler = (request, reply, done) => {
    const { statusCode: status, elapsedTime } = reply;
    const route = request.routeOptions.url ?? 'none';
    const code = status < 400 ? undefined : problemSentTo(request);
    this.metrics.requests.inc({ route, status });
    if (route === COMMAND_ROUTE) {
      this.metrics.commands.inc({ outcome: outcomeOf(reply, code) });
      this.metrics.commandSeconds.observe(elapsedTime / 1000);
    }
    const { id = '' } = request.params as { id?: string };
    const known = uuidIn(id) ?? undefined;
    const [game, club] = route.startsWith('/v1/clubs') ? [undefined, known] : [known];
    const entry = { method: request.method, route, game, club, status, code, ms: Math.round(elapsedTime) };
    request.log[levelOf(status, code)](entry, 'Answered');
    done();
  };
}
