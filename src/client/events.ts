import { createParser } from 'eventsource-parser';
import type { Client as FetchClient } from 'openapi-fetch';
import type { paths } from '../generated/api.js';
import { errorFrom } from './finans-error.js';
import { isRefusal, pauseAfter, type Send } from './retries.js';
import type { GameEvent } from './types.js';

export interface EventOptions {
  /** The last version that you have. Default 0: from the first event. */
  after?: number;
  /** Ends the iteration, without an error. */
  signal?: AbortSignal;
  /** Told whenever a connection is made, and whenever one fails. */
  onConnection?: (connected: boolean) => void;
}

/** By default the service sends a heartbeat every 15 seconds, so such a silence means a dead connection. */
const LONGEST_SILENCE_MS = 60_000;

async function unlessSilent<Value>(pending: Promise<Value>, connection: AbortController): Promise<Value> {
  const timer = setTimeout(() => connection.abort(), LONGEST_SILENCE_MS);
  try {
    return await pending;
  } finally {
    clearTimeout(timer);
  }
}

async function* eventsIn(body: ReadableStream<Uint8Array>, connection: AbortController): AsyncGenerator<GameEvent> {
  const arrived: GameEvent[] = [];
  const parser = createParser({ onEvent: ({ data }) => arrived.push(JSON.parse(data) as GameEvent) });
  const decoder = new TextDecoder();
  const reader = body.getReader();
  for (;;) {
    const { done, value } = await unlessSilent(reader.read(), connection);
    if (done) return;
    parser.feed(decoder.decode(value, { stream: true }));
    yield* arrived.splice(0);
  }
}

/** Reconnects for as long as it takes. Only a refusal, such as an unknown game, is thrown. */
export async function* followEvents(
  http: FetchClient<paths>,
  send: Send,
  id: string,
  { after = 0, signal, onConnection }: EventOptions,
): AsyncGenerator<GameEvent, void> {
  const fetch: Send = async (request) => {
    const response = await send(request);
    if (!response.ok) throw await errorFrom(response);
    return response;
  };
  for (let failures = 0; !signal?.aborted; failures++) {
    const connection = new AbortController();
    const hangUp = (): void => connection.abort();
    signal?.addEventListener('abort', hangUp);
    let failure: unknown;
    try {
      const params = { path: { id }, query: { after } };
      const opening = http.GET('/v1/games/{id}/stream', {
        params,
        parseAs: 'stream',
        signal: connection.signal,
        fetch,
      });
      const { data: body } = await unlessSilent(opening, connection);
      onConnection?.(true);
      if (!body) return;
      for await (const event of eventsIn(body, connection)) {
        if (signal?.aborted) return;
        after = event.version;
        failures = 0;
        yield event;
      }
    } catch (error) {
      if (signal?.aborted) return;
      if (isRefusal(error)) throw error;
      failure = error;
      onConnection?.(false);
    } finally {
      signal?.removeEventListener('abort', hangUp);
      hangUp();
    }
    await pauseAfter(failure, failures, signal);
  }
}
