/* A command's answer and the screens of its viewers are written in one turn of the event loop, and share these parts. */
import { oncePerTurn } from '../../common/once-per-turn.js';
import type { GameEvent, Language } from '../../domain/index.js';
import type { You } from '../auth/token.js';
import { choicesFor } from './choices.js';
import type { GameToShow } from './shown-names.js';
import { gameView, type Links } from './views.js';

/** JSON without its outer braces or brackets, so that it can be joined with more. */
export function innerJson(value: object): string {
  return JSON.stringify(value).slice(1, -1);
}

/** A member can be forgotten while the state stays the same. */
function namesOf({ club }: GameToShow): string {
  return club ? JSON.stringify([...club.members.values()]) : '';
}

export function gameJson(game: GameToShow, language: Language, links: Links = {}): string {
  const key = `game ${language} ${JSON.stringify(links)} ${game.club?.struck} ${namesOf(game)}`;
  return oncePerTurn(game.state, key, () => JSON.stringify(gameView(game, language, links)));
}

/** The start of a player. No other part of a game begins so, and within a string the quotes would be escaped. */
const PLAYER_START = /\{"seat":(\d),(?="name":)/g;

/** Adds `online` to each player of a `gameJson`, so that the screens can share that with the command's answer. */
export function withOnline(game: string, seats: readonly number[]): string {
  return game.replace(PLAYER_START, (start, seat: string) => `${start}"online":${seats.includes(Number(seat))},`);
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
