import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Overloaded } from '../event-store/overloaded.js';
import { isDatabaseAway } from '../database/errors.js';
import { isStillSending, whileDraining } from './drain.js';
import { languageOf } from './language.js';
import { malformedRequest, problem, Problem, PROBLEM_TYPE } from './problem.js';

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
    return problem('route-not-found', {
      en: 'No route has this method and path. /docs lists them all.',
      da: 'Ingen rute har denne metode og sti. /docs viser dem alle.',
    });
  }
  const allow = methods.join(', ');
  const detail = { en: `This path takes only ${allow}.`, da: `Denne sti tager kun ${allow}.` };
  return problem('method-not-allowed', detail, { allow });
}

/** Fastify and Nest refuse some requests themselves, with nothing but a status. */
function fromFramework(status: number, request: FastifyRequest): Problem {
  if (status === 404) return noRoute(request);
  if (status === 413) {
    const limit = request.routeOptions.bodyLimit;
    const detail = { en: `The body may be at most ${limit} bytes.`, da: `Indholdet må højst fylde ${limit} byte.` };
    return problem('body-too-large', detail, { members: { limit } });
  }
  if (status === 415) {
    return problem('unsupported-media-type', {
      en: 'Send the body as JSON, with Content-Type: application/json.',
      da: 'Send indholdet som JSON med Content-Type: application/json.',
    });
  }
  return malformedRequest();
}

function asProblem(error: unknown, request: FastifyRequest): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof Overloaded) {
    const detail = {
      en: 'The service is too busy. Try again shortly.',
      da: 'Tjenesten har for travlt. Prøv igen om lidt.',
    };
    return problem('overloaded', detail, RETRY_SOON);
  }
  const status =
    error instanceof HttpException ? error.getStatus() : (error as { statusCode?: number } | null)?.statusCode;
  if (status !== undefined && status >= 400 && status < 500) return fromFramework(status, request);
  if (isDatabaseAway(error)) {
    const detail = {
      en: 'The database is away. Try again shortly, with the same Idempotency-Key: the request may have taken effect.',
      da: 'Databasen svarer ikke. Prøv igen om lidt med samme Idempotency-Key: forespørgslen kan være gået igennem.',
    };
    return problem('database-unavailable', detail, RETRY_SOON);
  }
  request.log.error({ err: error }, 'A request failed');
  return problem('internal-error', {
    en: 'The service failed. The fault is logged.',
    da: 'Tjenesten fejlede. Fejlen er logget.',
  });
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
  reply.status(answer.status).type(PROBLEM_TYPE);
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
