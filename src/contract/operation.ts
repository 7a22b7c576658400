import { applyDecorators, HttpCode } from '@nestjs/common';
import { ApiBody, ApiOperation, ApiQuery, ApiResponse, ApiTags } from '@nestjs/swagger';
import type { DtoClass } from '../platform/http/fields.js';

export interface OperationOptions {
  id: string;
  tag: 'Games' | 'Queries' | 'Audit' | 'Editions' | 'Operation';
  summary: string;
  description?: string;
  /** Whose token it takes. `reader` and `joiner` need none where the game's access allows. */
  token?: 'reader' | 'joiner' | 'player' | 'admin';
  /** A DTO, or the name of a component schema. */
  body?: DtoClass | string;
  query?: DtoClass;
  status?: 200 | 201;
  /** The name of a component schema. */
  answer: string;
}

export function Operation(options: OperationOptions): MethodDecorator {
  const { id, tag, summary, description, body, query, status = 200, answer } = options;
  const ref = (name: string): { $ref: string } => ({ $ref: `#/components/schemas/${name}` });
  return applyDecorators(
    HttpCode(status),
    ApiTags(tag),
    ApiOperation({ operationId: id, summary, description }),
    ApiResponse({ status, schema: ref(answer) }),
    ...(body ? [ApiBody(typeof body === 'string' ? { schema: ref(body) } : { type: body })] : []),
    ...(query ? [ApiQuery({ type: query })] : []),
  );
}
