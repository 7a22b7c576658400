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
    ? say('lost something by mistakes', 'tabte noget på fejl')
    : say('lost much by mistakes', 'tabte meget på fejl');
}

export function verdictOn({ luck, play }: Pick<Schemas['SeatReview'], 'luck' | 'play'>): string {
  return `${onLuck(luck)}, ${say('and', 'og')} ${onPlay(play)}.`;
}
