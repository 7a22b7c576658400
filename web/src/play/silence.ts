import type { Game } from 'finans/client';
import { useEffect } from 'preact/hooks';
import { api } from '../api.js';
import { isOutage } from '../errors.js';
import { pause } from '../hooks.js';

/** A stream that has been quiet for this long is checked by a request. */
const QUIET_MS = 6000;
const PATIENCE_MS = 4000;
/** The answer to the check may overtake the stream's message by this much. */
const GRACE_MS = 1500;

/**
 * A dead line looks like a quiet game until the heartbeat is missed, which takes a minute. This calls `onDead` when the
 * service does not answer, or has a newer game than the stream has shown.
 */
export function useSilenceCheck({ id, version }: Game, token: string | undefined, onDead: () => void): void {
  useEffect(() => {
    let isCurrent = true;
    const isDead = async (): Promise<boolean> => {
      const attempt = new AbortController();
      const timer = setTimeout(() => attempt.abort(), PATIENCE_MS);
      try {
        const game = await api(token).get('/v1/games/{id}', { params: { path: { id } }, signal: attempt.signal });
        return game.version > version && pause(GRACE_MS).then(() => true);
      } catch (error) {
        return isOutage(error);
      } finally {
        clearTimeout(timer);
      }
    };
    const watch = async (): Promise<void> => {
      while (isCurrent) {
        await pause(QUIET_MS);
        if (isCurrent && !document.hidden && (await isDead()) && isCurrent) onDead();
      }
    };
    void watch();
    return () => void (isCurrent = false);
  }, [version, token]);
}
