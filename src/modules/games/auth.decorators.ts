import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { AuthenticatedRequest } from '../../http/access.guard.js';
import type { GameAuth } from '../auth/game-access.service.js';
import type { LoadedGame } from './game-cache.js';

function requestOf(context: ExecutionContext): AuthenticatedRequest<GameAuth<LoadedGame> | undefined> {
  return context.switchToHttp().getRequest();
}

/** The `GameAuth` that the guard found. For `player` and `joiner` it is a `Sender`. */
export const Auth = createParamDecorator((_data: unknown, context: ExecutionContext) => requestOf(context).auth);

export const CurrentGame = createParamDecorator(
  (_data: unknown, context: ExecutionContext) => requestOf(context).auth?.game,
);

/** A reader who may stay for long, and so holds no board: that would keep an edition in memory past its cache. */
export type Follower = Pick<LoadedGame, 'state' | 'hash' | 'size' | 'club'> & Pick<GameAuth, 'bearer' | 'isAdmin'>;

/** Takes the game off the request, so it goes with no other of these decorators. */
export const CurrentFollower = createParamDecorator((_data: unknown, context: ExecutionContext): Follower => {
  const request = requestOf(context);
  const { game, bearer, isAdmin } = request.auth as GameAuth<LoadedGame>;
  request.auth = undefined;
  return { state: game.state, hash: game.hash, size: game.size, club: game.club, bearer, isAdmin };
});
