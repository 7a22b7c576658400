import { Reflector } from '@nestjs/core';

/**
 * Who may call a route. All but `anyone` and `admin` are about the game or the club in the path.
 *
 * The admin token passes `reader`, `auditor` and `club-reader`, but only with GET and HEAD.
 *
 * - `reader`: anybody, but for a private or hidden game one of its tokens. `auditor`: the same, even if the log is damaged.
 * - `joiner`: the invite or the host token, or anybody in an open game.
 * - `player`: a seat's token or the host's.
 * - `club-reader`: anybody, but for a private club one of its tokens.
 * - `club-insider`: the club token or a member's, also one that was replaced and may only repeat a request.
 * - `club-insider-or-admin`: the same, or the admin token.
 * - `club-organiser`: the club token.
 */
export type AccessLevel =
  | 'anyone'
  | 'reader'
  | 'auditor'
  | 'joiner'
  | 'player'
  | 'club-reader'
  | 'club-insider'
  | 'club-insider-or-admin'
  | 'club-organiser'
  | 'admin';

/** Drives both `AccessGuard` and the contract's `security`. A route without it lets nobody in. */
export const Access = Reflector.createDecorator<AccessLevel>();
