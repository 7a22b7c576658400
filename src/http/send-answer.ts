import type { FastifyReply } from 'fastify';

/**
 * For the reads that follow each command. Nest notes what it sends in a WeakMap, which keeps the whole request until a
 * full collection. The answer is given back so that `Operation` can check its type.
 */
export async function sendAnswer<Answer>(reply: FastifyReply, coming: Promise<Answer>): Promise<Answer> {
  const answer = await coming;
  void reply.send(answer);
  return answer;
}
