import { sum } from '../domain/edition/sums.js';
import { standings, type Game, type ThrowPurpose } from '../domain/index.js';
import { at, UPSETS } from './channels.js';
import type { Estates } from './estate.js';
import { estatesIn } from './estates.js';
import { after, outcomesOf, withDebtsPaid, type Outcome } from './lookahead.js';
import { MODEL, type Model } from './model.js';
import { project, type Projection } from './projection.js';

/** Each seat's chance of ending first, in seat order. They add up to 1. */
export type Chances = readonly number[];

/** A shared first place is split. */
function resultOf({ state, board }: Game): number[] {
  const first = standings({ state, board }).map(({ rank }) => Number(rank === 1));
  const winners = sum(first, Number);
  return first.map((won) => won / winners);
}

/** The richer an estate should end, against how much that varies, the likelier it is to end first. */
function oddsOf({ wealth, variance }: Projection, { rounds, economy }: Estates, model: Model): number[] {
  const most = Math.max(1, ...wealth);
  // The contenders' variance is what counts.
  const weights = wealth.map((one) => Math.max(1e-3, one / most) ** 2);
  const meanVariance =
    sum([...weights.keys()], (place) => (weights[place] as number) * (variance[place] as number)) /
    sum(weights, Number);
  const drift = model.drift ** 2 + model.upset * at(economy.rate, UPSETS);
  const spread = Math.sqrt((model.spread ** 2 * meanVariance + 1) / most ** 2 + drift * rounds);
  return wealth.map((one) => {
    const part = one / most;
    const lead = part > 0.01 ? part ** model.power - 1 : 0.01 ** model.power - 1 + (part - 0.01);
    return Math.exp(Math.max(-600, lead / model.power / spread));
  });
}

/** One who is ruined on the way leaves that part of their chance to the others. */
function afterRuin(odds: readonly number[], { each }: Estates, model: Model): number[] {
  const all = sum(odds, Number);
  const wins = odds.map((one) => one / all);
  each.forEach(({ ruin }, ruined) => {
    if (ruin <= 0) return;
    const others = odds.with(ruined, 0);
    const lost = (-Math.expm1(-model.ruin * ruin) * (odds[ruined] as number)) / all;
    const rest = sum(others, Number);
    others.forEach(
      (one, place) => (wins[place] = (wins[place] as number) + (place === ruined ? -lost : (lost * one) / rest)),
    );
  });
  return wins.map((win) => Math.max(0, win));
}

/** It goes by what the players can see, and by nothing else. A game that has not begun, or was cancelled, is even. */
export function chancesIn(position: Game, model: Model = MODEL): Chances {
  const game = withDebtsPaid(position);
  const { state } = game;
  if (state.status === 'finished') return resultOf(game);
  if (state.status !== 'playing') return state.players.map(() => 1 / state.players.length);
  const estates = estatesIn(game, model);
  const odds = oddsOf(project(state, estates, model), estates, model);
  const wins = afterRuin(odds, estates, model);
  return state.players.map((player) => wins[estates.players.indexOf(player)] ?? 0);
}

/** The mean of the chances over these outcomes. */
export function meanOver(game: Game, outcomes: readonly Outcome[], model: Model = MODEL): Chances {
  const mean = game.state.players.map(() => 0);
  for (const { command, chance } of outcomes) {
    chancesIn(after(game, command) ?? game, model).forEach(
      (win, place) => (mean[place] = (mean[place] as number) + chance * win),
    );
  }
  return mean;
}

/** The throws that the evaluator reckons with by itself. */
const FORESEEN: readonly ThrowPurpose[] = ['move', 'jail-escape', 'profit', 'bond-draw', 'first-turn', 'lot'];

/** The chances once a throw that settles something is thrown. */
export function settled(start: Game, model: Model = MODEL): Chances {
  const game = withDebtsPaid(start);
  const { awaiting } = game.state;
  const isOpen = awaiting?.kind === 'dice' && !FORESEEN.includes(awaiting.purpose);
  return isOpen ? meanOver(game, outcomesOf(game), model) : chancesIn(game, model);
}
