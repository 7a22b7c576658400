import type { CommandRule, Scene } from '../model/command-rule.js';
import type { Play } from '../model/play.js';
import { purseOf } from '../model/seats.js';
import type { Player } from '../model/state.js';
import { affordable, BEFORE_ROLL, IN_TURN_OR_DEBT, mayDeal } from './dealings.js';
import { mayUseReserve, membersCars, sellsOwnCar } from './means.js';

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

function sellCarToBank(play: Play, owner: Player, cause: 'sale' | 'debt'): void {
  const { state } = play;
  const { seat } = owner;
  const amount = state.setup.rules.carBuyBack;
  if (!sellsOwnCar(state, owner)) play.emit('member-credited', { seat, amount });
  play.emit('car-returned', { seat, cause });
  play.pay('bank', purseOf(state, seat), amount, { reason: 'car-sale', rule: 'H' });
}

/** H: the bank sells a debtor's car, where the house rules let it be sold. */
export function raiseOnCar(play: Play, owner: Player): void {
  if (owner.car && play.state.setup.rules.carBuyBack > 0) sellCarToBank(play, owner, 'debt');
}

/** Likewise, unless it is a member's and so a last means. */
export function raiseOnOwnCar(play: Play, owner: Player): void {
  if (sellsOwnCar(play.state, owner)) raiseOnCar(play, owner);
}

/** The acting piece's car. S7: a syndicate goes on to its other members' cars. */
function sellerIn({ state, piece }: Scene): Player {
  return piece.car || sellsOwnCar(state, piece) ? piece : (membersCars(state)[0] ?? piece);
}

export const sellCar: CommandRule<'sell-car'> = {
  gate(scene) {
    const refusal = mayDeal(scene, IN_TURN_OR_DEBT, 'R1');
    if (refusal) return refusal;
    if (scene.state.setup.rules.carBuyBack === 0) return { code: 'not-bought-back', rule: 'R1', thing: 'car' };
    if (!sellerIn(scene).car) return { code: 'no-car', rule: 'R1' };
    return sellsOwnCar(scene.state, scene.piece) ? null : mayUseReserve(scene);
  },
  cashChange: ({ state }) => state.setup.rules.carBuyBack,
  apply: (play, _command, scene) => sellCarToBank(play, sellerIn(scene), 'sale'),
};
