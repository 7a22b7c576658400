// R8: news may suspend a kind of purchase. A kept waiver sets that aside once, and the price is then as printed.
import type { Ban, Scale } from '../edition/effect.js';
import { effectOn } from '../edition/printed-effects.js';
import type { Scene } from '../model/command-rule.js';
import type { Play } from '../model/play.js';
import type { Refusal } from '../model/refusals.js';
import { scaledBy } from './news.js';

export function priceUnder(scale: Scale | undefined, printed = 0): number {
  return scale === 'suspended' ? printed : scaledBy(scale, printed);
}

export function waiversFor({ board, piece }: Scene, ban: Ban): string[] {
  return piece.keptTips.filter((card) => effectOn(board.card(card), 'waiver')?.bans.includes(ban));
}

/** `scale` is what the news says of this purchase. */
export function unlessBanned(scene: Scene, ban: Ban, scale: Scale | undefined): Refusal | null {
  const card = scene.state.news;
  if (card === null || scale !== 'suspended' || waiversFor(scene, ban).length > 0) return null;
  return { code: 'suspended-by-news', rule: 'R8', card };
}

export function useWaiver(play: Play, scene: Scene, ban: Ban, scale: Scale | undefined): void {
  const [card] = scale === 'suspended' ? waiversFor(scene, ban) : [];
  if (card === undefined) return;
  play.emit('waiver-used', { seat: scene.piece.seat, card });
  play.emit('card-returned', { deck: 'tips', card });
}
