import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { invalidField } from '../../http/problem.js';
import { FIELD_TEXTS } from '../../wording/service/fields.js';

export const LastEventId = createParamDecorator((_data: unknown, context: ExecutionContext): number | undefined => {
  const header = context.switchToHttp().getRequest<FastifyRequest>().headers['last-event-id'];
  if (!header) return undefined;
  if (/^\d{1,15}$/.test(String(header))) return Number(header);
  throw invalidField('Last-Event-ID', FIELD_TEXTS.messageId);
});
