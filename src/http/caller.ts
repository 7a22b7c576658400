import type { Socket } from 'node:net';
import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { addressOf } from './address.js';
import { problem } from './problem.js';

/** Whom work is done for. */
export interface Caller {
  /** What the limits count by. */
  readonly address: string;
  /** Aborted once nobody waits for the answer. */
  readonly signal: AbortSignal;
}

/** Nobody gets it. It is a problem so that it is not logged as a fault. */
const GONE = problem('request-timeout', { en: 'The caller has gone.', da: 'Den, der spurgte, er gået.' });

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

export function callerOf(reply: FastifyReply): Caller {
  const controller = new AbortController();
  onceClosed(reply, () => controller.abort(GONE));
  return { address: addressOf(reply.request), signal: controller.signal };
}

export const CurrentCaller = createParamDecorator((_data: unknown, context: ExecutionContext) =>
  callerOf(context.switchToHttp().getResponse<FastifyReply>()),
);
