import type { Schemas } from 'finans/client';
import { say } from '../language.js';

/** A smaller change of a chance is not worth a word, and a greater one than `MUCH` gets a stronger. */
const LITTLE = 0.05;
const MUCH = 0.25;

function onLuck(luck: number): string {
  if (luck >= MUCH) return say('Very lucky', 'Meget heldig');
  if (luck >= LITTLE) return say('Lucky', 'Heldig');
  if (luck > -LITTLE) return say('Neither lucky nor unlucky', 'Hverken heldig eller uheldig');
  return luck > -MUCH ? say('Unlucky', 'Uheldig') : say('Very unlucky', 'Meget uheldig');
}

function onPlay(play: number): string {
  if (play > -LITTLE) return say('lost almost nothing by mistakes', 'tabte næsten intet på fejl');
  return play > -MUCH
    ? say('lost a little by mistakes', 'tabte lidt på fejl')
    : say('lost a lot by mistakes', 'tabte meget på fejl');
}

export function verdictOn({ luck, play }: Pick<Schemas['SeatReview'], 'luck' | 'play'>): string {
  return `${onLuck(luck)}, ${say('and', 'og')} ${onPlay(play)}.`;
}

/** The rest that makes a player's figures add up when each is shown in whole points. */
export function roundedRest({
  start,
  luck,
  play,
  others,
  result,
}: Omit<Schemas['SeatReview'], 'seat' | 'rest'>): number {
  return (
    [start, luck, play, others].reduce((rest, part) => rest - Math.round(part * 100), Math.round(result * 100)) / 100
  );
}
