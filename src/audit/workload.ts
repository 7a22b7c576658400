import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Overloaded } from '../event-store/overloaded.js';
import { JOBS_AT_ONCE, JOBS_WAITING, LARGE_UPLOAD_BYTES, LARGE_UPLOADS_AT_ONCE, MAX_EXPORT_BYTES } from './limits.js';

function isLargeUpload({ routeOptions, headers }: FastifyRequest): boolean {
  if (routeOptions.bodyLimit !== MAX_EXPORT_BYTES) return false;
  if (headers['transfer-encoding'] !== undefined) return true;
  // One that is past the limit gets its 413 at once, and holds no memory.
  const length = Number(headers['content-length']);
  return length > LARGE_UPLOAD_BYTES && length <= MAX_EXPORT_BYTES;
}

/** Bounds the work on whole logs, so that it takes neither all the time nor all the memory of the process. */
@Injectable()
export class Workload implements OnModuleInit {
  private running = 0;
  private readonly waiting: (() => void)[] = [];
  private readonly uploadsArriving = new Set<FastifyRequest>();
  private uploadsInUse = 0;

  constructor(private readonly host: HttpAdapterHost) {}

  /** A hook, because by the time that a controller runs, the body is already in memory. */
  onModuleInit(): void {
    this.host.httpAdapter.getInstance<FastifyInstance>().addHook('preParsing', async (request, reply) => {
      if (!isLargeUpload(request) || reply.raw.destroyed) return;
      if (this.uploadsArriving.size + this.uploadsInUse >= LARGE_UPLOADS_AT_ONCE) throw new Overloaded();
      this.uploadsArriving.add(request);
      reply.raw.once('close', () => this.uploadsArriving.delete(request));
    });
  }

  /** A large upload keeps its place until the work is done, since it stays in memory even if its sender hangs up. */
  async withUpload<Result>(request: FastifyRequest, work: (upload: Buffer) => Promise<Result>): Promise<Result> {
    const places = isLargeUpload(request) ? 1 : 0;
    this.uploadsArriving.delete(request);
    this.uploadsInUse += places;
    try {
      return await work(Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0));
    } finally {
      this.uploadsInUse -= places;
    }
  }

  async inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    if (this.waiting.length >= JOBS_WAITING) throw new Overloaded();
    if (this.running < JOBS_AT_ONCE) this.running++;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      return await job();
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.running--;
    }
  }
}
