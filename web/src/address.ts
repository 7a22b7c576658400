import { useEffect, useState } from 'preact/hooks';

/** Browsers refuse to rewrite the address as often as a slider moves. */
const SETTLE_MS = 200;

function partsOfAddress(): [path: string, query: URLSearchParams] {
  const [path = '', query] = location.hash.split('?');
  return [path, new URLSearchParams(query)];
}

function write(name: string, value: string | undefined): void {
  const [path, query] = partsOfAddress();
  if (value === undefined) query.delete(name);
  else query.set(name, value);
  history.replaceState(history.state, '', query.size > 0 ? `${path}?${query}` : path || location.href);
}

/** State that stands in the address, so that a reload, a link and the way back all come to the same place. */
export function useInAddress(name: string): [string | undefined, (value: string | undefined) => void] {
  const read = (): string | undefined => partsOfAddress()[1].get(name) || undefined;
  const [value, setValue] = useState(read);
  useEffect(() => {
    const follow = (): void => setValue(read());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  useEffect(() => {
    const [path] = partsOfAddress();
    const timer = setTimeout(() => partsOfAddress()[0] === path && write(name, value), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return [value, setValue];
}

/** A version of the game. Anything else that is typed there counts as none. */
export function useVersionInAddress(): [number | undefined, (version: number) => void] {
  const [at, setAt] = useInAddress('at');
  return [/^\d{1,9}$/.test(at ?? '') ? Number(at) : undefined, (version) => setAt(String(version))];
}
