import type { CommandRule, Scene } from '../model/command-rule.js';
import { plotAt } from '../model/holdings.js';
import { effectOn } from '../edition/printed-effects.js';
import type { Game, Play } from '../model/play.js';
import { affordable, IN_TURN, mayDeal } from './dealings.js';
import { priceUnder, unlessBanned, useWaiver, waiversFor } from './bans.js';
import { isClosed, lastingNews } from './news.js';
import { forOwnPlots, mayImprove } from './ownership.js';

function price(game: Game, square: number): number {
  return priceUnder(lastingNews(game).buildingPrices, game.board.deed(square).buildingPrice);
}

function onBuildingSquare(scene: Scene): boolean {
  const { square } = scene.piece;
  return scene.board.square(square).build === true && !isClosed(scene, square);
}

function permitsOf({ board, piece }: Scene): string[] {
  return piece.keptTips.filter((card) => effectOn(board.card(card), 'building-permit'));
}

/** Where both a permit and a waiver are needed, a card that is both will do. */
function useKeptTips(play: Play, scene: Scene): void {
  const scale = lastingNews(scene).buildingPrices;
  const permits = onBuildingSquare(scene) ? [] : permitsOf(scene);
  const both =
    scale === 'suspended' ? waiversFor(scene, 'buildingPrices').find((card) => permits.includes(card)) : undefined;
  const permit = both ?? permits[0];
  if (permit !== undefined) {
    play.emit('permit-used', { seat: scene.piece.seat, card: permit });
    play.emit('card-returned', { deck: 'tips', card: permit });
  }
  if (both === undefined) useWaiver(play, scene, 'buildingPrices', scale);
}

export const build: CommandRule<'build'> = {
  gate(scene) {
    const refusal = mayDeal(scene, IN_TURN, 'R3');
    if (refusal) return refusal;
    if (onBuildingSquare(scene) || permitsOf(scene).length > 0)
      return unlessBanned(scene, 'buildingPrices', lastingNews(scene).buildingPrices);
    return { code: 'not-on-building-square', rule: 'R3', square: scene.piece.square };
  },
  check(scene, { square }) {
    const refusal = mayImprove(scene, square, 'R3');
    if (refusal) return refusal;
    const plot = plotAt(scene.state, square);
    if (scene.board.deed(square).buildingPrice === undefined) return { code: 'cannot-be-built', rule: 'R3' };
    if (plot.builtBy) return { code: 'already-built', rule: 'R3' };
    if (plot.mortgage) return { code: 'plot-mortgaged', rule: 'R3' };
    return affordable(scene, price(scene, square), 'R3');
  },
  candidates: (scene) => forOwnPlots(scene, 'build'),
  cashChange: (scene, { square }) => -price(scene, square),
  apply(play, { square }, scene) {
    useKeptTips(play, scene);
    play.emit('building-erected', { builder: scene.purse, square });
    play.pay(scene.purse, 'bank', price(play, square), { reason: 'building-purchase', rule: 'R3', square });
  },
};
