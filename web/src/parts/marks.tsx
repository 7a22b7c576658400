import type { JSX } from 'preact';
import type { Who } from '../table.js';

/** A player's colour never comes without the number of their seat. */
export function Badge({ who }: { who: Who }): JSX.Element {
  return (
    <span class={`badge seat-${who}`} aria-hidden="true">
      {who === 'syndicate' ? 'S' : who}
    </span>
  );
}

/** Places on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ pips }: { pips: number }): JSX.Element {
  return (
    <svg class="die" viewBox="0 0 40 40" role="img" aria-label={String(pips)}>
      <rect x="1" y="1" width="38" height="38" rx="8" />
      {PIPS[pips - 1]?.map((place) => (
        <circle key={place} cx={10.5 + (place % 3) * 9.5} cy={10.5 + Math.floor(place / 3) * 9.5} r="3.7" />
      ))}
    </svg>
  );
}
