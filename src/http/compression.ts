import compress from '@fastify/compress';
import type { FastifyInstance, FastifyRequest } from 'fastify';

/** The game and its actions, which are read far more often than anything else, are shorter. */
const SHORTEST_COMPRESSED = 8 * 1024;

/** A socket takes a shorter answer at once, whether or not it is read. It is compressed at once too, and holds nothing. */
export const LARGE_ANSWER = 64 * 1024;

export function mayBeCompressed({ headers }: FastifyRequest, bytes: number): boolean {
  return bytes >= SHORTEST_COMPRESSED && (headers['accept-encoding'] ?? 'identity') !== 'identity';
}

/**
 * Must come before the routes. Only reads are compressed: a command then pays nothing, and no token is compressed
 * along with text that a stranger chose. Streams of events write to the socket themselves, and so are left alone.
 */
export async function compressReads(fastify: FastifyInstance): Promise<void> {
  fastify.addHook('onRoute', (route) => {
    if (![route.method].flat().includes('GET')) route.compress = false;
  });
  await fastify.register(compress, {
    // Brotli's compressor would hold megabytes for each download.
    encodings: ['gzip', 'identity'],
    // Beside the types that mime-db calls compressible.
    customTypes: /^application\/yaml|\+json(;|$)/,
    threshold: SHORTEST_COMPRESSED,
    syncThreshold: LARGE_ANSWER,
    globalDecompression: false,
  });
}
