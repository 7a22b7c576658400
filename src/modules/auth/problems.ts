import type { GameState } from '../../domain/index.js';
import { unknownToken } from '../../http/bearer.js';
import { problem, Problem } from '../../http/problem.js';
import { CLUB_TEXTS } from '../../wording/service/clubs.js';
import { GAME_TEXTS } from '../../wording/service/games.js';
import type { Club } from './club.js';

export function gameNotFound(): Problem {
  return problem('game-not-found', GAME_TEXTS.notFound);
}

export function clubNotFound(): Problem {
  return problem('club-not-found', CLUB_TEXTS.notFound);
}

/** A private game is not there for one who has no good token. */
export function shutOutOfGame({ setup }: GameState, reason: Problem = unknownToken()): Problem {
  return setup.access === 'private' ? gameNotFound() : reason;
}

export function shutOutOfClub({ access }: Club): Problem {
  return access === 'private' ? clubNotFound() : unknownToken();
}
