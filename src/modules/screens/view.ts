import type { Language } from '../../domain/index.js';
import type { Caller } from '../../http/caller.js';
import type { Follower } from '../games/auth.decorators.js';
import { whoIs } from '../games/game-access.js';
import type { ScreenQuery } from './dto/screen.dto.js';

/** Who looks at a game, and what they have asked to see. */
export interface View {
  readonly caller: Caller;
  readonly follower: Follower;
  readonly query: ScreenQuery;
  readonly language: Language;
  readonly withEvents: boolean;
  /** The same for all who get the same message after a command. */
  readonly key: string;
}

export function viewOf(caller: Caller, follower: Follower, query: ScreenQuery): View {
  const { language } = caller;
  const withEvents = query.include?.includes('events') ?? false;
  const key = JSON.stringify([language, whoIs(follower), query.seat, query.explain ?? false, withEvents]);
  return { caller, follower, query, language, withEvents, key };
}
