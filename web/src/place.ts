// Where the reader was in each entry of the browser's history. The browser cannot go back there by itself, since a
// view is empty until its data has come.

interface Place {
  scroll: number;
  /** How many pages of each list were open. */
  pages: Map<string, number>;
}

const places = new Map<string, Place>();
/** An entry outlives a reload, and its place does not. */
const LOAD = Date.now();

function placeOfEntry(): Place {
  const known = places.get(history.state as string);
  if (known) return known;
  const [id, place] = [`${LOAD} ${places.size}`, { scroll: 0, pages: new Map<string, number>() }];
  history.replaceState(id, '');
  places.set(id, place);
  return place;
}

history.scrollRestoration = 'manual';
let here = placeOfEntry();
let stopScrolling = (): void => {};

export function currentPlace(): Place {
  return here;
}

/** Follows the page as it grows, until it is long enough or the reader takes over. */
function scrollBackTo(top: number): () => void {
  const listening = new AbortController();
  const growth = new ResizeObserver(() => scrollTo(0, top));
  const stop = (): void => {
    growth.disconnect();
    listening.abort();
  };
  for (const type of ['wheel', 'pointerdown', 'keydown']) addEventListener(type, stop, { signal: listening.signal });
  addEventListener('scroll', () => Math.abs(scrollY - top) < 1 && stop(), { signal: listening.signal });
  growth.observe(document.body);
  return stop;
}

/** To be called when the address has changed, before its view is drawn. */
export function changePlace(): void {
  stopScrolling();
  here.scroll = scrollY;
  here = placeOfEntry();
  scrollTo(0, 0);
  if (here.scroll > 0) stopScrolling = scrollBackTo(here.scroll);
}
