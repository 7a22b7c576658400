import type { Game } from 'finans/client';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { readGame } from '../api.js';

const GLANCE_MS = 15_000;

/** For a view that follows no stream. It rises now and then while the tab is in sight, and when the tab comes back. */
export function useGlances(): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const glance = (): void => void (document.hidden || setCount((before) => before + 1));
    const timer = setInterval(glance, GLANCE_MS);
    document.addEventListener('visibilitychange', glance);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', glance);
    };
  }, []);
  return count;
}

/** The game, as another object each time that a member in it is renamed or forgotten. */
export function useCurrentNames(opened: Game): Game {
  const [read, setRead] = useState(opened);
  const glances = useGlances();
  useEffect(() => {
    // After a failure the next glance tries again.
    if (glances > 0 && opened.players.some(({ member }) => member)) readGame(opened.id).then(setRead, () => {});
  }, [glances]);
  return useMemo(() => read, [JSON.stringify(read.players.map(({ name }) => name))]);
}
