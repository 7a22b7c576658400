import { readStored, writeStored } from './storage.js';

/** What this browser holds for one club. One person may both run it and play in it. */
export interface ClubTokens {
  name?: string;
  organiser?: string;
  member?: { id: string; token: string };
  /** A request to replace a member's token, with its idempotency key, until the answer has come. */
  replacing?: { member: string; token: string; key: string };
}

export function clubsKept(): Record<string, ClubTokens> {
  return readStored<Record<string, ClubTokens>>('clubs') ?? {};
}

export function clubTokens(club: string | null | undefined): ClubTokens {
  return (club && clubsKept()[club]) || {};
}

/** The organiser's comes first, since it may do more. */
export function tokensOfClub(club: string): string[] {
  const { organiser, member } = clubTokens(club);
  return [organiser, member?.token].filter((token) => token !== undefined);
}

export function keepClub(club: string, tokens: ClubTokens): void {
  writeStored('clubs', { ...clubsKept(), [club]: { ...clubTokens(club), ...tokens } });
}

export function forgetClubToken(club: string, dead: string): void {
  const { organiser, member } = clubTokens(club);
  if (organiser === dead) keepClub(club, { organiser: undefined });
  if (member?.token === dead) keepClub(club, { member: undefined });
}
