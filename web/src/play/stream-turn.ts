import { randomUuid } from 'finans/client';
import { useEffect, useState } from 'preact/hooks';

/** Over HTTP/1.1 a browser has six connections to a server for all its tabs, and requests need some too. */
const STREAMING_TABS = 3;
const SIGNS_OF_USE = ['focus', 'pointerdown', 'keydown'];

/** Whether this tab is among the last used, which alone may hold a stream open. Web Locks would need https. */
export function useStreamTurn(): boolean {
  const [mayStream, setMayStream] = useState(true);
  useEffect(() => {
    const tab = randomUuid();
    const tabs = new BroadcastChannel('finans:streams');
    const usedSince = new Set<string>();
    tabs.onmessage = ({ data }: MessageEvent<string>) => setMayStream(usedSince.add(data).size < STREAMING_TABS);
    const claim = (): void => {
      usedSince.clear();
      setMayStream(true);
      tabs.postMessage(tab);
    };
    claim();
    for (const sign of SIGNS_OF_USE) addEventListener(sign, claim);
    return () => {
      for (const sign of SIGNS_OF_USE) removeEventListener(sign, claim);
      tabs.close();
    };
  }, []);
  return mayStream;
}
