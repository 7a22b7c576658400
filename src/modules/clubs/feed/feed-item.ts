import type { FeedType } from '../../games/announcements.js';

export interface FeedItem {
  position: number;
  type: FeedType;
  /** This and the next are for all types but `feed-restored`. */
  game?: string;
  version?: number;
  at: string;
  /** For `your-turn` and `rematch-opened`. */
  member?: string;
  /** This and the next are for `your-turn` alone. Null once the game is purged. */
  prompt?: string | null;
  deadline?: string | null;
}
