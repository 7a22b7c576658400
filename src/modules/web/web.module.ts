import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fastifyStatic } from '@fastify/static';
import { Module, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { packagePath } from '../../config/package-root.js';
import { problem } from '../../http/problem.js';
import { OPERATION_TEXTS } from '../../wording/service/operation.js';

const BUILT = packagePath('dist', 'web', 'public');

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

async function readPage(): Promise<Buffer> {
  try {
    return await readFile(join(BUILT, 'index.html'));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    throw problem('route-not-found', OPERATION_TEXTS.webNotBuilt);
  }
}

/** Serves the web app. Its views are in the URL's fragment, so it takes no path but `/` and `/assets/`. */
@Module({})
export class WebModule implements OnModuleInit {
  constructor(private readonly host: HttpAdapterHost) {}

  onModuleInit(): void {
    const fastify = this.host.httpAdapter.getInstance<FastifyInstance>();
    fastify.get('/', async (_request, reply) => {
      const page = await readPage();
      reply.headers({ 'content-security-policy': POLICY, 'cache-control': 'no-cache' });
      return reply.type('text/html; charset=utf-8').send(page);
    });
    // An asset's name holds the hash of its content.
    fastify.register(fastifyStatic, {
      root: join(BUILT, 'assets'),
      prefix: '/assets/',
      index: false,
      maxAge: '1y',
      immutable: true,
      decorateReply: false,
      suppressWarning: true,
    });
  }
}
