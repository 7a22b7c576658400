import type { Game } from 'finans/client';
import type { JSX } from 'preact';
import { useNarrow } from '../hooks.js';
import { figure, say } from '../language.js';
import { markedRounds, type WealthPoint } from './turns.js';

const WIDTH = 360;
const PLOT = { left: 52, right: 338, top: 10 };
const DASHES = ['', '7 3', '1 4', '10 3 1 3', '4 4', '14 4'];
const LABEL_GAP = 15;

/** Round amounts from `low` to above `highest`. A small debt thus takes no whole step of the height. */
function gridFor(low: number, highest: number): number[] {
  const magnitude = 10 ** Math.floor(Math.log10((highest - low) / 4));
  const step = magnitude * ([1, 2, 5].find((factor) => factor * magnitude * 5 >= highest - low) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.ceil(highest / step) - first + 1 }, (_, index) => (first + index) * step);
}

interface Props {
  game: Game;
  points: WealthPoint[];
  /** The version to mark. */
  at: number;
  /** Told the version under a pointer that is pressed or dragged. */
  onSeek: (version: number) => void;
}

export function WealthChart({ game, points, at, onSeek }: Props): JSX.Element | null {
  // On a phone the board, the chart and the buttons share one screen.
  const bottom = useNarrow() ? 100 : 160;
  const last = points.at(-1);
  if (!last) return null;
  const amounts = points.flatMap(({ players }) => players.map(({ wealth }) => wealth));
  const low = amounts.reduce((a, b) => Math.min(a, b), 0);
  const highest = amounts.reduce((a, b) => Math.max(a, b), 4);
  const grid = gridFor(low, highest);
  const high = grid.at(-1) ?? highest;
  const x = (version: number): number => PLOT.left + (version / game.version) * (PLOT.right - PLOT.left);
  const y = (wealth: number): number => bottom - ((wealth - low) / (high - low)) * (bottom - PLOT.top);
  const lineOf = (seat: number): string =>
    points
      .map(({ version, players }) => `${x(version)},${y(players.find((p) => p.seat === seat)?.wealth ?? 0)}`)
      .join(' ');

  let lowestFree = bottom;
  const ends = last.players
    .toSorted((a, b) => a.wealth - b.wealth)
    .map(({ seat, wealth }, below, all) => {
      const level = Math.max(Math.min(y(wealth), lowestFree), PLOT.top + (all.length - 1 - below) * LABEL_GAP);
      lowestFree = level - LABEL_GAP;
      return { seat, level };
    });

  const seek = ({ buttons, clientX, currentTarget }: PointerEvent): void => {
    if (buttons !== 1) return;
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    onSeek(((((clientX - left) / width) * WIDTH - PLOT.left) / (PLOT.right - PLOT.left)) * game.version);
  };

  return (
    <svg
      class="chart"
      viewBox={`0 0 ${WIDTH} ${bottom + 20}`}
      onPointerDown={seek}
      onPointerMove={seek}
      role="img"
      aria-label={say('Each player’s wealth, turn by turn', 'Hver spillers formue, tur for tur')}
    >
      {grid.map((amount) => (
        <g key={amount} class="grid">
          <line x1={PLOT.left} x2={PLOT.right} y1={y(amount)} y2={y(amount)} />
          <text x={PLOT.left - 5} y={y(amount) + 3}>
            {figure(amount)}
          </text>
        </g>
      ))}
      <text x={PLOT.left + 4} y={PLOT.top + 11}>
        {say('Wealth in kr.', 'Formue i kr.')}
      </text>
      <text x={PLOT.left - 10} y={bottom + 15} text-anchor="end">
        {say('Round', 'Runde')}
      </text>
      {markedRounds(points).map(({ round, version }) => (
        <g key={round} class="round">
          <line x1={x(version)} x2={x(version)} y1={PLOT.top} y2={bottom + 4} />
          <text x={x(version)} y={bottom + 15}>
            {round}
          </text>
        </g>
      ))}
      <line class="cursor" x1={x(at)} x2={x(at)} y1={PLOT.top} y2={bottom} />
      {ends.map(({ seat, level }) => (
        <g key={seat} class={`series seat-${seat}`}>
          <polyline points={lineOf(seat)} stroke-dasharray={DASHES[seat - 1]} />
          <circle cx={PLOT.right + 11} cy={level} r="7" />
          <text x={PLOT.right + 11} y={level + 3.5}>
            {seat}
          </text>
        </g>
      ))}
    </svg>
  );
}
