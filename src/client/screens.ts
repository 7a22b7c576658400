import type { Client as FetchClient } from 'openapi-fetch';
import type { operations, paths } from '../generated/api.js';
import { FinansError } from './finans-error.js';
import type { Send } from './retries.js';
import { readStream, type Connect, type StreamOptions } from './streams.js';
import type { Screen } from './types.js';

export type FollowOptions = StreamOptions & NonNullable<operations['followGame']['parameters']['query']>;

export async function* followScreens(
  http: FetchClient<paths>,
  send: Send,
  id: string,
  { signal, onConnection, ...query }: FollowOptions,
): AsyncGenerator<Screen, void> {
  let hasScreen = false;
  const connect: Connect = async (init) => {
    const ask = (after?: number): ReturnType<Connect> =>
      http.GET('/v1/games/{id}/live', { params: { path: { id }, query: { ...query, after } }, ...init });
    try {
      return await ask(query.after);
    } catch (error) {
      // A failover has taken that version back. A screen is whole, so the newest will do.
      if (hasScreen && error instanceof FinansError && error.problem?.code === 'version-not-found') return ask();
      throw error;
    }
  };
  for await (const screen of readStream<Screen>(connect, send, { signal, onConnection })) {
    hasScreen = true;
    query.after = screen.game.version;
    yield screen;
  }
}
