import type { GameState, Language } from '../../domain/index.js';
import type { Caller } from '../../http/caller.js';
import type { Follower } from '../games/auth.decorators.js';
import { whoIs } from '../auth/game-access.service.js';
import { passIn } from '../games/passes.js';
import type { Pass } from '../auth/token.js';
import type { WatchedGame } from './watched-game.js';
import type { ScreenQuery } from './dto/screen.dto.js';

/** Who looks at a game, and what they have asked to see. */
export interface View {
  readonly caller: Caller;
  readonly follower: Follower;
  readonly feed: WatchedGame;
  readonly query: ScreenQuery;
  readonly language: Language;
  readonly withEvents: boolean;
  /** Of who they were, and what they asked, when they came. */
  readonly key: string;
}

/** A member may take or leave a seat while looking. */
export function passAt({ follower: { pass } }: View, state: GameState): Pass | null {
  return pass && passIn(state, pass);
}

/** The same for all who get the same message at this state. */
export function keyAt(view: View, state: GameState): string {
  return view.follower.pass?.member ? `${view.key} ${passAt(view, state)?.seat}` : view.key;
}

export function viewOf(caller: Caller, follower: Follower, feed: WatchedGame, query: ScreenQuery): View {
  const { language } = caller;
  const withEvents = query.include?.includes('events') ?? false;
  const key = JSON.stringify([language, whoIs(follower), query.seat, query.explain ?? false, withEvents]);
  return { caller, follower, feed, query, language, withEvents, key };
}
