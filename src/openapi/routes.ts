import type { AccessLevel } from '../http/access.decorator.js';
import { isCreating } from '../http/api-key.js';
import { MAX_BODY_BYTES } from '../http/json-body.js';
import { MAX_NESTING } from '../json/typed-json.js';
import type { Json } from '../json/schema.js';
import { codesWith, problem } from './problem.schema.js';
import type { Route } from './routes-of.js';

export const PROBLEM_JSON = 'application/problem+json';

const string = { type: 'string' };
const pointer = (section: string, name: string): Json => ({ $ref: `#/components/${section}/${name}` });
const headers = (...names: string[]): Json =>
  Object.fromEntries([...names, 'X-Request-Id'].map((name) => [name, pointer('headers', name)]));

/** The name and meaning of each error status, and its headers. */
export const ERRORS: Record<number, [name: string, description: string, ...headers: string[]]> = {
  400: ['BadRequest', `The request cannot be read, has bad fields, or is nested over ${MAX_NESTING} levels deep.`],
  401: ['Unauthorized', 'The token or the API key is missing or unknown.', 'WWW-Authenticate'],
  403: ['Forbidden', 'The token belongs to this game or club, but may not do this. Or the game gives no advice.'],
  404: [
    'NotFound',
    'There is no such game, version, edition, club, member or route. A private game or club is 404 without a token.',
  ],
  405: ['WrongMethod', 'The path was asked for with a method that it does not take.', 'Allow'],
  408: ['TooSlow', 'The request did not arrive in time.'],
  409: ['Conflict', 'The rules or the state of the game refuse. Nothing has changed.'],
  413: ['TooLarge', `The body is over the route’s \`limit\`, which for most is ${MAX_BODY_BYTES} bytes.`],
  415: ['NotJson', 'The body is not `application/json`.'],
  422: ['Unprocessable', 'The idempotency key was used for another request, or a document fails its checks.'],
  429: ['TooMany', 'Too many requests or listeners. Try again later.', 'Retry-After'],
  431: ['HeadersTooLarge', 'The address and the headers are over the `limit`, in bytes.'],
  500: ['Failed', 'The service failed.'],
  503: ['Unavailable', 'The service cannot answer now. Try again with the same idempotency key.', 'Retry-After'],
  507: ['Full', 'The database has reached the size that its operator allows. Running games go on.'],
};

function errorResponse(status: number, description: string, names: string[]): Json {
  const narrowed = { properties: { status: { const: status }, code: { enum: codesWith(status) } } };
  const content = { [PROBLEM_JSON]: { schema: { allOf: [problem.json, narrowed] } } };
  return { description, headers: headers(...names), content };
}

/** The components that routes share. */
export function sharedComponents(): Json {
  const bearer = (description: string): Json => ({ type: 'http', scheme: 'bearer', description });
  return {
    securitySchemes: {
      gameToken: bearer(
        'A token of the game: the host’s, the invite, a seat’s or a watch token. In a club’s game, also the club token or a member’s.',
      ),
      clubToken: bearer('The club token.'),
      memberToken: bearer('The token of a member of the club.'),
      watchLink: {
        type: 'apiKey',
        in: 'query',
        name: 'token',
        description: 'A watch token of the game or the club. No other works here.',
      },
      apiKey: {
        type: 'apiKey',
        in: 'header',
        name: 'X-API-Key',
        description:
          'One of `FINANS_API_KEYS`. It frees a POST of its address’s quotas. A server with `FINANS_CREATE=key` requires it on the routes that list it.',
      },
      adminToken: bearer('The value of the setting `FINANS_ADMIN_TOKEN`.'),
    },
    parameters: {
      Lang: {
        name: 'lang',
        in: 'query',
        description: 'The language of labels, prompts, the story and errors. It overrides `Accept-Language`.',
        schema: { type: 'string', enum: ['en', 'da'] },
      },
      AcceptLanguage: {
        name: 'Accept-Language',
        in: 'header',
        description: 'Danish or English. The default is English.',
        schema: string,
      },
      IfNoneMatch: {
        name: 'If-None-Match',
        in: 'header',
        description: 'The `ETag` of an earlier answer. If it still holds, the answer is 304.',
        schema: string,
      },
      IdempotencyKey: {
        name: 'Idempotency-Key',
        in: 'header',
        description:
          'A repeat with the same key has no second effect, and gets the first answer. Use a new random UUID (version 4) for each request: where the answer holds a token, no other key is accepted. A key in double quotes is the same key as without.',
        schema: { type: 'string', minLength: 1, maxLength: 255 },
      },
    },
    headers: {
      ETag: { description: 'Differs whenever the answer does. Send it as `If-None-Match`.', schema: string },
      Location: {
        description: 'The path of what was created, after any `X-Forwarded-Prefix` of the request.',
        schema: string,
      },
      Allow: { description: 'The methods that the path takes.', required: true, schema: string },
      'Content-Disposition': { description: 'The name to save the file under.', schema: string },
      'Idempotent-Replayed': {
        description: 'Present when this is the answer to an earlier request with the same key.',
        schema: { type: 'string', enum: ['true'] },
      },
      'X-Request-Id': {
        description: 'The request’s id in the service’s log. A request may bring its own in the same header.',
        schema: string,
      },
      'Retry-After': { description: 'The seconds to wait.', required: true, schema: { type: 'integer', minimum: 0 } },
      'WWW-Authenticate': { description: 'Always `Bearer`.', required: true, schema: string },
    },
    responses: {
      NotModified: { description: 'The answer is still the one with that `ETag`.', headers: headers('ETag') },
      ...Object.fromEntries(
        Object.entries(ERRORS).map(([status, [name, description, ...names]]) => [
          name,
          errorResponse(Number(status), description, names),
        ]),
      ),
    },
  };
}

