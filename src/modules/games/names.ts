// What a new name must be. It is no rule of the game, since a log may hold any name that was once accepted.
import { MAX_PLAYERS } from '../../domain/index.js';
import { invalidField } from '../../http/problem.js';
import { lookAlike } from '../../league/look-alike.js';
import { isPseudonym } from '../../league/pseudonyms.js';
import { asSeen, disturbsLine } from '../../wording/index.js';
import { CLUB_TEXTS } from '../../wording/service/clubs.js';
import { FIELD_TEXTS } from '../../wording/service/fields.js';
import { refused } from './problems.js';
import { withNames, type GameToShow } from './shown-names.js';

/** A mark needs something to sit on. */
const VISIBLE = /[^\s\p{Mark}\p{Format}]/u;

export function checkNewName(name: string): void {
  if (disturbsLine(name)) {
    throw invalidField('name', FIELD_TEXTS.noLineControl);
  }
  if (!VISIBLE.test(asSeen(name))) {
    throw invalidField('name', FIELD_TEXTS.visible);
  }
}

/** A member's, or a guest's in a club's game. One that is a pseudonym would be taken for that member. */
export function checkNameInClub(name: string): void {
  checkNewName(name);
  if (isPseudonym(name)) throw invalidField('name', CLUB_TEXTS.likePseudonym);
}

export function checkNewPlayerName(name: string, game: GameToShow): void {
  if (game.club) checkNameInClub(name);
  else checkNewName(name);
  const { status, players } = withNames(game).state;
  // Where no name would get a seat, the rules give the reason.
  if (status !== 'lobby' || players.length >= MAX_PLAYERS) return;
  if (players.some((player) => lookAlike(player.name, name))) throw refused({ code: 'name-taken', name }, game);
}
