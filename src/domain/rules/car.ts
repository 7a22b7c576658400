import type { CommandRule } from '../model/command-rule.js';
import type { Play } from '../model/play.js';
import { purseOf } from '../model/seats.js';
import type { Player } from '../model/state.js';
import { affordable, BEFORE_ROLL, IN_TURN_OR_DEBT, mayDeal } from './dealings.js';

export const buyCar: CommandRule<'buy-car'> = {
  gate: (scene) =>
    mayDeal(scene, BEFORE_ROLL, 'R1') ??
    (scene.piece.car ? { code: 'already-has-car', rule: 'R1' } : affordable(scene, scene.board.edition.carPrice, 'R1')),
  cashChange: ({ board }) => -board.edition.carPrice,
  apply(play, _command, { piece, purse }) {
    play.emit('car-bought', { seat: piece.seat });
    play.pay(purse, 'bank', play.board.edition.carPrice, { reason: 'car-purchase', rule: 'R1' });
  },
};

function sellCarToBank(play: Play, seat: number, cause: 'sale' | 'debt'): void {
  play.emit('car-returned', { seat, cause });
  play.pay('bank', purseOf(play.state, seat), play.state.setup.rules.carBuyBack, { reason: 'car-sale', rule: 'H' });
}

/** H: the bank sells a debtor's car, where the house rules let it be sold. */
export function raiseOnCar(play: Play, { seat, car }: Player): void {
  if (car && play.state.setup.rules.carBuyBack > 0) sellCarToBank(play, seat, 'debt');
}

export const sellCar: CommandRule<'sell-car'> = {
  gate(scene) {
    const refusal = mayDeal(scene, IN_TURN_OR_DEBT, 'R1');
    if (refusal) return refusal;
    if (scene.state.setup.rules.carBuyBack === 0) return { code: 'not-bought-back', rule: 'R1', thing: 'car' };
    return scene.piece.car ? null : { code: 'no-car', rule: 'R1' };
  },
  cashChange: ({ state }) => state.setup.rules.carBuyBack,
  apply: (play, _command, { piece }) => sellCarToBank(play, piece.seat, 'sale'),
};
