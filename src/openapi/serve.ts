import type { onRouteHookHandler, onSendHookHandler } from 'fastify';
import { readFileSync } from 'node:fs';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { parse } from 'yaml';
import { prefixOf, PREFIX_HEADER } from '../http/prefix.js';
import { packagePath } from '../config/package-root.js';

export const CONTRACT_FILE = packagePath('openapi.yaml');

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

const asYaml = once(() => readFileSync(CONTRACT_FILE, 'utf8'));
const asJson = once(() => JSON.stringify(parse(asYaml())));

/** The routes whose answer holds the contract: as YAML, as JSON, or as JSON in Swagger UI's script. */
const HOLDS_CONTRACT = /^\/openapi\.|\/swagger-ui-init\.js$/;
const SERVER_URL = /(servers"?:[\s[{-]*"?url"?: ?"?)\//;

/** Changes the text, since writing the whole document out again for each request would cost far more. */
const prefixServer: onSendHookHandler = (request, reply, payload, done) => {
  const prefix = prefixOf(request);
  reply.header('vary', [reply.getHeader('vary') ?? [], PREFIX_HEADER].flat().join(', '));
  done(null, prefix && typeof payload === 'string' ? payload.replace(SERVER_URL, `$1${prefix}`) : payload);
};

export const prefixContract: onRouteHookHandler = (route) => {
  if (HOLDS_CONTRACT.test(route.url)) route.onSend = [prefixServer, ...[route.onSend ?? []].flat()];
};

/** Serves the committed file, which is read when it is first asked for, so the start costs nothing. */
export function serveContract(app: NestFastifyApplication): void {
  const fastify = app.getHttpAdapter().getInstance();
  fastify.get('/openapi.yaml', (_request, reply) => reply.type('application/yaml; charset=utf-8').send(asYaml()));
  fastify.get('/openapi.json', (_request, reply) => reply.type('application/json; charset=utf-8').send(asJson()));
  SwaggerModule.setup('docs', app, () => JSON.parse(asJson()) as OpenAPIObject, {
    raw: false,
    customSiteTitle: 'Finans API',
    // Swagger UI would otherwise send the document's address to an outside validator.
    swaggerOptions: { validatorUrl: null },
  });
}
