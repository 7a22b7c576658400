import { createRequire } from 'node:module';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type * as Fastify from 'fastify';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Logger } from 'pino';
import type { Config } from '../config/config.js';
import { corsHeaders, DATA_HEADERS, requestIdOf } from './headers.js';
import { acceptJsonBodies, MAX_BODY_BYTES } from './json-body.js';
import { sendProblem } from './problem.filter.js';
import { parseQuery } from './query-string.js';
import { headTimeoutSeconds, MAX_HEAD_BYTES, refuseUnreadable } from './unreadable.js';

// Nest pins its own Fastify, which an install may put beside ours, and which takes only its own class.
const nestAdapter = createRequire(import.meta.url).resolve('@nestjs/platform-fastify');
const { LogController } = createRequire(nestAdapter)('fastify') as typeof Fastify;

/** Longer than the minute for which proxies keep an idle connection, so that they are the ones to close it. */
const KEEP_ALIVE_MS = 72_000;
const TIMEOUT_CHECK_MS = 1000;

export function httpServer(config: Config, logger: Logger): FastifyAdapter {
  const requestTimeout = config.requestTimeoutSeconds * 1000;
  const adapter = new FastifyAdapter({
    loggerInstance: logger,
    logController: new LogController({ disableRequestLogging: true, requestIdLogLabel: 'requestId' }),
    genReqId: requestIdOf,
    skipMiddie: true,
    exposeHeadRoutes: false,
    trustProxy: config.trustedProxies.length > 0 && [...config.trustedProxies],
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout,
    keepAliveTimeout: KEEP_ALIVE_MS,
    http: {
      requestTimeout,
      headersTimeout: headTimeoutSeconds(config) * 1000,
      connectionsCheckingInterval: TIMEOUT_CHECK_MS,
      maxHeaderSize: MAX_HEAD_BYTES,
      requireHostHeader: false,
    },
    // Node refuses a longer request head, so the router need refuse no path of its own.
    routerOptions: { maxParamLength: MAX_HEAD_BYTES, querystringParser: parseQuery },
    // `ShutdownService` refuses these with a problem document.
    return503OnClosing: false,
    clientErrorHandler: (error, socket) => refuseUnreadable(config, socket, error),
    frameworkErrors(error: Error, request: FastifyRequest, reply: FastifyReply) {
      reply.headers({ ...DATA_HEADERS, ...corsHeaders(config, request.headers.origin), 'x-request-id': request.id });
      sendProblem(error, request, reply);
    },
  });
  const fastify = adapter.getInstance();
  fastify.server.on('checkExpectation', ({ socket }) => refuseUnreadable(config, socket));
  fastify.server.on('connect', (_request, socket) =>
    refuseUnreadable(
      config,
      socket.on('error', () => {}),
    ),
  );
  // Fastify asks for this, so that all requests have one shape.
  fastify.decorateRequest('auth').decorateRequest('requestKey');
  acceptJsonBodies(fastify);
  return adapter;
}
