import type { Game } from 'finans/client';
import type { JSX } from 'preact';
import { tokensOfClub } from '../club-tokens.js';
import { say } from '../language.js';
import { clubHref } from '../routes.js';

/** The way from a game back to its club, for those who belong to it. */
export function ClubLink({ game: { club } }: { game: Game }): JSX.Element | null {
  return club && tokensOfClub(club).length > 0 ? <a href={clubHref(club)}>{say('The club', 'Klubben')}</a> : null;
}
