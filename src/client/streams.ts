import { createParser } from 'eventsource-parser';
import { errorFrom } from './finans-error.js';
import { isRefusal, pauseAfter, type Send } from './retries.js';

export interface StreamOptions {
  /** Ends the iteration, without an error. */
  signal?: AbortSignal;
  /** Told whenever a connection is made, and whenever one fails. */
  onConnection?: (connected: boolean) => void;
}

/** Asks for a stream from where the last one broke off. It has no body if nothing can follow. */
export type Connect = (init: {
  parseAs: 'stream';
  signal: AbortSignal;
  fetch: Send;
}) => Promise<{ data?: ReadableStream<Uint8Array> | null }>;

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

async function* messagesIn<Message>(
  body: ReadableStream<Uint8Array>,
  connection: AbortController,
): AsyncGenerator<Message> {
  const arrived: Message[] = [];
  const parser = createParser({ onEvent: ({ data }) => arrived.push(JSON.parse(data) as Message) });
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
export async function* readStream<Message>(
  connect: Connect,
  send: Send,
  { signal, onConnection }: StreamOptions,
): AsyncGenerator<Message, void> {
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
      const opening = connect({ parseAs: 'stream', signal: connection.signal, fetch });
      const { data: body } = await unlessSilent(opening, connection);
      onConnection?.(true);
      if (!body) return;
      for await (const message of messagesIn<Message>(body, connection)) {
        if (signal?.aborted) return;
        failures = 0;
        yield message;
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
