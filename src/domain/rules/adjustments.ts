// How the banker applies the text of a `manual` card or square. Play stands on that question until it is answered.
import type { CommandRule } from '../model/command-rule.js';
import type { CommandOf } from '../model/commands.js';
import { groundsFor } from '../model/effect-steps.js';
import type { Holder } from '../model/holders.js';
import { findPlot, ownerOfShare } from '../model/holdings.js';
import type { Game } from '../model/play.js';
import type { Refusal } from '../model/refusals.js';
import { playerAt, purseBehind, purseOf } from '../model/seats.js';
import { asksBanker, type EffectStep } from '../model/steps.js';
import { atTable, inPlay, stillIn, unpaused } from './asking.js';
import { payGain } from './gains.js';
import { moveHolding, type Holding } from './holdings.js';
import { seated } from './lobby.js';
import { movePiece } from './movement.js';

const NOTHING: Refusal = { code: 'nothing-to-adjust' };

function gate(game: Game): Refusal | null {
  const { awaiting } = game.state;
  const refusal = atTable(game) ?? inPlay(game) ?? unpaused(game);
  if (refusal || !awaiting) return refusal;
  return asksBanker(awaiting) ? null : { code: 'wrong-moment', awaiting: awaiting.kind };
}

function playing(game: Game, seat: number | undefined): Refusal | null {
  return seat === undefined ? null : (seated(game, seat) ?? stillIn(game, seat));
}

function holderAt({ state }: Game, seat: number | undefined): Holder {
  return seat === undefined ? 'bank' : purseOf(state, seat);
}

/** What a player is to pay is a debt like any other (R14). */
export const adjustMoney: CommandRule<'adjust-money', Game> = {
  gate,
  check: (game, { from, to }) =>
    playing(game, from) ?? playing(game, to) ?? (holderAt(game, from) === holderAt(game, to) ? NOTHING : null),
  apply(play, { from, to, amount }) {
    const grounds = groundsFor('adjustment', (play.steps[0] as EffectStep).source);
    const creditor = holderAt(play, to);
    if (from !== undefined) play.next({ type: 'debt', seat: from, claims: [{ creditor, amount }], grounds });
    else if (creditor !== 'bank') payGain(play, creditor, amount, grounds);
  },
};

export const adjustPiece: CommandRule<'adjust-piece', Game> = {
  gate,
  check(game, { seat, square }) {
    const count = game.board.edition.squares.length;
    return playing(game, seat) ?? (square > count ? { code: 'no-such-square', count } : null);
  },
  apply(play, { seat, square, land = false }) {
    if (playerAt(play.state, seat).jailTurns > 0) play.emit('player-freed', { seat, cause: 'placement' });
    movePiece(play, seat, square, 'banker', { land });
  },
};

/** A building that does not stand is the bank's. */
function holdingIn({ state }: Game, { thing, id }: CommandOf<'adjust-holding'>): Holding | Refusal {
  const number = /^\d{1,9}$/.test(id) ? Number(id) : 0;
  if (thing === 'share') {
    const owner = ownerOfShare(state, id);
    return owner ? { thing, id, owner } : { code: 'no-such-share', share: id };
  }
  if (thing === 'bond') {
    const owner = state.bonds[number - 1]?.owner;
    return owner ? { thing, id: String(number), owner } : { code: 'no-such-bond', count: state.bonds.length };
  }
  const plot = findPlot(state, number);
  if (!plot) return { code: 'no-such-plot', square: number };
  return { thing, id: String(number), owner: thing === 'building' && !plot.builtBy ? 'bank' : plot.owner };
}

function mayBuild({ state, board }: Game, square: number, builder: Holder): Refusal | null {
  const owner = findPlot(state, square)?.owner ?? 'bank';
  if (purseBehind(state, owner) !== builder) return { code: 'not-owner', owner };
  return board.deed(square).buildingPrice === undefined ? { code: 'cannot-be-built' } : null;
}

export const adjustHolding: CommandRule<'adjust-holding', Game> = {
  gate,
  check(game, command) {
    const holding = playing(game, command.to) ?? holdingIn(game, command);
    if ('code' in holding) return holding;
    const to = holderAt(game, command.to);
    if (purseBehind(game.state, holding.owner) === to) return NOTHING;
    return holding.thing === 'building' && to !== 'bank' ? mayBuild(game, Number(holding.id), to) : null;
  },
  apply: (play, command) => moveHolding(play, holdingIn(play, command) as Holding, holderAt(play, command.to)),
};
