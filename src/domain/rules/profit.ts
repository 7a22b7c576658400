import type { Play } from '../model/play.js';
import { playerAt, purseOf } from '../model/seats.js';
import { sum } from '../edition/sums.js';
import { payGain } from './gains.js';
import { lastingNews, scaled } from './news.js';

/** R11 */
export function payProfit(play: Play, seat: number, perPip: number, dice: readonly number[]): void {
  const pips = lastingNews(play).profitDice === 'lower' ? Math.min(...dice) : sum(dice, Number);
  const grounds = { reason: 'profit', rule: 'R11', square: playerAt(play.state, seat).square } as const;
  payGain(play, purseOf(play.state, seat), scaled(play, 'profit', pips * perPip), grounds);
}
