import { defaultAnswer, listerOf, standings } from '../domain/index.js';
import type { Game, PostedCommand } from '../domain/index.js';
import { bestOption, cardToPlay } from './choosing.js';
import { nextDealing } from './investing.js';
import { bondOdds, roundsLeft } from './outlook.js';
import { bestOf, type Policy, type Random } from './policy.js';
import type { Strategy } from './strategies.js';

const PASS: PostedCommand = { type: 'pass' };
/** A syndicate sells out at a loss when it ends, so it is for those with less than this part of the leader's wealth. */
const FAR_BEHIND = 0.4;
/** Asking the table every turn would be tiresome. */
const CHANCE_OF_PROPOSING = 0.25;
const ROUNDS_TO_EARN_A_NOTE = 20;

function isFarBehind(game: Game, seat: number): boolean {
  const table = standings(game);
  const most = Math.max(...table.map(({ wealth }) => wealth));
  return table.some((standing) => standing.seat === seat && standing.wealth < FAR_BEHIND * most);
}

const proposals = listerOf(['propose-syndicate']);

function dealing(game: Game, seat: number, strategy: Strategy, random: Random): PostedCommand | null {
  const [proposal] = strategy.proposes ? proposals(game, seat) : [];
  if (proposal && random() < CHANCE_OF_PROPOSING && isFarBehind(game, seat)) return proposal.command;
  return nextDealing(game, seat, strategy) ?? cardToPlay(game, seat) ?? null;
}

/** A bot that reckons what each purchase will earn before the game ends. */
export function planner(strategy: Strategy): Policy {
  return (game, question, random) => {
    const { seat } = question;
    switch (question.kind) {
      case 'roll':
      case 'end-turn':
        return dealing(game, seat, strategy, random) ?? { type: question.kind };
      case 'direct':
        return dealing(game, seat, strategy, random) ?? PASS;
      case 'bond-offer':
        return { type: 'buy-bond', number: bestOf(question.bonds, bondOdds) };
      case 'note-offer':
        return strategy.daring && roundsLeft(game.state) > ROUNDS_TO_EARN_A_NOTE ? { type: 'take-note' } : PASS;
      case 'choice':
        return { type: 'choose', option: bestOption(game, question.purpose, question.options) };
      case 'syndicate-offer':
        return strategy.daring && isFarBehind(game, seat) ? { type: 'join-syndicate' } : PASS;
      case 'vote':
        return { type: 'vote', candidate: seat };
      default:
        // The clock's way of raising money loses the least wealth.
        return defaultAnswer(game) ?? PASS;
    }
  };
}
