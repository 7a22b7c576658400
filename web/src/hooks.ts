import { useEffect, useRef, useState } from 'preact/hooks';
import { api } from './api.js';
import { detailOf, isOutage, RETRY_MS } from './errors.js';
import { language } from './language.js';

export interface Loaded<Value> {
  value?: Value;
  error?: string;
}

/** Tries until it succeeds, is refused or is stopped by the function that it returns. */
function persist<Value>(
  load: () => Promise<Value>,
  onValue: (value: Value) => void,
  onError: (error: unknown) => void,
): () => void {
  let wanted = true;
  const attempt = (): void => {
    if (!wanted) return;
    load().then(
      (value) => wanted && onValue(value),
      (error: unknown) => {
        if (wanted) onError(error);
        if (isOutage(error)) setTimeout(attempt, RETRY_MS);
      },
    );
  };
  attempt();
  return () => void (wanted = false);
}

/**
 * Loads again when `inputs` or the language change, and keeps the old value until the new one is there. In an outage
 * it goes on trying, and a value for the same inputs stays.
 */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: unknown[]): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value> & { inputs?: unknown[] }>({});
  useEffect(
    () =>
      persist(
        load,
        (value) => setLoaded({ value, inputs }),
        (error) =>
          setLoaded((before) => {
            const stays = isOutage(error) && before.inputs?.every((input, index) => input === inputs[index]);
            return { ...(stays && before), error: detailOf(error) };
          }),
      ),
    [...inputs, language()],
  );
  return loaded;
}

export interface Task {
  busy: boolean;
  error?: string;
  /** Work is dropped while other work runs, unless the two are on different versions of a game. */
  run: (work: () => Promise<unknown>, version?: number) => void;
  busyWith: (version: number) => boolean;
}

/** Runs what a click asks for, and holds its error: a refusal until the next click, an outage until it is over. */
export function useTask(): Task {
  const [{ busy, failure }, setState] = useState<{ busy: boolean; failure?: unknown }>({ busy: false });
  const running = useRef(new Set<number | undefined>()).current;
  const run: Task['run'] = (work, version) => {
    if (running.has(version)) return;
    running.add(version);
    setState({ busy: true });
    const finish = (error?: unknown): void => {
      running.delete(version);
      setState((before) => ({ busy: running.size > 0, failure: error ?? before.failure }));
    };
    work().then(() => finish(), finish);
  };
  useEffect(() => {
    if (!failure || !isOutage(failure)) return;
    const probe = async (): Promise<unknown> => {
      await pause(RETRY_MS);
      return api().get('/health');
    };
    return persist(
      probe,
      () => setState({ busy: running.size > 0 }),
      () => {},
    );
  }, [failure]);
  return { busy, error: failure ? detailOf(failure) : undefined, run, busyWith: (version) => running.has(version) };
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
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

/** Names the tab for as long as the caller is shown. */
export function useTitle(...parts: (string | false | undefined)[]): void {
  const title = [...parts, 'Finans'].filter(Boolean).join(' · ');
  useEffect(() => {
    document.title = title;
    return () => void (document.title = 'Finans');
  }, [title]);
}
