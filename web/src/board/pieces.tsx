import type { Game } from 'finans/client';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useMedia } from '../hooks.js';
import type { Player, StoryLine } from '../table.js';
import { scaleOf, type Layout } from './layout.js';
import { routeOf } from './walk.js';

const STEP_MS = 130;
/** A piece that has far to go takes quicker steps. */
const LONGEST_WALK_MS = 1200;

const PAWN =
  'M12 1.5a5.5 5.5 0 0 0-3.3 9.9C7.5 16 3 20 3 27.5c0 3.5 18 3.5 18 0 0-7.5-4.5-11.5-5.7-16.1A5.5 5.5 0 0 0 12 1.5z';
const CAR = 'M-4 26v-6c0-2 2-3 5-3.5C3 11 6 9 12 9s8 2 10.5 7.5c4 .5 5.5 1.5 5.5 4V26z';

/** The square that a piece is shown on, which follows the one it stands on a step at a time. */
function useWalk({ seat, square }: Player, game: Game, story: StoryLine[]): number {
  const [{ shown, ahead }, setWalk] = useState({ shown: square, ahead: [] as number[] });
  const before = useRef(game);
  const still = useMedia('(prefers-reduced-motion: reduce)');
  useLayoutEffect(() => {
    const route = routeOf(seat, before.current, game, story);
    before.current = game;
    if (route.length > 0)
      setWalk((walk) => (still ? { shown: square, ahead: [] } : { ...walk, ahead: [...walk.ahead, ...route] }));
  }, [game]);
  useEffect(() => {
    const [next] = ahead;
    if (next === undefined) return;
    const timer = setTimeout(
      () => setWalk((walk) => ({ shown: next, ahead: walk.ahead.slice(1) })),
      Math.min(STEP_MS, LONGEST_WALK_MS / ahead.length),
    );
    return () => clearTimeout(timer);
  }, [ahead]);
  return shown;
}

interface Props {
  game: Game;
  layout: Layout;
  story: StoryLine[];
}

function Piece({ player, game, layout, story }: Props & { player: Player }): JSX.Element | null {
  const shown = useWalk(player, game, story);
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
      data-on={shown}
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

export function Pieces({ game, layout, story }: Props): JSX.Element {
  return (
    <>{game.players.map((player) => !player.out && <Piece key={player.seat} {...{ player, game, layout, story }} />)}</>
  );
}
