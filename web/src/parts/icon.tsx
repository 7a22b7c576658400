import type { JSX } from 'preact';

/** Filled by the even-odd rule, on a grid of 24. */
const DRAWINGS = {
  start: 'M22 9H11V4L2 12l9 8v-5h11z',
  tip: 'M2 18l7-8 4 3.5 4.5-5.5L15 6h7v7l-2.3-2.7L13.4 18 9.3 14.3 4.3 20z',
  news: 'M2 4h20v16H2zM4 6v3h16V6zm0 5v7h7v-7zm9 0v1.4h7V11zm0 2.8v1.4h7v-1.4zm0 2.8V18h7v-1.4z',
  coins: 'M3 17h11v3H3zm1-4h11v3H4zM3 9h11v3H3zm1-4h11v3H4zm15 7a4 4 0 1 0 .01 0z',
  pay: 'M12 2a10 10 0 1 0 .01 0zM6 10.5h12v3H6z',
  bank: 'M12 2 2 7.5V9.5h20v-2zM4 11h3v7H4zm6.5 0h3v7h-3zm6.5 0h3v7h-3zM2 19.5h20V22H2z',
  jail: 'M3 3h18v18H3zm2.5 2.5v13h2.8v-13zm5.1 0v13h2.8v-13zm5.1 0v13h2.8v-13z',
  build: 'M2 16h6v4H2zm7 0h6v4H9zm7 0h6v4h-6zM5.5 11h6v4h-6zm7 0h6v4h-6zM9 6h6v4H9z',
  note: 'M5 2h10l4 4v16H5zm2.5 6v1.5h9V8zm0 3.5V13h9v-1.5zM14 15.5a2.2 2.2 0 1 0 .01 0z',
  bond: 'M2 6h20v4a2 2 0 0 0 0 4v4H2v-4a2 2 0 0 0 0-4zm10 2-1.2 2.7-2.9.3 2.2 1.9-.6 2.9 2.5-1.5 2.5 1.5-.6-2.9 2.2-1.9-2.9-.3z',
  profit: 'M8 2h8l-2 4h-4zm2 5h4c4 3 7 7 7 11 0 3-3 4-9 4s-9-1-9-4c0-4 3-8 7-11zm2 4.5a3.5 3.5 0 1 0 .01 0z',
  star: 'M12 3l2 7 7 2-7 2-2 7-2-7-7-2 7-2z',
  residential: 'M12 3 1 12h3v9h6v-6h4v6h6v-9h3l-4-3.3V4h-3v2.3z',
  business: 'M4 2h16v20h-6v-4h-4v4H4zm3 3v3h3.5V5zm6.5 0v3H17V5zM7 11v3h3.5v-3zm6.5 0v3H17v-3z',
  industrial: 'M2 21V10l5 3v-3l5 3v-3l5 3V3h4l1 18zm3-5v2h3v-2zm5 0v2h3v-2zm5 0v2h3v-2z',
  other: 'M3 3h18v18H3zm5.5 3.5v11H11V14h2a3.75 3.75 0 0 0 0-7.5zM11 8.7h2a1.5 1.5 0 0 1 0 3.1h-2z',
  car: 'M1 17v-4l4-1 3-5h8l3 5 4 1v4h-2a3 3 0 0 1-6 0H9a3 3 0 0 1-6 0zm8-8.5L7 12h4.3V8.5zm3.7 0V12H17l-2-3.5z',
  cup: 'M6 2h12v2h4v4a5 5 0 0 1-4.8 5 6 6 0 0 1-3.7 2.8V19H17v3H7v-3h3.5v-3.2A6 6 0 0 1 6.8 13 5 5 0 0 1 2 8V4h4zM4 6v2a3 3 0 0 0 2 2.8V6zm14 0v4.8A3 3 0 0 0 20 8V6z',
  clock: 'M12 2a10 10 0 1 0 .01 0zm-1 4h2v5.5l4 2.5-1 1.7-5-3z',
  play: 'M7 4l13 8-13 8z',
  pause: 'M6 4h4v16H6zm8 0h4v16h-4z',
  back: 'M5 5h3v14H5zm14 0v14L9 12z',
  forward: 'M16 5h3v14h-3zM5 5l10 7-10 7z',
  undo: 'M9 3 2 9l7 6v-4.5h5a3.5 3.5 0 0 1 0 7H9v3h5a6.5 6.5 0 0 0 0-13H9z',
};

export type IconName = keyof typeof DRAWINGS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={DRAWINGS[name]} fill-rule="evenodd" />
    </svg>
  );
}
