import { choose } from '../effects/obey-effect.js';
import type { CommandRule, ControlScene } from '../model/command-rule.js';
import type { Command, CommandOf, SeatCommand } from '../model/commands.js';
import type { Game } from '../model/play.js';
import { adjustHolding, adjustMoney, adjustPiece } from '../rules/adjustments.js';
import { buyBond } from '../rules/bonds.js';
import { build } from '../rules/building.js';
import { buyCar, sellCar } from '../rules/car.js';
import { enterCard } from '../rules/cards.js';
import { deposit, withdraw } from '../rules/deposits.js';
import { enterDice } from '../rules/dice.js';
import { vote } from '../rules/election.js';
import { finish, timeUp } from '../rules/ending.js';
import { addEntropy } from '../rules/entropy.js';
import { demandSale } from '../rules/forced-sale.js';
import { playCard } from '../rules/kept-cards.js';
import { cancel, join, leave, removePlayer, start } from '../rules/lobby.js';
import { mortgage, redeem } from '../rules/mortgage.js';
import { takeNote } from '../rules/note.js';
import { reissueToken } from '../rules/organisers-tokens.js';
import { giveTime, pause, resume } from '../rules/pausing.js';
import { buyPlot, sellPlot } from '../rules/plots.js';
import { joinSyndicate, proposeSyndicate } from '../rules/proposal.js';
import { resign } from '../rules/resignation.js';
import { useSalary } from '../rules/salary.js';
import { replaceToken, standIn, takeOver } from '../rules/seat-controls.js';
import { replaceSeed } from '../rules/seed.js';
import { buyShare, sellShare } from '../rules/shares.js';
import { endTurn, pass, roll } from '../rules/turn.js';
import { undo } from '../rules/undo.js';

export type SeatCommandType = SeatCommand['type'];
export type ControlType =
  | 'stand-in'
  | 'take-over'
  | 'pause'
  | 'resume'
  | 'replace-token'
  | 'reissue-token'
  | 'add-entropy'
  | 'give-time'
  | 'replace-seed';
export type GameCommandType = Exclude<Command['type'], SeatCommandType | ControlType>;

// Actions are listed in the order of these tables.

/** These answer the open question. */
export const ANSWERS = {
  roll,
  'end-turn': endTurn,
  pass,
  choose,
  'buy-bond': buyBond,
  'take-note': takeNote,
  'join-syndicate': joinSyndicate,
  vote,
  'enter-dice': enterDice,
  'enter-card': enterCard,
};

/** G5: these leave it open. */
export const DEALINGS = {
  'buy-car': buyCar,
  'buy-plot': buyPlot,
  'buy-share': buyShare,
  build,
  deposit,
  withdraw,
  redeem,
  'demand-sale': demandSale,
  'propose-syndicate': proposeSyndicate,
  mortgage,
  'sell-plot': sellPlot,
  'sell-share': sellShare,
  'sell-car': sellCar,
  'use-salary': useSalary,
  'play-card': playCard,
};

/** These need no turn. */
export const DEPARTURES = { leave, resign };

export const SEAT_RULES: { [T in SeatCommandType]: CommandRule<T> } = { ...ANSWERS, ...DEALINGS, ...DEPARTURES };

export const LOBBY_RULES = { start, 'remove-player': removePlayer, cancel };

export const HOST_RULES = { ...LOBBY_RULES, undo, finish };

/** These are in no list of actions: the banker fills them in from a card's text. */
const ADJUSTMENTS = { 'adjust-money': adjustMoney, 'adjust-piece': adjustPiece, 'adjust-holding': adjustHolding };

export const GAME_RULES: { [T in GameCommandType]: CommandRule<T, Game> } = {
  ...HOST_RULES,
  ...ADJUSTMENTS,
  join,
  'time-up': timeUp,
};

export const POSTED_CONTROLS = { pause, resume, 'take-over': takeOver, 'stand-in': standIn };

/** These move nothing on the table, so an undo passes over them. Each rule says who may send it. */
export const CONTROL_RULES: { [T in ControlType]: CommandRule<T, ControlScene & { readonly at: string }> } = {
  ...POSTED_CONTROLS,
  'replace-token': replaceToken,
  'reissue-token': reissueToken,
  'add-entropy': addEntropy,
  'give-time': giveTime,
  'replace-seed': replaceSeed,
};

// Sets, since `in` with ever other names is slow, and these are asked several times for each command.
const CONTROL_TYPES = new Set(Object.keys(CONTROL_RULES));
const SEAT_TYPES = new Set(Object.keys(SEAT_RULES));
const DEALING_TYPES = new Set(Object.keys(DEALINGS));

export function isDealing(command: Command): boolean {
  return DEALING_TYPES.has(command.type);
}

export function isControl(command: Command): command is CommandOf<ControlType> {
  return CONTROL_TYPES.has(command.type);
}

export function isSeatCommand(command: Command): command is SeatCommand {
  return SEAT_TYPES.has(command.type);
}

/** The banker enters these for whoever is awaited, with no need to name the seat. */
export function isChanceEntry(type: Command['type']): boolean {
  return type === 'enter-dice' || type === 'enter-card';
}
