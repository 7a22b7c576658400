import { applyDecorators, HttpCode } from '@nestjs/common';
import { ApiBody, ApiExtension, ApiOperation, ApiQuery, ApiTags } from '@nestjs/swagger';
import type { DtoClass } from './fields.js';
import { pathTo } from '../json/schema.js';

/** What `describeRoute` makes a route's security, headers, answers and errors from. */
export interface Route {
  /** Whose token it takes. `reader` and `joiner` need none where the game's access allows. */
  token?: 'reader' | 'joiner' | 'player' | 'admin';
  status?: 200 | 201;
  /** The name of the JSON answer's component schema. */
  answer?: string;
  /** Answers that are not JSON: a description for each media type. */
  texts?: Record<string, string>;
  /** When it answers 204. */
  noContent?: string;
  /** Request headers of its own, each with its description. */
  headers?: Record<string, string>;
  /** Whether it may answer with a file to save. */
  download?: boolean;
  /** Error statuses beyond those that follow from its method, path and token. */
  errors?: number[];
}

export interface OperationOptions extends Route {
  id: string;
  tag: 'Games' | 'Queries' | 'Audit' | 'Editions' | 'Operation';
  summary: string;
  description?: string;
  /** A DTO, or the name of a component schema. */
  body?: DtoClass | string;
  query?: DtoClass;
}

export const ROUTE_EXTENSION = 'x-route';

/** Puts a route in the contract. `npm run openapi` then writes it to openapi.yaml. */
export function Operation({ id, tag, summary, description, body, query, ...route }: OperationOptions): MethodDecorator {
  return applyDecorators(
    HttpCode(route.status ?? 200),
    ApiTags(tag),
    ApiOperation({ operationId: id, summary, description }),
    ApiExtension(ROUTE_EXTENSION, route),
    ...(typeof body === 'string' ? [ApiBody({ schema: { $ref: pathTo(body) } })] : []),
    ...(typeof body === 'function' ? [ApiBody({ type: body })] : []),
    ...(query ? [ApiQuery({ type: query })] : []),
  );
}
