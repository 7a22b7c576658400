import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { say, unbroken } from '../language.js';

/** Comes into sight with each new error. The style sheet keeps it there while the part that it belongs to is. */
export function ErrorNotice({ error }: { error?: string }): JSX.Element | null {
  const notice = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => notice.current?.scrollIntoView({ block: 'nearest' }), [error]);
  return error ? (
    <p ref={notice} class="error notice" role="alert">
      {unbroken(error)}
    </p>
  ) : null;
}

/** Stands in for what is not loaded yet, or could not be. */
export function Pending({ error }: { error?: string }): JSX.Element {
  return error ? <ErrorNotice error={error} /> : <p class="pending">{say('One moment…', 'Et øjeblik …')}</p>;
}
