import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { isDatabaseAway } from '../database/errors.js';
import { Overloaded } from '../event-store/overloaded.js';
import { UnreadableExport } from '../log/unreadable-export.js';
import { OPERATION_TEXTS } from '../wording/service/operation.js';
import { REQUEST_TEXTS } from '../wording/service/requests.js';
import { isStillSending, whileDraining } from './drain.js';
import { languageOf } from './language.js';
import { invalidField, malformedRequest, problem, Problem, PROBLEM_TYPE } from './problem.js';

const RETRY_SOON = { retryAfterSeconds: 1 };
const sent = new WeakMap<FastifyRequest, string>();

/** The code of the problem that a request was answered with, for the log and the metrics. */
export function problemSentTo(request: FastifyRequest): string | undefined {
  return sent.get(request);
}

function noRoute({ server, url, method: asked }: FastifyRequest): Problem {
  // CORS takes OPTIONS on every path.
  const methods = server.supportedMethods.filter((method) => method !== 'OPTIONS' && server.findRoute({ method, url }));
  if (methods.length === 0 || methods.includes(asked)) {
    return problem('route-not-found', REQUEST_TEXTS.noRoute);
  }
  const allow = methods.join(', ');
  return problem('method-not-allowed', REQUEST_TEXTS.wrongMethod(allow), { allow });
}

/** Fastify and Nest refuse some requests themselves, with nothing but a status. */
function fromFramework(status: number, request: FastifyRequest): Problem {
  if (status === 404) return noRoute(request);
  if (status === 413) {
    const limit = request.routeOptions.bodyLimit;
    return problem('body-too-large', REQUEST_TEXTS.bodyTooLarge(limit), { members: { limit } });
  }
  if (status === 415) {
    return problem('unsupported-media-type', REQUEST_TEXTS.notJson);
  }
  return malformedRequest();
}

function asProblem(error: unknown, request: FastifyRequest): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof UnreadableExport) {
    return error.field ? invalidField(error.field, error.detail) : problem(error.code, error.detail);
  }
  if (error instanceof Overloaded) {
    return problem('overloaded', OPERATION_TEXTS.overloaded, RETRY_SOON);
  }
  const status =
    error instanceof HttpException ? error.getStatus() : (error as { statusCode?: number } | null)?.statusCode;
  if (status !== undefined && status >= 400 && status < 500) return fromFramework(status, request);
  if (isDatabaseAway(error)) {
    return problem('database-unavailable', OPERATION_TEXTS.databaseAway, RETRY_SOON);
  }
  request.log.error({ err: error }, 'A request failed');
  return problem('internal-error', OPERATION_TEXTS.failed);
}

export function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const answer = asProblem(error, request);
  sent.set(request, answer.code);
  // A stream that has begun can only be broken off.
  if (reply.raw.headersSent) return void reply.raw.destroy();
  if (answer.status === 401) reply.header('www-authenticate', 'Bearer');
  if (answer.parts.retryAfterSeconds !== undefined) reply.header('retry-after', answer.parts.retryAfterSeconds);
  if (answer.parts.allow) reply.header('allow', answer.parts.allow);
  const body = JSON.stringify(answer.document(languageOf(request)));
  // The handler may have let its answer be cached before it failed.
  reply.status(answer.status).type(PROBLEM_TYPE).header('cache-control', 'no-store');
  // A request that is too slow has had its time.
  if (answer.status === 408 || !isStillSending(request.raw)) reply.send(body);
  else reply.header('content-length', Buffer.byteLength(body)).send(whileDraining(request.raw, body));
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    const http = host.switchToHttp();
    sendProblem(error, http.getRequest<FastifyRequest>(), http.getResponse<FastifyReply>());
  }
}
