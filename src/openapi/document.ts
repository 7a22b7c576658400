import type { INestApplication } from '@nestjs/common';
import { SwaggerModule } from '@nestjs/swagger';
import { packageManifest } from '../config/package-root.js';
import { componentsOf, type Json } from '../json/schema.js';
import { COMMAND_DTOS } from '../modules/commands/dto/commands.dto.js';
import { webhookMessage } from '../modules/clubs/webhooks/webhooks.schemas.js';
import { documentConstraints } from './dto-constraints.js';
import { INTRODUCTION, TAGS } from './introduction.js';
import { problem } from './problem.schema.js';
import { routesOf, type Route } from './routes-of.js';
import { describeRoute, sharedComponents } from './routes.js';
import { WEBHOOKS } from './webhooks.js';

/** The service refuses a field that a DTO lacks, so their schemas are closed. Those of answers stay open. */
function allSchemas(routes: Route[], dtos: Record<string, object>): Json {
  const closed = Object.entries(dtos).map(([name, dto]) => [name, { ...dto, additionalProperties: false }] as const);
  const used = routes.flatMap(({ body, answer, messages }) => [body ?? [], answer ?? [], messages ?? []].flat());
  const schemas = [...Object.entries(componentsOf(problem, webhookMessage, ...used)), ...closed];
  const twice = schemas.find(([name], place) => schemas.findIndex(([other]) => other === name) !== place);
  if (twice) throw new Error(`Two schemas are named ${twice[0]}`);
  return Object.fromEntries(schemas.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The contract as the code states it, without its examples. */
export function buildContract(app: INestApplication): Json {
  const { version } = packageManifest();
  const head = {
    openapi: '3.1.0',
    info: { title: 'Finans', version, description: INTRODUCTION },
    servers: [{ url: '/', description: 'The service that serves this document.' }],
    tags: Object.entries(TAGS).map(([name, description]) => ({ name, description })),
  };
  const routes = routesOf(app);
  [...COMMAND_DTOS.values(), ...[...routes.values()].flatMap(({ dtos }) => dtos)].forEach(documentConstraints);
  const scanned = SwaggerModule.createDocument(app, head, {
    autoTagControllers: false,
    extraModels: [...COMMAND_DTOS.values()],
  });
  const paths = Object.entries(scanned.paths).map(([path, item]) => {
    const methods = Object.entries(item as Record<string, Json>);
    return [
      path,
      Object.fromEntries(methods.map(([method, found]) => [method, describeRoute(method, path, found, routes)])),
    ];
  });
  const components = {
    ...sharedComponents(),
    schemas: allSchemas([...routes.values()], scanned.components?.schemas ?? {}),
  };
  // A copy as plain JSON, in which no two places share an object.
  return JSON.parse(
    JSON.stringify({ ...head, paths: Object.fromEntries(paths) as Json, webhooks: WEBHOOKS, components }),
  ) as Json;
}
