// What a new name must be. It is no rule of the game, since a log may hold any name that was once accepted.
import unhomoglyph from 'unhomoglyph';
import { MAX_PLAYERS, nameKey, type Game } from '../../domain/index.js';
import { invalidField } from '../../http/problem.js';
import { asSeen, disturbsLine } from '../../wording/index.js';
import { FIELD_TEXTS } from '../../wording/service/fields.js';
import { refused } from './problems.js';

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

/** The same for texts that Unicode holds to be confusable (UTS #39). */
function skeleton(text: string): string {
  return unhomoglyph(text.normalize('NFD')).normalize('NFD');
}

/** Case is tried both ways, since the Cyrillic В looks like B only as a capital. */
export function lookAlike(one: string, other: string): boolean {
  const [a, b] = [asSeen(one), asSeen(other)];
  return skeleton(a) === skeleton(b) || skeleton(nameKey(a)) === skeleton(nameKey(b));
}

export function checkNewPlayerName(name: string, game: Game): void {
  checkNewName(name);
  const { status, players } = game.state;
  // Where no name would get a seat, the rules give the reason.
  if (status !== 'lobby' || players.length >= MAX_PLAYERS) return;
  if (players.some((player) => lookAlike(player.name, name))) throw refused({ code: 'name-taken', name }, game);
}
