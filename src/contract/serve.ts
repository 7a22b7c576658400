import { readFileSync } from 'node:fs';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { parse } from 'yaml';
import { packagePath } from '../platform/package-root.js';

export const CONTRACT_FILE = packagePath('openapi.yaml');

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

const asYaml = once(() => readFileSync(CONTRACT_FILE, 'utf8'));
const asJson = once(() => JSON.stringify(parse(asYaml())));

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
