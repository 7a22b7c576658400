import type { Game } from 'finans/client';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useMedia } from '../hooks.js';
import type { Player } from '../table.js';
import { scaleOf, type Layout } from './layout.js';

const STEP_MS = 130;
/** A piece that has further to go is lifted straight there. */
const LONGEST_WALK = 12;

const PAWN =
  'M12 1.5a5.5 5.5 0 0 0-3.3 9.9C7.5 16 3 20 3 27.5c0 3.5 18 3.5 18 0 0-7.5-4.5-11.5-5.7-16.1A5.5 5.5 0 0 0 12 1.5z';
const CAR = 'M-4 26v-6c0-2 2-3 5-3.5C3 11 6 9 12 9s8 2 10.5 7.5c4 .5 5.5 1.5 5.5 4V26z';

/** The square that a piece is shown on, which follows the one it stands on a step at a time. */
function useWalk(target: number, squares: number): number {
  const [shown, setShown] = useState(target);
  const still = useMedia('(prefers-reduced-motion: reduce)');
  useEffect(() => {
    if (shown === target) return;
    if (still || (target - shown + squares) % squares > LONGEST_WALK) return setShown(target);
    const timer = setTimeout(() => setShown((shown % squares) + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [shown, target]);
  return shown;
}

function Piece({ player, game, layout }: { player: Player; game: Game; layout: Layout }): JSX.Element | null {
  const shown = useWalk(player.square, layout.squares.size);
  const box = layout.squares.get(shown);
  if (!box) return null;
  const company = game.players.filter(({ seat, square, out }) => seat === player.seat || (square === shown && !out));
  const place = company.indexOf(player);
  const abreast = Math.min(company.length, 3);
  const x = box.x + box.width * (company.length === 1 ? 0.7 : ((place % 3) + 0.5) / abreast);
  const y = box.y + box.height * (company.length > 3 && place < 3 ? 0.62 : 1.03);
  const scale = Math.min(Math.max(scaleOf(box), 0.7), 1.6) * (abreast > 2 ? 0.8 : 1);
  return (
    <svg
      class={`piece seat-${player.seat} ${game.turnSeat === player.seat ? 'in-turn' : ''}`}
      style={{ '--x': x, '--y': y, '--scale': scale }}
      viewBox="-6 0 36 32"
      aria-hidden="true"
    >
      <g key={shown}>
        <path class="halo" d={player.car ? CAR : PAWN} />
        <path d={player.car ? CAR : PAWN} />
        {player.car && [2, 22].map((wheel) => <circle key={wheel} cx={wheel} cy="27" r="3.6" />)}
        <text x="12" y={player.car ? 23 : 27}>
          {player.seat}
        </text>
      </g>
    </svg>
  );
}

export function Pieces({ game, layout }: { game: Game; layout: Layout }): JSX.Element {
  return <>{game.players.map((player) => !player.out && <Piece key={player.seat} {...{ player, game, layout }} />)}</>;
}
