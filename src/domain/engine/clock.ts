import { actions } from './actions.js';
import type { Action, Command, PostedCommand } from '../model/commands.js';
import { plotAt } from '../model/holdings.js';
import type { Game } from '../model/play.js';
import { playerAt } from '../model/seats.js';
import type { GameState, Player } from '../model/state.js';
import { asksChance } from '../model/steps.js';
import { later } from '../model/time.js';

/** By how much a way of raising money lowers the debtor's wealth. */
function lossBy({ state, board }: Game, { command, cashChange = 0 }: Action): number {
  if (command.type === 'sell-share') return (board.share(command.share).price ?? 0) - cashChange;
  // A car is no wealth, but selling it loses what it cost.
  if (command.type === 'sell-car') return board.edition.carPrice - cashChange;
  if (command.type !== 'sell-plot') return 0;
  const { builtBy, mortgage } = plotAt(state, command.square);
  const { price = 0, buildingPrice = 0 } = board.deed(command.square);
  return price + (builtBy ? buildingPrice : 0) - (mortgage?.loan ?? 0) - cashChange;
}

/** What the clock does for the awaited seat: rolls, ends the turn, passes, takes the first option or raises money. */
export function defaultAnswer(game: Game): PostedCommand | null {
  const { awaiting } = game.state;
  if (!awaiting || asksChance(awaiting)) return null;
  const listed = actions(game, awaiting.seat);
  if (awaiting.kind !== 'raise-money') return listed[0]?.command ?? null;
  const ways = listed.filter(({ cashChange = 0 }) => cashChange > 0);
  return ways.sort((a, b) => lossBy(game, a) - lossBy(game, b))[0]?.command ?? null;
}

function isRunning({ status }: GameState): boolean {
  return status === 'lobby' || status === 'playing';
}

/** What the clock sends at this time, if anything is due. */
export function clockCommand(game: Game, at: string): Command | null {
  const { status, endsAt, awaiting } = game.state;
  if (!isRunning(game.state)) return null;
  if (endsAt !== null && at >= endsAt) return status === 'lobby' ? { type: 'cancel' } : { type: 'time-up' };
  return awaiting?.deadline && at >= awaiting.deadline ? defaultAnswer(game) : null;
}

/** The bot that is being asked. */
export function awaitedBot(state: GameState): Player | null {
  const { awaiting } = state;
  if (!awaiting || asksChance(awaiting)) return null;
  const player = playerAt(state, awaiting.seat);
  return player.bot ? player : null;
}

export function botDueAt(state: GameState): string | null {
  return awaitedBot(state) && later(state.at, state.setup.botPauseMs);
}

/** When the clock or a bot next has something to do. */
export function dueAt(state: GameState): string | null {
  if (!isRunning(state)) return null;
  const times = [state.endsAt, state.awaiting?.deadline ?? null, botDueAt(state)];
  return times.reduce((first, time) => (time !== null && (first === null || time < first) ? time : first));
}

/** Whether a person is still in the game, and so may be waiting for its bots and its clock. */
export function hasPeople({ status, players }: GameState): boolean {
  return status === 'lobby' || players.some(({ bot, outOrder }) => bot === null && outOrder === null);
}
