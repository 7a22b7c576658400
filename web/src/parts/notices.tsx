import type { JSX } from 'preact';
import { say } from '../language.js';

export function ErrorNotice({ error }: { error?: string }): JSX.Element | null {
  return error ? (
    <p class="error" role="alert">
      {error}
    </p>
  ) : null;
}

/** Stands in for what is not loaded yet, or could not be. */
export function Pending({ error }: { error?: string }): JSX.Element {
  return error ? <ErrorNotice error={error} /> : <p class="pending">{say('One moment…', 'Et øjeblik …')}</p>;
}
