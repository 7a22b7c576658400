import type { CallHandler, ExecutionContext, NestInterceptor } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { tap, type Observable } from 'rxjs';

export class LocationInterceptor<Answer> implements NestInterceptor<Answer, Answer> {
  constructor(private readonly pathOf: (answer: Answer) => string) {}

  intercept(context: ExecutionContext, next: CallHandler<Answer>): Observable<Answer> {
    const reply = context.switchToHttp().getResponse<FastifyReply>();
    return next.handle().pipe(tap((answer) => void reply.header('location', this.pathOf(answer))));
  }
}
