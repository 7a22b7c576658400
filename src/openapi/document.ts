import type { INestApplication } from '@nestjs/common';
import { SwaggerModule } from '@nestjs/swagger';
import { COMMAND_DTOS } from '../modules/games/dto/commands.js';
import { packageManifest } from '../config/package-root.js';
import { INTRODUCTION, TAGS } from './introduction.js';
import { describeRoute, sharedComponents } from './routes.js';
import { COMPONENTS, type Json } from './schemas.js';

/** The service refuses a field that a DTO lacks, so their schemas are closed. Those of answers stay open. */
function allSchemas(dtos: Record<string, object>): Json {
  const closed = Object.entries(dtos).map(([name, dto]) => [name, { ...dto, additionalProperties: false }] as const);
  const schemas = [...Object.entries(COMPONENTS), ...closed];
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
  const scanned = SwaggerModule.createDocument(app, head, {
    autoTagControllers: false,
    extraModels: [...COMMAND_DTOS.values()],
  });
  const paths = Object.entries(scanned.paths).map(([path, item]) => {
    const methods = Object.entries(item as Record<string, Json>);
    return [path, Object.fromEntries(methods.map(([method, route]) => [method, describeRoute(method, path, route)]))];
  });
  const components = { ...sharedComponents(), schemas: allSchemas(scanned.components?.schemas ?? {}) };
  // A copy as plain JSON, in which no two places share an object.
  return JSON.parse(JSON.stringify({ ...head, paths: Object.fromEntries(paths) as Json, components })) as Json;
}