/** An empty requirement means that no token will do too. */
const READER: Json[] = [{}, { gameToken: [] }, { watchLink: [] }];

const ADMIN_READS: AccessLevel[] = ['reader', 'auditor', 'club-reader'];

const SECURITY: Record<AccessLevel, Json[]> = {
  anyone: [],
  reader: READER,
  auditor: READER,
  joiner: [{ gameToken: [] }, {}],
  player: [{ gameToken: [] }],
  'club-reader': [{}, { clubToken: [] }, { memberToken: [] }, { watchLink: [] }],
  'club-insider': [{ clubToken: [] }, { memberToken: [] }],
  'club-insider-or-admin': [{ clubToken: [] }, { memberToken: [] }, { adminToken: [] }],
  'club-organiser': [{ clubToken: [] }],
  admin: [{ adminToken: [] }],
};

function security(method: string, access: AccessLevel): Json[] {
  const ways = [...SECURITY[access], ...(method === 'get' && ADMIN_READS.includes(access) ? SECURITY.admin : [])];
  if (!isCreating(method, access)) return ways;
  return (ways.length > 0 ? ways : [{}]).flatMap((way) => [way, { ...way, apiKey: [] }]);
}

function errorStatuses(method: string, path: string, { access, status, errors = [] }: Route): number[] {
  return [
    ...[400, 405, 408, 429, 431, 500, 503, ...errors],
    ...(access === 'anyone' && method !== 'post' ? [] : [401]),
    ...(status === 201 ? [507] : []),
    ...(access === 'joiner' || access === 'player' ? [403, 409] : []),
    ...(access?.startsWith('club-insider') || access === 'club-organiser' ? [403] : []),
    // A POST may name an edition or a game in its body.
    ...(method !== 'get' ? [404, 413, 415, 422] : []),
    ...(path.includes('{') ? [404] : []),
  ];
}

function success(tagged: boolean, route: Route): Json {
  const { status, location, answer, messages, texts = {}, download, idempotency } = route;
  const names = [
    ...(tagged ? ['ETag'] : []),
    ...(idempotency ? ['Idempotent-Replayed'] : []),
    ...(location ? ['Location'] : []),
    ...(download ? ['Content-Disposition'] : []),
  ];
  const others = Object.entries(texts).map(([type, description]) => [type, { schema: { ...string, description } }]);
  return {
    description: status === 201 ? 'Created.' : 'The answer.',
    headers: headers(...names),
    content: {
      ...(answer && { 'application/json': { schema: answer.json } }),
      // Generators read this schema as that of one message's `data`.
      ...(messages && { 'text/event-stream': { schema: messages.json } }),
      ...(Object.fromEntries(others) as Json),
    },
  };
}

/** Each is the id of one of what stands before it in the path. */
function pathParameters(path: string): Json[] {
  return Array.from(path.matchAll(/(\w+)s\/\{(\w+)\}/g), ([, thing, name]) => {
    const description = thing === 'edition' ? '`standard`, or an edition’s hash.' : `The id of the ${thing}.`;
    return { name, in: 'path', required: true, description, schema: string };
  });
}

function parameters(path: string, tagged: boolean, route: Route, scanned: Json[]): Json[] {
  const shared = [
    ...(path.startsWith('/v1/') ? ['Lang', 'AcceptLanguage'] : []),
    ...(tagged ? ['IfNoneMatch'] : []),
    ...(route.idempotency ? ['IdempotencyKey'] : []),
  ];
  return [
    ...pathParameters(path),
    ...scanned.filter((parameter) => parameter.in !== 'path'),
    ...Object.entries(route.headers ?? {}).map(([name, about]) => ({
      name,
      in: 'header',
      description: about,
      schema: string,
    })),
    ...shared.map((name) => pointer('parameters', name)),
  ];
}

/** Completes what Swagger read from a route's decorators. */
export function describeRoute(method: string, path: string, scanned: Json, routes: Map<string, Route>): Json {
  const { operationId, tags, summary, description, requestBody } = scanned;
  const route = routes.get(String(operationId));
  if (!route?.access) throw new Error(`${method.toUpperCase()} ${path} needs @Access and @Operation`);
  if (method !== 'get' && !route.idempotency && !route.safe)
    throw new Error(`${method.toUpperCase()} ${path} must say how it is repeated`);
  const tagged = method === 'get' && path.startsWith('/v1/') && Boolean(route.answer ?? route.texts?.['text/plain']);
  const errors = errorStatuses(method, path, route).map((status) => [
    status,
    pointer('responses', ERRORS[status]?.[0] ?? String(status)),
  ]);
  return {
    operationId,
    tags,
    summary,
    description,
    security: security(method, route.access),
    parameters: parameters(path, tagged, route, (scanned.parameters ?? []) as Json[]),
    requestBody: route.body
      ? { required: true, content: { 'application/json': { schema: route.body.json } } }
      : requestBody,
    responses: {
      ...(route.status !== 204 && { [route.status ?? 200]: success(tagged, route) }),
      ...(route.noContent && {
        204: { description: route.noContent, headers: headers(...(route.idempotency ? ['Idempotent-Replayed'] : [])) },
      }),
      ...(tagged && { 304: pointer('responses', 'NotModified') }),
      ...(Object.fromEntries(errors) as Json),
    },
  };
}
