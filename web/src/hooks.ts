import { useEffect, useRef, useState } from 'preact/hooks';
import { detailOf } from './api.js';
import { language } from './language.js';

export interface Loaded<Value> {
  value?: Value;
  error?: string;
}

/** Loads again when `inputs` or the language change, and keeps the old value until the new one is there. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: unknown[]): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ value }),
      (error: unknown) => wanted && setLoaded({ error: detailOf(error) }),
    );
    return () => void (wanted = false);
  }, [...inputs, language()]);
  return loaded;
}

export interface Task {
  busy: boolean;
  error?: string;
  /** Work is dropped while other work runs, unless the two are on different versions of a game. */
  run: (work: () => Promise<unknown>, version?: number) => void;
  busyWith: (version: number) => boolean;
}

/** Runs what a click asks for, and holds its error. */
export function useTask(): Task {
  const [state, setState] = useState<Pick<Task, 'busy' | 'error'>>({ busy: false });
  const running = useRef(new Set<number | undefined>()).current;
  const run: Task['run'] = (work, version) => {
    if (running.has(version)) return;
    running.add(version);
    setState({ busy: true });
    const finish = (error?: string): void => {
      running.delete(version);
      setState((before) => ({ busy: running.size > 0, error: error ?? before.error }));
    };
    work().then(
      () => finish(),
      (error: unknown) => finish(detailOf(error)),
    );
  };
  return { ...state, run, busyWith: (version) => running.has(version) };
}

export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const media = matchMedia(query);
    media.onchange = () => setMatches(media.matches);
    return () => void (media.onchange = null);
  }, [query]);
  return matches;
}

export function useNarrow(): boolean {
  return useMedia('(max-width: 700px)');
}
