import type { CommandRule, Scene } from '../model/command-rule.js';
import { plotAt } from '../model/holdings.js';
import type { Game } from '../model/play.js';
import { affordable, IN_TURN, mayDeal } from './dealings.js';
import { scaled, unlessSuspended } from './news.js';
import { forOwnPlots, mayImprove } from './ownership.js';

function price(game: Game, square: number): number {
  return scaled(game, 'buildingPrices', game.board.deed(square).buildingPrice);
}

function onBuildingSquare({ board, piece }: Scene): boolean {
  return board.square(piece.square).build === true;
}

export const build: CommandRule<'build'> = {
  gate(scene) {
    const refusal = mayDeal(scene, IN_TURN, 'R3');
    if (refusal) return refusal;
    if (onBuildingSquare(scene) || scene.piece.keptTips.length > 0) return unlessSuspended(scene, 'buildingPrices');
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
    const [permit] = scene.piece.keptTips;
    if (permit !== undefined && !onBuildingSquare(scene)) {
      play.emit('permit-used', { seat: scene.piece.seat, card: permit });
      play.emit('card-returned', { deck: 'tips', card: permit });
    }
    play.emit('building-erected', { builder: scene.purse, square });
    play.pay(scene.purse, 'bank', price(play, square), { reason: 'building-purchase', rule: 'R3', square });
  },
};
