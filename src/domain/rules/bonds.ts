import type { CommandRule } from '../model/command-rule.js';
import { bondsOf } from '../model/holdings.js';
import type { Game, Play } from '../model/play.js';
import { actingPiece, cashOf, deciderFor, depositOf, purseOf } from '../model/seats.js';
import type { BondDraw, Question, StepOf } from '../model/steps.js';
import { whenAsked } from './asking.js';
import { payGain } from './gains.js';
import { rulesOf } from '../model/rules-versions.js';
import { isInBank } from './dealings.js';
import { takeFromDeposit } from './deposits.js';

/** R4: an offer that cannot be taken is skipped. In the bank, the deposit can pay too. */
export function offerBond(game: Game, { seat }: StepOf<'bond-offer'>): Question | null {
  const { state, board } = game;
  const { price } = board.edition.bonds;
  const purse = purseOf(state, seat);
  const bonds = bondsOf(state, 'bank');
  const mayWithdraw = rulesOf(state).bondsCanBePaidFromDeposit && isInBank(game, actingPiece(state, seat));
  if (bonds.length === 0 || cashOf(state, purse) + (mayWithdraw ? depositOf(state, purse) : 0) < price) return null;
  return { kind: 'bond-offer', seat: deciderFor(state, seat), piece: seat, price, bonds };
}

export const buyBond: CommandRule<'buy-bond'> = {
  gate: (scene) => whenAsked(scene, ['bond-offer'], 'R4'),
  check({ state }, { number }) {
    const owner = state.bonds[number - 1]?.owner;
    if (!owner) return { code: 'no-such-bond', rule: 'R4', count: state.bonds.length };
    return owner === 'bank' ? null : { code: 'not-for-sale', rule: 'R4', owner };
  },
  candidates: ({ state }) => bondsOf(state, 'bank').map((number) => ({ type: 'buy-bond', number })),
  cashChange: ({ state, board, purse }) =>
    Math.max(0, cashOf(state, purse) - board.edition.bonds.price) - cashOf(state, purse),
  apply(play, { number }, { purse }) {
    const { price } = play.board.edition.bonds;
    play.answered();
    takeFromDeposit(play, purse, price - cashOf(play.state, purse), 'R4');
    play.emit('bond-bought', { owner: purse, number });
    play.pay(purse, 'bank', price, { reason: 'bond-purchase', rule: 'R4', bond: number });
  },
};

/** R13: the sum, the higher die and the lower die. No bond is lower than 1, so that prize may be left undrawn. */
function winningNumbers({ thirdOnDoubles }: BondDraw, [first = 0, second = 0]: readonly number[]): number[] {
  const third = first === second && thirdOnDoubles ? first - 1 : Math.min(first, second);
  return [first + second, Math.max(first, second), ...(third > 0 ? [third] : [])];
}

export function drawBonds(play: Play, draw: BondDraw, dice: readonly number[]): void {
  const numbers = winningNumbers(draw, dice);
  const winners = numbers.map((number, place) => {
    const owner = play.state.bonds[number - 1]?.owner ?? 'bank';
    return { number, prize: draw.prizes[place] ?? 0, owner: owner === 'bank' ? null : owner };
  });
  play.emit('bonds-drawn', { winners });
  for (const { number, prize, owner } of winners) {
    if (owner) payGain(play, owner, prize, { reason: 'bond-prize', rule: 'R13', bond: number });
  }
  if (!play.state.setup.rules.winningBondReturns) return;
  for (const [number, owner] of new Map(winners.map((winner) => [winner.number, winner.owner]))) {
    if (owner) play.emit('bond-returned', { owner, number, cause: 'won' });
  }
}
