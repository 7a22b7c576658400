import { applyDecorators, createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { ApiPropertyOptional } from '@nestjs/swagger';
import { IsIn } from 'class-validator';
import type { FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';

// With their parameters, since a wish that names one matches only an offer that has it.
const JSON_TYPE = 'application/json; charset=utf-8';
const CSV_TYPE = 'text/csv; charset=utf-8; header=present';
const STREAM_TYPE = 'text/event-stream; charset=utf-8';

export type Format = 'json' | 'csv';

/** JSON, unless `Accept` prefers CSV. */
export function formatOf(request: FastifyRequest): Format {
  return new Negotiator(request).mediaType([JSON_TYPE, CSV_TYPE]) === CSV_TYPE ? 'csv' : 'json';
}

/** Whether `Accept` prefers Server-Sent Events to JSON. */
export function wantsStream(request: FastifyRequest): boolean {
  return new Negotiator(request).mediaType([JSON_TYPE, STREAM_TYPE]) === STREAM_TYPE;
}

export const AcceptedFormat = createParamDecorator((_data: unknown, context: ExecutionContext) =>
  formatOf(context.switchToHttp().getRequest<FastifyRequest>()),
);

/** For the parameter `format`, which overrides `Accept`. */
export function IsFormat(whatItHolds: string): PropertyDecorator {
  const description = `\`csv\`, like \`Accept: text/csv\`, gives a file for a spreadsheet in the language asked for. ${whatItHolds}`;
  return applyDecorators(ApiPropertyOptional({ description }), IsIn(['json', 'csv']));
}
