import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import type { LoggedEvent } from '../../log/logged-event.js';
import type { Listener } from './listener.js';

export const STREAM_HEADERS = {
  'content-type': 'text/event-stream; charset=utf-8',
  'cache-control': 'no-cache, no-store, no-transform',
  // nginx would otherwise hold the events back until its buffer is full.
  'x-accel-buffering': 'no',
};

const OPENING = 'retry: 1000\n\n';
export const HEARTBEAT = ': heartbeat\n\n';

/** A listener that takes nothing for this many heartbeats is cut off. */
const HEARTBEATS_OF_PATIENCE = 2;

/** The listeners of a game share its events, and so the text of each. */
const frames = new WeakMap<LoggedEvent, string>();

/** As `/events` gives it, whether it comes from the database or straight from its command. */
export function eventJson({ version, type, at, actor, data, hash }: LoggedEvent): string {
  return JSON.stringify({ version, type, at, actor, data, hash });
}

function frameOf(event: LoggedEvent): string {
  let frame = frames.get(event);
  if (frame === undefined) frames.set(event, (frame = `id: ${event.version}\ndata: ${eventJson(event)}\n\n`));
  return frame;
}

/** The text of a stream. The next piece is asked for only when the socket has taken the last. */
export type Pieces = AsyncIterable<string | Buffer>;

/** A message for each event, until the listener ends. */
export async function* eventMessages(listener: Listener, heartbeatMs: number): Pieces {
  while (!listener.ending) {
    const events = await listener.next(heartbeatMs);
    if (events.length > 0) yield events.map(frameOf).join('');
    else if (!listener.ending) yield HEARTBEAT;
  }
}

/** Whether the response emits the event in time, and before it is closed. */
async function emits(response: ServerResponse, event: 'drain' | 'finish', ms: number): Promise<boolean> {
  const waiting = new AbortController();
  const giveUp = (): void => waiting.abort();
  const timer = setTimeout(giveUp, ms);
  response.once('close', giveUp);
  try {
    if (!response.destroyed) await once(response, event, waiting);
    return !waiting.signal.aborted;
  } catch {
    return false;
  } finally {
    clearTimeout(timer);
    response.off('close', giveUp);
  }
}

/** Writes Server-Sent Events until they end. Resolves to false if the reader stopped reading, and must be cut off. */
export async function writeStream(pieces: Pieces, response: ServerResponse, heartbeatMs: number): Promise<boolean> {
  const patience = HEARTBEATS_OF_PATIENCE * heartbeatMs;
  response.write(OPENING);
  for await (const piece of pieces) {
    const hasRoom = response.write(piece);
    if (!hasRoom && !(await emits(response, 'drain', patience))) return response.destroyed;
  }
  return (await emits(response.end(), 'finish', patience)) || response.destroyed;
}
