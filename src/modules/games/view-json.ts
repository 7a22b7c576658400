/* A command's answer and the screens of its viewers are written in one turn of the event loop, and share these parts. */
import { oncePerTurn } from '../../common/once-per-turn.js';
import type { GameEvent, Language } from '../../domain/index.js';
import type { You } from '../auth/token.js';
import { choicesFor } from './choices.js';
import type { GameToShow } from './shown-names.js';
import { gameView } from './views.js';

/** JSON without its outer braces or brackets, so that it can be joined with more. */
export function innerJson(value: object): string {
  return JSON.stringify(value).slice(1, -1);
}

/** A member can be forgotten while the state stays the same. */
function namesOf({ club }: GameToShow): string {
  return club ? JSON.stringify([...club.members.values()]) : '';
}

export function gameJson(game: GameToShow, language: Language, rematch: string | null = null): string {
  const key = `game ${language} ${rematch} ${game.club?.struck} ${namesOf(game)}`;
  return oncePerTurn(game.state, key, () => JSON.stringify(gameView(game, language, rematch)));
}

/** The members `actions` and `controls`. */
export function choicesJson(
  game: GameToShow,
  language: Language,
  you: You,
  undoable: GameEvent[],
  seat?: number,
): string {
  const key = `choices ${language} ${you.role} ${you.seat} ${seat} ${undoable.length} ${namesOf(game)}`;
  return oncePerTurn(game.state, key, () => innerJson(choicesFor(game, language, you, seat, undoable)));
}
