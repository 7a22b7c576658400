import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { useNarrow } from '../hooks.js';
import { say } from '../language.js';
import type { Table, StoryLine } from '../table.js';
import { Centre } from './centre.js';
import { headingFrom, layOut, placedAt, type Box } from './layout.js';
import { Pieces } from './pieces.js';
import { HeadOffice, Skyline } from './scenery.js';
import { Tile } from './tile.js';

const ARROWS: Record<string, number> = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

interface Props {
  table: Table;
  story?: StoryLine[];
  /** They lie on top of what the track encloses. */
  children?: ComponentChildren;
}

export function Board({ table, story = [], children }: Props): JSX.Element {
  const { squares, startSquare } = table.edition;
  const narrow = useNarrow();
  const layout = useMemo(() => layOut(squares, narrow), [squares, narrow]);
  const [tabStop, setTabStop] = useState(startSquare);
  const tiles = useRef<HTMLDivElement>(null);

  const walk = (event: KeyboardEvent): void => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const from = Number((event.target as HTMLElement).dataset.square);
    const next = ((from - 1 + step + squares.length) % squares.length) + 1;
    setTabStop(next);
    tiles.current?.querySelector<HTMLElement>(`[data-square="${next}"]`)?.focus();
  };

  return (
    <section class="board-frame" aria-label={say('The board', 'Spillepladen')}>
      <div
        class="board"
        style={{ '--across': layout.width, '--down': layout.height, '--heading': headingFrom(layout, startSquare) }}
      >
        <div
          class={`inside ${layout.office ? '' : 'open'}`}
          style={{ ...placedAt(layout.inside), '--scale': layout.insideScale }}
        >
          <Skyline />
          <Centre table={table} />
        </div>
        {layout.office && <HeadOffice office={layout.office} />}
        <div ref={tiles} onKeyDown={walk}>
          {squares.map((square) => (
            <Tile
              key={square.number}
              table={table}
              square={square}
              box={layout.squares.get(square.number) as Box}
              tabStop={square.number === tabStop}
            />
          ))}
        </div>
        <Pieces game={table.game} layout={layout} story={story} />
        <div class="overlay" style={placedAt(layout.inside)}>
          {children}
        </div>
      </div>
    </section>
  );
}
