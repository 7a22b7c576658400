import { allowed, inOrder, sceneFor } from '../model/command-rule.js';
import {
  ANSWERS,
  DEALINGS,
  DEPARTURES,
  HOST_RULES,
  isChanceEntry,
  LOBBY_RULES,
  POSTED_CONTROLS,
} from './command-rules.js';
import type { Action, PostedCommand } from '../model/commands.js';
import { seatHolder } from '../model/holders.js';
import type { Game } from '../model/play.js';
import { findPlayer } from '../model/seats.js';

const WHEN_AWAITED = inOrder({ ...ANSWERS, ...DEALINGS, ...DEPARTURES });
const AT_ANY_TIME = inOrder(DEPARTURES);
const FOR_HOST = inOrder(LOBBY_RULES);
const FOR_BANKER = inOrder(HOST_RULES);
const CONTROLS = inOrder(POSTED_CONTROLS);
// The host's actions are a closed list for released programs, so these two are listed among the controls.
const START_BY_DICE = inOrder({ start: { ...HOST_RULES.start, candidates: () => [{ type: 'start', byDice: true }] } });
const FINISH = inOrder({ finish: HOST_RULES.finish });

function seatActions(game: Game, seat: number, byBanker = false): Action[] {
  if (!findPlayer(game.state, seat)) return [];
  return allowed(game.state.awaiting?.seat === seat ? WHEN_AWAITED : AT_ANY_TIME, sceneFor(game, seat, byBanker));
}

/** The first of the awaited seat's actions, without listing the rest. */
export function firstAction(game: Game, seat: number): Action | undefined {
  return allowed(WHEN_AWAITED, sceneFor(game, seat), 1)[0];
}

/** Lists only these types of the awaited seat's actions, in the usual order. */
export function listerOf(types: readonly PostedCommand['type'][]): (game: Game, seat: number) => Action[] {
  const rules = WHEN_AWAITED.filter(({ type }) => types.includes(type));
  return (game, seat) => allowed(rules, sceneFor(game, seat));
}

/** A seat's actions as the banker of a table game sends them. */
export function actionsOnBehalf(game: Game, seat: number): Action[] {
  return seatActions(game, seat, true).map((action) =>
    isChanceEntry(action.command.type) ? action : { ...action, command: { ...action.command, seat } },
  );
}

function hostActions(game: Game): Action[] {
  const { setup, awaiting, players } = game.state;
  if (setup.chance !== 'table') return allowed(FOR_HOST, game);
  const others = players.filter(({ seat }) => seat !== awaiting?.seat);
  return [
    ...(awaiting ? actionsOnBehalf(game, awaiting.seat) : []),
    ...allowed(FOR_BANKER, game),
    ...others.flatMap(({ seat }) => actionsOnBehalf(game, seat)),
  ];
}

/** Every move that the host or a seat would have accepted now. The answer to the open question comes first. */
export function actions(game: Game, who: 'host' | number): Action[] {
  return who === 'host' ? hostActions(game) : seatActions(game, who);
}

/** Every command that is no move, and that the host or a seat would have accepted now. */
export function controls(game: Game, who: 'host' | number, rated = false): Action[] {
  const { state, board } = game;
  if (who !== 'host')
    return findPlayer(state, who) ? allowed(CONTROLS, { state, board, actor: seatHolder(who), rated }) : [];
  const opening = allowed(START_BY_DICE, game);
  if (!state.setup.hostControls) return opening;
  return [...opening, ...allowed(CONTROLS, { state, board, actor: 'host', rated }), ...allowed(FINISH, game)];
}
