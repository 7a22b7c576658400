import cors from '@fastify/cors';
import type { FastifyAdapter, NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Config } from './config/config.js';
import { checkApiKeys } from './http/api-key.js';
import { compressReads } from './http/compression.js';
import { tagReads } from './http/etag.js';
import { ANSWER_HEADERS, REQUEST_HEADERS, stampAnswer } from './http/headers.js';
import { markRepeats } from './http/idempotency/idempotency.interceptor.js';
import { setBodyLimit } from './http/json-body.js';
import { prefixLocations } from './http/prefix.js';
import { RequestLogger } from './modules/health/request-logger.service.js';
import { ShutdownService } from './modules/health/shutdown.service.js';
import { BodyLimiter } from './modules/limits/body-limiter.service.js';
import { QuotaService } from './modules/limits/quota.service.js';
import { RateLimitService } from './modules/limits/rate-limit.service.js';
import { ResponseLimiter } from './modules/limits/response-limiter.service.js';
import { routesOf } from './openapi/routes-of.js';
import { prefixContract } from './openapi/serve.js';

/** Every hook and plugin that all requests go through. Those of one kind run in this order. Call it before the routes are added. */
export async function installHooks(app: NestFastifyApplication, config: Config): Promise<void> {
  const adapter = app.getHttpAdapter() as FastifyAdapter;
  const fastify = adapter.getInstance<FastifyInstance>();
  const [rates, bodies] = [app.get(RateLimitService), app.get(BodyLimiter)];

  // Before CORS, so that preflights get the headers too.
  adapter.setOnRequestHook((request: FastifyRequest, reply: FastifyReply, done: () => void) => {
    stampAnswer(request, reply);
    done();
  });
  void fastify.register(cors, {
    origin: config.corsOrigins === '*' ? '*' : [...config.corsOrigins],
    methods: ['GET', 'HEAD', 'POST', 'PATCH', 'DELETE'],
    allowedHeaders: REQUEST_HEADERS,
    exposedHeaders: ANSWER_HEADERS,
    maxAge: 86_400,
  });
  fastify.addHook('onRequest', rates.admit);
  fastify.addHook('onRequest', app.get(ShutdownService).admit);
  fastify.addHook('preParsing', bodies.meter);

  fastify.addHook('onSend', tagReads);
  fastify.addHook('onSend', markRepeats);
  fastify.addHook('onSend', prefixLocations);
  fastify.addHook('onSend', app.get(ResponseLimiter).count);
  fastify.addHook('onSend', bodies.release);
  fastify.addHook('onResponse', rates.noteToken);
  fastify.addHook('onResponse', app.get(RequestLogger).log);

  // Fastify's own HEAD routes state the length before compression. These share GET's hooks, and Node drops the body.
  fastify.addHook('onRoute', (route) => {
    if (route.method === 'GET') route.method = ['GET', 'HEAD'];
  });
  fastify.addHook('onRoute', setBodyLimit);
  fastify.addHook('onRoute', checkApiKeys(config, routesOf(app)));
  fastify.addHook('onRoute', app.get(QuotaService).limitMoves);
  await compressReads(fastify);
  fastify.addHook('onRoute', prefixContract);

  fastify.addHook('preClose', (done) => {
    fastify.server.closeAllConnections();
    done();
  });
}
