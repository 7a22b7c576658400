import { Reflector } from '@nestjs/core';

/**
 * Who may call a route. All but `anyone` and `admin` are about the game in the path.
 *
 * - `reader`: anybody, but for a private game one of its tokens. `auditor`: the same, even if the log is damaged.
 * - `joiner`: the invite or the host token, or anybody in an open game.
 * - `player`: a seat's token or the host's.
 */
export type AccessLevel = 'anyone' | 'reader' | 'auditor' | 'joiner' | 'player' | 'admin';

/** Drives both `AccessGuard` and the contract's `security`. A route without it lets nobody in. */
export const Access = Reflector.createDecorator<AccessLevel>();
