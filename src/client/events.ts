import type { Client as FetchClient } from 'openapi-fetch';
import type { paths } from '../generated/api.js';
import type { Send } from './retries.js';
import { readStream, type Connect, type StreamOptions } from './streams.js';
import type { GameEvent } from './types.js';

export interface EventOptions extends StreamOptions {
  /** The last version that you have. Default 0: from the first event. */
  after?: number;
}

export async function* followEvents(
  http: FetchClient<paths>,
  send: Send,
  id: string,
  { after = 0, ...options }: EventOptions,
): AsyncGenerator<GameEvent, void> {
  const connect: Connect = (init) =>
    http.GET('/v1/games/{id}/stream', { params: { path: { id }, query: { after } }, ...init });
  for await (const event of readStream<GameEvent>(connect, send, options)) {
    after = event.version;
    yield event;
  }
}
