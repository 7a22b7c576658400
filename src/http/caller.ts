import type { Socket } from 'node:net';
import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { Language } from '../domain/index.js';
import { REQUEST_TEXTS } from '../wording/service/requests.js';
import { addressOf } from './address.js';
import { hasApiKey } from './api-key.js';
import { languageOf } from './language.js';
import { problem } from './problem.js';

/** Nobody gets it. It is a problem so that it is not logged as a fault. */
const GONE = problem('request-timeout', REQUEST_TEXTS.callerGone);

const waitersBySocket = new WeakMap<Socket, Set<() => void>>();

function waitersOn(socket: Socket): Set<() => void> {
  const known = waitersBySocket.get(socket);
  if (known) return known;
  const waiters = new Set<() => void>();
  waitersBySocket.set(socket, waiters);
  socket.once('close', () => waiters.forEach((waiter) => waiter()));
  return waiters;
}

/** Calls back when the answer is sent or never can be. Node tells a pipelined answer nothing, so its socket is asked. */
export function onceClosed({ raw, request }: FastifyReply, callback: () => void): void {
  if (raw.destroyed || request.raw.socket.destroyed) return callback();
  const waiters = waitersOn(request.raw.socket);
  const waiter = (): void => {
    if (waiters.delete(waiter)) callback();
  };
  waiters.add(waiter);
  raw.once('close', waiter);
}

/** Whom work is done for. */
export interface Caller {
  /** What the limits count by. */
  readonly address: string;
  /** It frees a POST of its address's quotas. */
  readonly hasApiKey: boolean;
  readonly language: Language;
  /** False for HEAD. */
  readonly wantsBody: boolean;
  /** Aborted once nobody waits for the answer. */
  readonly signal: AbortSignal;
}

/** Each part is made when it is asked for, since most requests need one at most. */
export class HttpCaller implements Caller {
  private known?: string;
  private controller?: AbortController;

  constructor(private readonly reply: FastifyReply) {}

  /** Kept, since a closed socket forgets it. */
  get address(): string {
    return (this.known ??= addressOf(this.reply.request));
  }

  get hasApiKey(): boolean {
    return hasApiKey(this.reply.request);
  }

  get language(): Language {
    return languageOf(this.reply.request);
  }

  get wantsBody(): boolean {
    return this.reply.request.method !== 'HEAD';
  }

  get signal(): AbortSignal {
    if (!this.controller) {
      const controller = (this.controller = new AbortController());
      onceClosed(this.reply, () => controller.abort(GONE));
    }
    return this.controller.signal;
  }
}

export const CurrentCaller = createParamDecorator(
  (_data: unknown, context: ExecutionContext) => new HttpCaller(context.switchToHttp().getResponse<FastifyReply>()),
);
