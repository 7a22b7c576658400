import { createClient, FinansError, randomUuid, type Client, type Game, type Schemas } from 'finans/client';
import { language, say } from './language.js';
import { keepTokens, tokensFor } from './tokens.js';

export type BotKind = Schemas['BotKind'];

/** The `Date` header has whole seconds and takes time to arrive, so a smaller difference means nothing. */
const NOTICEABLE_MS = 3000;

let serverAheadMs = 0;

async function fetchNotingTime(request: Request): Promise<Response> {
  const response = await fetch(request);
  const ahead = Date.parse(response.headers.get('date') ?? '') - Date.now();
  // Only a game's answers are never older than the request: an edition may come from the browser's cache.
  if (request.url.includes('/v1/games')) serverAheadMs = Math.abs(ahead) > NOTICEABLE_MS ? ahead : 0;
  return response;
}

/** Deadlines are by the server's clock, which this device's may not agree with. */
export function serverTime(): number {
  return Date.now() + serverAheadMs;
}

export function api(token?: string): Client {
  const baseUrl = new URL('.', location.href).href;
  return createClient({ baseUrl, token, language: language(), retries: 4, fetch: fetchNotingTime });
}

/** A client that may read the game. A seat's token comes last, since it dies when its player leaves. */
export function readerOf(game: string): Client {
  const { watch, host, invite, player } = tokensFor(game);
  return api(watch ?? host ?? invite ?? player);
}

/** What a token gets that is no longer good. A private game is then not found. */
export function isTurnedAway(error: unknown): boolean {
  return error instanceof FinansError && [401, 404].includes(error.status);
}

/** If all that this browser holds is a seat's token, and that has died, it is forgotten and `read` is run without. */
export async function asReader<Result>(id: string, read: (reader: Client) => Promise<Result>): Promise<Result> {
  const { watch, host, invite, player } = tokensFor(id);
  try {
    return await read(readerOf(id));
  } catch (error) {
    if (watch || host || invite || !player || !isTurnedAway(error)) throw error;
    keepTokens(id, { player: undefined });
    return read(readerOf(id));
  }
}

export function readGame(id: string): Promise<Game> {
  return asReader(id, (reader) => reader.get('/v1/games/{id}', { params: { path: { id } } }));
}

export function detailOf(error: unknown): string {
  if (error instanceof FinansError) return error.message;
  return say('The server cannot be reached. Try again.', 'Serveren kan ikke nås. Prøv igen.');
}

export async function everyPage<Item>(
  page: (after: number) => Promise<{ items: Item[]; next: string | null }>,
  from = 0,
): Promise<Item[]> {
  const { items, next } = await page(from);
  return next === null ? items : items.concat(await everyPage(page, Number(next)));
}

export async function takeSeat(id: string, name: string): Promise<void> {
  const { host, invite } = tokensFor(id);
  const body = { name, entropy: randomUuid() };
  const joined = await api(host ?? invite).post('/v1/games/{id}/players', { params: { path: { id } }, body });
  keepTokens(id, { player: joined.token, watch: joined.watchToken });
}

/** The host seats a bot, or the banker somebody at the table. */
export async function giveSeat(id: string, name: string, bot?: BotKind): Promise<void> {
  await api(tokensFor(id).host).post('/v1/games/{id}/players', { params: { path: { id } }, body: { name, bot } });
}

/** Asks the service what a link's token is before keeping it, so that a broken link cannot replace a good token. */
export async function acceptToken(id: string, token: string): Promise<void> {
  const { you } = await api(token).get('/v1/games/{id}/actions', { params: { path: { id } } });
  keepTokens(id, { [you.seat === null ? you.role : 'player']: token });
}

export function saveFile(name: string, content: Blob): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(content), download: name });
  link.click();
  URL.revokeObjectURL(link.href);
}
