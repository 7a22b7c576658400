import type { Schemas } from 'finans/client';
import type { JSX } from 'preact';
import { say } from '../language.js';
import { percent } from '../parts/chance.js';
import { markedRounds } from '../review/turns.js';

const PLOT = { left: 40, right: 348, top: 10, bottom: 150 };
const GRID = [0, 0.25, 0.5, 0.75, 1];

/** The chances add up to 1, so each seat has a band, as thick as its chance. A line marks each turning point. */
export function ChancesChart({ chart, moments }: Pick<Schemas['Review'], 'chart' | 'moments'>): JSX.Element | null {
  const [first, last] = [chart[0], chart.at(-1)];
  if (!first || !last) return null;
  const x = (version: number): number =>
    PLOT.left + ((version - first.version) / (last.version - first.version || 1)) * (PLOT.right - PLOT.left);
  const y = (chance: number): number => PLOT.bottom - chance * (PLOT.bottom - PLOT.top);
  const edge = (seats: number): string[] =>
    chart.map(
      ({ version, items }) => `${x(version)},${y(items.slice(0, seats).reduce((sum, { win }) => sum + win, 0))}`,
    );
  const middleOf = (index: number): number =>
    first.items.slice(0, index + 1).reduce((sum, { win }, at) => sum + (at === index ? win / 2 : win), 0);
  return (
    <svg
      class="chances-chart"
      viewBox="0 0 360 170"
      role="img"
      aria-label={say('Each player’s chance of winning, turn by turn', 'Hver spillers vinderchance, tur for tur')}
    >
      {first.items.map(({ seat }, index) => (
        <g key={seat} class={`band seat-${seat}`}>
          <polygon points={[...edge(index + 1), ...edge(index).reverse()].join(' ')} />
          <text x={PLOT.left + 6} y={y(middleOf(index)) + 3}>
            {seat}
          </text>
        </g>
      ))}
      {GRID.map((chance) => (
        <text key={chance} x={PLOT.left - 4} y={y(chance) + 3} text-anchor="end">
          {percent(chance)}
        </text>
      ))}
      <text x={PLOT.left - 4} y="164" text-anchor="end">
        {say('Round', 'Runde')}
      </text>
      {markedRounds(chart).map(({ round, version }) => (
        <text key={version} x={x(version)} y="164" text-anchor="middle">
          {round}
        </text>
      ))}
      {moments.map(({ version }, index) => (
        <line key={index} x1={x(version)} x2={x(version)} y1={PLOT.top - 5} y2={PLOT.bottom} />
      ))}
    </svg>
  );
}
