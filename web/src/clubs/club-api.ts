import type { Client, Game, Schemas } from 'finans/client';
import { api } from '../api.js';
import { forgetClubToken, tokensOfClub } from '../club-tokens.js';
import { DeadClubLink, isTurnedAway } from '../errors.js';
import { clubHref } from '../routes.js';
import { tieToClub } from '../tokens.js';
import { finishReplacing } from './own-token.js';

export type Club = Schemas['Club'];

/** The organiser's link, or with `member` a member's. The token is last, so that a link that is cut short is dead. */
export function clubLink(id: string, token: string, member?: string): string {
  const query = new URLSearchParams({ ...(member && { member }), token });
  return new URL(`${clubHref(id)}?${query}`, location.href).href;
}

/** Unlike a member's first link, it ends no other token when it is opened. */
export function deviceLink(id: string, token: string, member: string): string {
  return new URL(`${clubHref(id)}?${new URLSearchParams({ member, device: '1', token })}`, location.href).href;
}

export function clubApi(id: string): Client {
  return api(tokensOfClub(id)[0]);
}

/** Null where the token, or the lack of one, is turned away. */
export async function readClubWith(id: string, token: string | undefined): Promise<Club | null> {
  try {
    return await api(token).get('/v1/clubs/{id}', { params: { path: { id } } });
  } catch (error) {
    if (isTurnedAway(error)) return null;
    throw error;
  }
}

/** A token that has been replaced is forgotten, if the club can be read without it. `lost` says that one was. */
export async function readClub(id: string): Promise<{ club: Club; lost: boolean }> {
  await finishReplacing(id);
  const tokens = tokensOfClub(id);
  if (tokens.length === 0)
    return { club: await api().get('/v1/clubs/{id}', { params: { path: { id } } }), lost: false };
  const reads = await Promise.all(tokens.map((token) => readClubWith(id, token)));
  const club = reads.find((read) => read !== null) ?? (await readClubWith(id, undefined));
  if (!club) throw new DeadClubLink();
  const dead = tokens.filter((_, place) => reads[place] === null);
  for (const token of dead) forgetClubToken(id, token);
  return { club, lost: dead.length > 0 };
}

type GamesQuery = { awaiting?: string; status?: Game['status'][]; season?: string; after?: string; limit?: number };

export async function readGames(id: string, query: GamesQuery): Promise<Schemas['GamePage']> {
  const page = await clubApi(id).get('/v1/clubs/{id}/games', {
    params: { path: { id }, query: { limit: 20, ...query } },
  });
  for (const game of page.items) tieToClub(game.id, id);
  return page;
}

export function readMember(id: string, member: string, client = clubApi(id)): Promise<Schemas['ClubMember']> {
  return client.get('/v1/clubs/{id}/members/{member}', { params: { path: { id, member } } });
}

export function readMembers(id: string, after?: string): Promise<Schemas['ClubMemberPage']> {
  return clubApi(id).get('/v1/clubs/{id}/members', { params: { path: { id }, query: { after, limit: 100 } } });
}
