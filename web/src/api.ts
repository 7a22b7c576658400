import { createClient, randomUuid, type Client, type Game, type Schemas } from 'finans/client';
import { sendWithKey } from './api-key.js';
import { clubsKept, clubTokens, tokensOfClub } from './club-tokens.js';
import { language } from './language.js';
import { DeadLink, isTurnedAway } from './errors.js';
import { enterOpened, forgetToken, keepTokens, tieToClub, tokensFor } from './tokens.js';

export type BotKind = Schemas['BotKind'];

/** The `Date` header has whole seconds and takes time to arrive, so a smaller difference means nothing. */
const NOTICEABLE_MS = 3000;

/** How long one attempt at a request may take. */
const PATIENCE_MS = 8000;
const RETRIES = 2;
/** These go through a whole log or edition. */
const SLOW = /\/(audits?|review|imports|export|forks|statement|ledger|editions|trial)$/;
const SLOW_PATIENCE_MS = 120_000;
/** The client watches a stream for silence itself. */
const ENDLESS = /\/(live|stream|feed)$/;

let serverAheadMs = 0;

function impatient({ url, signal }: Request): AbortSignal {
  const { pathname } = new URL(url);
  if (ENDLESS.test(pathname)) return signal;
  return AbortSignal.any([signal, AbortSignal.timeout(SLOW.test(pathname) ? SLOW_PATIENCE_MS : PATIENCE_MS)]);
}

async function fetchNotingTime(request: Request): Promise<Response> {
  const response = await fetch(request, { signal: impatient(request) });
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
  const send = (request: Request): Promise<Response> => sendWithKey(request, fetchNotingTime);
  return createClient({ baseUrl, token, language: language(), retries: RETRIES, fetch: send });
}

/** A seat's token comes last, since it dies when its player leaves. */
export function readingTokens(game: string): string[] {
  const { watch, host, invite, inherited, player } = tokensFor(game);
  return [watch, host, invite, inherited, player].filter((token) => token !== undefined);
}

/** A client that may read the game. */
export function readerOf(game: string): Client {
  return api(readingTokens(game)[0]);
}

async function readWith(id: string, token: string | undefined): Promise<Game> {
  const game = await api(token).get('/v1/games/{id}', { params: { path: { id } } });
  tieToClub(id, game.club);
  return game;
}

/** The bare address of a private game does not say that it belongs to one of this browser's clubs. */
async function readInAnyClub(id: string, refusal: unknown): Promise<Game> {
  const tokens = tokensFor(id).club ? [] : Object.keys(clubsKept()).flatMap(tokensOfClub);
  return Promise.any(tokens.map((token) => readWith(id, token))).catch(() => Promise.reject(refusal));
}

/**
 * Reads with the first of the tokens that is still good, or with none. A token that is turned away is forgotten only
 * once the game has been read without it: a private game and one that is not there give the same answer.
 */
export async function readGame(id: string, tokens = readingTokens(id)): Promise<Game> {
  const [token, ...others] = tokens;
  try {
    return await readWith(id, token);
  } catch (error) {
    if (!isTurnedAway(error)) throw error;
    if (token === undefined) return readInAnyClub(id, error);
    const game = await readGame(id, others).catch((next: unknown) => {
      throw isTurnedAway(next) ? new DeadLink() : next;
    });
    forgetToken(id, token);
    return game;
  }
}

export async function everyPage<Item>(
  page: (after: number) => Promise<{ items: Item[]; next: string | null }>,
  from = 0,
): Promise<Item[]> {
  const { items, next } = await page(from);
  return next === null ? items : items.concat(await everyPage(page, Number(next)));
}

/** A member of the game's club sits down as that member, and goes on playing with the member's token. */
export async function takeSeat(id: string, name?: string): Promise<void> {
  const { host, invite, inherited, club } = tokensFor(id);
  const { member } = clubTokens(club);
  const body = { name: member ? undefined : name, entropy: randomUuid() };
  const joined = await api(member?.token ?? host ?? invite ?? inherited).post('/v1/games/{id}/players', {
    params: { path: { id } },
    body,
  });
  keepTokens(id, { player: member ? undefined : joined.token, watch: joined.watchToken });
}

/** The host seats a bot, or the banker somebody at the table. */
export async function giveSeat(id: string, name: string, bot?: BotKind): Promise<void> {
  await api(tokensFor(id).host).post('/v1/games/{id}/players', { params: { path: { id } }, body: { name, bot } });
}

/** The copy is paused, so that no clock runs before its seats are handed out. */
export async function forkGame(id: string, at: number): Promise<void> {
  enterOpened(
    await readerOf(id).post('/v1/games/{id}/forks', { params: { path: { id } }, body: { at, paused: true } }),
  );
}

export function saveFile(name: string, content: Blob): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(content), download: name });
  link.click();
  URL.revokeObjectURL(link.href);
}
