import type { JSX } from 'preact';
import { useLoaded } from '../hooks.js';
import { Pending } from '../parts/notices.js';

/** The editor's code and styles are fetched when it is opened, so those who only play never load them. */
export function LazyEditor(): JSX.Element {
  const { value, error } = useLoaded(() => import('./editor.js'), []);
  return value ? <value.Editor /> : <Pending error={error} />;
}
