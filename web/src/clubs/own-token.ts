import { randomUuid } from 'finans/client';
import { api } from '../api.js';
import { clubTokens, keepClub } from '../club-tokens.js';
import { isTurnedAway } from '../errors.js';

/** Whether this browser has asked to replace the token, and has no answer yet. */
export function isReplacing(id: string, token: string): boolean {
  return clubTokens(id).replacing?.token === token;
}

/**
 * Replaces a member's token by one that only this browser knows, which ends all the others. The key is stored first,
 * since only a repeat with that key gets a lost answer back.
 */
export async function takeOwnToken(id: string, member: string, token: string): Promise<void> {
  if (!isReplacing(id, token)) keepClub(id, { replacing: { member, token, key: randomUuid() } });
  const headers = { 'Idempotency-Key': clubTokens(id).replacing?.key };
  const own = await api(token).post('/v1/clubs/{id}/tokens', { params: { path: { id } }, headers, body: { member } });
  keepClub(id, { member: { id: member, token: own.token }, replacing: undefined });
}

/** Fetches an answer that was lost before the page was left. */
export async function finishReplacing(id: string): Promise<void> {
  const { replacing } = clubTokens(id);
  if (!replacing) return;
  await takeOwnToken(id, replacing.member, replacing.token).catch((error: unknown) => {
    if (!isTurnedAway(error)) throw error;
    keepClub(id, { replacing: undefined });
  });
}
