import type { FeedType } from '../../games/announcements.js';

export interface FeedItem {
  position: number;
  type: FeedType;
  /** This and the next are for all types but `feed-restored`. */
  game?: string;
  version?: number;
  at: string;
  /** This and the next two are for `your-turn` alone. */
  member?: string;
  /** Null once the game is purged. */
  prompt?: string | null;
  deadline?: string | null;
}
