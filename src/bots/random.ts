import { actions, type Action, type PostedCommand } from '../domain/index.js';
import { between, oneOf, type Policy, type Random } from './policy.js';

const MOST_DEALINGS = 4;
const MOVING_ON: readonly string[] = ['roll', 'pass', 'end-turn'];
const IN_TURN: readonly string[] = ['roll', 'direct', 'end-turn'];

/** A type first and then one of its commands, or twenty plots for sale would crowd out the roll. */
export function anyOf(listed: readonly Action[], random: Random): PostedCommand {
  const type = oneOf(random, [...new Set(listed.map(({ command }) => command.type))]);
  const { command, range } = oneOf(
    random,
    listed.filter((action) => action.command.type === type),
  );
  return range && 'amount' in command ? { ...command, amount: between(random, range.min, range.max) } : command;
}

export const randomPolicy: Policy = (game, { kind, seat }, random) => {
  const listed = actions(game, seat).filter(({ command }) => command.type !== 'resign');
  if (kind === 'raise-money')
    return oneOf(
      random,
      listed.filter(({ cashChange = 0 }) => cashChange > 0),
    ).command;
  const enough = IN_TURN.includes(kind) && game.state.tally.dealings >= MOST_DEALINGS;
  return anyOf(enough ? listed.filter(({ command }) => MOVING_ON.includes(command.type)) : listed, random);
};
