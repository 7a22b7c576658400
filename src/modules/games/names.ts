// What a new name must be. It is no rule of the game, since a log may hold any name that was once accepted.
import unhomoglyph from 'unhomoglyph';
import { MAX_PLAYERS, nameKey } from '../../domain/index.js';
import { invalidField } from '../../http/problem.js';
import { isPseudonym } from '../../league/pseudonyms.js';
import { asSeen, disturbsLine } from '../../wording/index.js';
import { CLUB_TEXTS } from '../../wording/service/clubs.js';
import { FIELD_TEXTS } from '../../wording/service/fields.js';
import { refused } from './problems.js';
import { withNames, type GameToShow } from './shown-names.js';

/** A mark needs something to sit on. */
const VISIBLE = /[^\s\p{Mark}\p{Format}]/u;
/** Latin letters with the accents of Europe's languages, digits, and the punctuation of names. */
const PLAIN_WORD = /^[a-zA-ZÀ-ÖØ-öø-ž\d.'-]+$/;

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

/** The same for texts that Unicode holds to be confusable (UTS #39). */
function skeleton(text: string): string {
  return unhomoglyph(text.normalize('NFD')).normalize('NFD');
}

/** Unicode holds rn and m to be confusable, and æ and ae, but Erna and Ema are two people. */
function differPlainly(one: string, other: string): boolean {
  const others = other.split(' ');
  return one.split(' ').some((word, place) => {
    const counterpart = others[place] ?? '';
    return PLAIN_WORD.test(word) && PLAIN_WORD.test(counterpart) && nameKey(word) !== nameKey(counterpart);
  });
}

/** Case is tried both ways, since the Cyrillic В looks like B only as a capital. */
function lookAlike(one: string, other: string): boolean {
  const [a, b] = [asSeen(one), asSeen(other)];
  if (differPlainly(a, b)) return false;
  return skeleton(a) === skeleton(b) || skeleton(nameKey(a)) === skeleton(nameKey(b));
}

export function checkNewPlayerName(name: string, game: GameToShow): void {
  if (game.club) checkNameInClub(name);
  else checkNewName(name);
  const { status, players } = withNames(game).state;
  // Where no name would get a seat, the rules give the reason.
  if (status !== 'lobby' || players.length >= MAX_PLAYERS) return;
  if (players.some((player) => lookAlike(player.name, name))) throw refused({ code: 'name-taken', name }, game);
}
