import type { CommandRule } from '../model/command-rule.js';
import { ANSWERS, DEALINGS, DEPARTURES, HOST_RULES, isChanceEntry, sceneFor } from './command-rules.js';
import type { Action, Command, PostedCommand } from '../model/commands.js';
import type { Game } from '../model/play.js';
import { findPlayer } from '../model/seats.js';

type Rules<S extends Game> = (Omit<CommandRule<Command['type'], S>, 'apply'> & { type: PostedCommand['type'] })[];

/** All get the same fields, so that the loop over them sees objects of one shape. */
function inOrder<S extends Game>(rules: Record<string, CommandRule<never, S> | object>): Rules<S> {
  return Object.entries(rules).map(([type, rule]) => {
    const { gate, check, candidates, cashChange, range } = rule as CommandRule<Command['type'], S>;
    return { type: type as PostedCommand['type'], gate, check, candidates, cashChange, range };
  });
}

const WHEN_AWAITED = inOrder({ ...ANSWERS, ...DEALINGS, ...DEPARTURES });
const AT_ANY_TIME = inOrder(DEPARTURES);
const FOR_HOST = inOrder(HOST_RULES);

function allowed<S extends Game>(rules: Rules<S>, scene: S): Action[] {
  const listed: Action[] = [];
  for (const rule of rules) {
    if (rule.gate(scene)) continue;
    const candidates = (rule.candidates?.(scene) ?? [{ type: rule.type }]) as PostedCommand[];
    candidates.forEach((command) => {
      if (rule.check?.(scene, command)) return;
      listed.push({ command, cashChange: rule.cashChange?.(scene, command), range: rule.range?.(scene) });
    });
  }
  return listed;
}

function seatActions(game: Game, seat: number): Action[] {
  if (!findPlayer(game.state, seat)) return [];
  return allowed(game.state.awaiting?.seat === seat ? WHEN_AWAITED : AT_ANY_TIME, sceneFor(game, seat));
}

/** A seat's actions as the banker of a table game sends them. */
export function actionsOnBehalf(game: Game, seat: number): Action[] {
  return seatActions(game, seat).map((action) =>
    isChanceEntry(action.command.type) ? action : { ...action, command: { ...action.command, seat } },
  );
}

function hostActions(game: Game): Action[] {
  const { setup, awaiting, players } = game.state;
  const own = allowed(FOR_HOST, game);
  if (setup.chance !== 'table') return own;
  const others = players.filter(({ seat }) => seat !== awaiting?.seat);
  return [
    ...(awaiting ? actionsOnBehalf(game, awaiting.seat) : []),
    ...own,
    ...others.flatMap(({ seat }) => actionsOnBehalf(game, seat)),
  ];
}

/** Every command that the host or a seat would have accepted now. The answer to the open question comes first. */
export function actions(game: Game, who: 'host' | number): Action[] {
  return who === 'host' ? hostActions(game) : seatActions(game, who);
}
