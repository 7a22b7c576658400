import createFetchClient, {
  type Client as FetchClient,
  type ClientPathsWithMethod,
  type MaybeOptionalInit,
  type MethodResponse,
} from 'openapi-fetch';
import type { paths } from '../generated/api.js';
import { followEvents, type EventOptions } from './events.js';
import { fetchWithRetries } from './retries.js';
import { followScreens, type FollowOptions } from './screens.js';
import type { GameEvent, Screen } from './types.js';

export type { EventOptions } from './events.js';
export { FinansError } from './finans-error.js';
export type { FollowOptions } from './screens.js';
export type * from './types.js';
export { randomUuid } from './uuid.js';

export interface ClientOptions {
  /** Such as `http://127.0.0.1:3000`. */
  baseUrl: string;
  /** Sent as `Authorization: Bearer`. */
  token?: string;
  /** Sent as `X-API-Key`, to a server that has given you one. */
  apiKey?: string;
  /** The language of labels, prompts, the story and errors. */
  language?: 'en' | 'da';
  /** How many times a request is repeated before its failure is thrown. Default 6. */
  retries?: number;
  fetch?: (request: Request) => Promise<Response>;
}

type JsonClient = FetchClient<paths, 'application/json'>;
type Verb = 'get' | 'post' | 'patch' | 'delete';

/** As openapi-fetch's `GET`, `POST`, `PATCH` and `DELETE`, but it gives the answer itself, or throws a `FinansError`. */
type Call<Method extends Verb> = <
  Path extends ClientPathsWithMethod<JsonClient, Method>,
  Init extends MaybeOptionalInit<paths[Path], Method>,
>(
  path: Path,
  ...init: undefined extends MaybeOptionalInit<paths[Path], Method> ? [Init?] : [Init]
) => Promise<MethodResponse<JsonClient, Method, Path, Init>>;

export interface Client {
  get: Call<'get'>;
  post: Call<'post'>;
  patch: Call<'patch'>;
  delete: Call<'delete'>;
  /** A game's events, each once and in order, across lost connections, until nothing can follow. */
  events(game: string, options?: EventOptions): AsyncGenerator<GameEvent, void>;
  /** The game, your actions and the new lines of the story: now, and after each command. It lasts until you stop it. */
  follow(game: string, options?: FollowOptions): AsyncGenerator<Screen, void>;
  /** The same client with another token. */
  withToken(token: string | undefined): Client;
}

const DEFAULT_RETRIES = 6;

export function createClient(options: ClientOptions): Client {
  const {
    baseUrl,
    token,
    apiKey,
    language,
    retries = DEFAULT_RETRIES,
    fetch: send = (request) => fetch(request),
  } = options;
  const http = createFetchClient<paths>({
    baseUrl,
    headers: { Authorization: token && `Bearer ${token}`, 'X-API-Key': apiKey, 'Accept-Language': language },
    fetch: (request) => fetchWithRetries(send, request, retries),
  });
  const call = <Method extends Verb>(method: Method): Call<Method> =>
    (async (path: never, init: never) => (await http.request(method, path, init)).data) as unknown as Call<Method>;
  return {
    get: call('get'),
    post: call('post'),
    patch: call('patch'),
    delete: call('delete'),
    events: (game, eventOptions = {}) => followEvents(http, send, game, eventOptions),
    follow: (game, followOptions = {}) => followScreens(http, send, game, followOptions),
    withToken: (other) => createClient({ ...options, token: other }),
  };
}
