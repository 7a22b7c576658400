import { useEffect, useState } from 'preact/hooks';
import { hasCode, isTurnedAway, RETRY_MS } from '../errors.js';
import { pause } from '../hooks.js';
import { useStreamTurn } from '../play/stream-turn.js';
import { clubApi } from './club-api.js';

/** The feed does not tell of a seat that is taken, a new name or a strike, so a quiet wait also counts as news. */
const WAIT_SECONDS = 8;
/** A busy club has news at every turn. */
const REST_MS = 1000;
/** For a tab that may hold no connection open. */
const GLANCE_MS = 5000;

/** Follows the club's feed, and calls `onNews` whenever its lists should be read again. */
export function useClubFeed(id: string, onNews: () => void, onTurnedAway: () => void): void {
  const mayWait = useStreamTurn();
  const [place] = useState<{ after?: number }>({});
  useEffect(() => {
    const stop = new AbortController();
    const listen = async (): Promise<void> => {
      const { after } = place;
      const query = { after, limit: 1, wait: mayWait && after !== undefined ? WAIT_SECONDS : undefined };
      const signal = AbortSignal.any([stop.signal, AbortSignal.timeout(2 * WAIT_SECONDS * 1000)]);
      const { items, latest } = await clubApi(id).get('/v1/clubs/{id}/feed', {
        params: { path: { id }, query },
        signal,
      });
      place.after = latest;
      if (after === undefined || items.length > 0 || !document.hidden) onNews();
      await pause(mayWait ? REST_MS : GLANCE_MS);
    };
    const recover = async (error: unknown): Promise<void> => {
      // A failover can set the feed back.
      if (hasCode(error, 'validation-failed')) place.after = undefined;
      await pause(RETRY_MS);
      if (isTurnedAway(error) && !stop.signal.aborted) onTurnedAway();
    };
    void (async () => {
      while (!stop.signal.aborted) await listen().catch(recover);
    })();
    return () => stop.abort();
  }, [id, mayWait]);
}
