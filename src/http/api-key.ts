import { hash, timingSafeEqual } from 'node:crypto';
import type { FastifyRequest, onRequestHookHandler, onRouteHookHandler } from 'fastify';
import type { Config } from '../config/config.js';
import { STORAGE_TEXTS } from '../wording/service/storage.js';
import type { AccessLevel } from './access.decorator.js';
import { sendProblem } from './problem.filter.js';
import { problem } from './problem.js';

/** The levels at which a caller takes part in a game or a club that is there already, or is the admin. */
const INSIDERS: readonly (AccessLevel | undefined)[] = [
  'joiner',
  'player',
  'club-insider',
  'club-insider-or-admin',
  'club-organiser',
  'admin',
];

const keyed = new WeakSet<FastifyRequest>();

/** Whether `FINANS_CREATE=key` closes a route. It closes each POST that a stranger may send, so none has to ask for that. */
export function isCreating(method: string, access: AccessLevel | undefined): boolean {
  return method.toUpperCase() === 'POST' && !INSIDERS.includes(access);
}

export function hasApiKey(request: FastifyRequest): boolean {
  return keyed.has(request);
}

/** Of equal length, so that a comparison takes the same time whatever was sent. */
function digestOf(key: string): Buffer {
  return hash('sha256', key, 'buffer');
}

/** Gives each POST a check of `X-API-Key`, before its body is read. A server with no keys ignores the header. */
export function checkApiKeys(
  { apiKeys, create }: Config,
  operations: ReadonlyMap<string, { access: AccessLevel }>,
): onRouteHookHandler {
  const digests = apiKeys.map(digestOf);
  return (route) => {
    if (route.method !== 'POST' || digests.length === 0) return;
    const { operation = '' } = (route.config ?? {}) as { operation?: string };
    const needsKey = create === 'key' && isCreating(route.method, operations.get(operation)?.access);
    const check: onRequestHookHandler = (request, reply, done) => {
      const given = request.headers['x-api-key'];
      if (!given && !needsKey) return done();
      const digest = digestOf(String(given ?? ''));
      if (digests.filter((known) => timingSafeEqual(known, digest)).length === 0) {
        const detail = given ? STORAGE_TEXTS.unknownKey : STORAGE_TEXTS.keyRequired;
        return sendProblem(problem('key-required', detail), request, reply);
      }
      keyed.add(request);
      done();
    };
    route.onRequest = [route.onRequest ?? [], check].flat();
  };
}
