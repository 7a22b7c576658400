import type { CommandRule } from '../model/command-rule.js';
import type { Seeds } from '../model/events.js';
import type { Game, Play } from '../model/play.js';
import type { CancelReason, EndReason } from '../model/state.js';
import { atTable, inPlay } from './asking.js';
import { finishCard } from './cards.js';
import { openDebt } from './claims.js';
import { reckonStandings } from './standings.js';
import { dropProposal } from './proposal.js';
import { rulesOf } from '../model/rules-versions.js';
import { raiseAndPay } from './raising.js';

function seedsOf({ given: { chance } }: Play): Seeds {
  const { seed = null, earlierSeeds = [] } = chance ?? {};
  return earlierSeeds.length > 0 ? { seed, earlierSeeds: [...earlierSeeds] } : { seed };
}

/** G7: the game is scored at once. What is still pending lapses, but a debt that had halted play is paid, or else charged. */
export function finishGame(play: Play, reason: EndReason): void {
  const debt = reason === 'last-player' ? null : openDebt(play.steps);
  const unpaid = rulesOf(play.state).openDebtIsRaisedAtEnd ? null : debt;
  if (debt && !unpaid) raiseAndPay(play, debt);
  dropProposal(play, 'game-over');
  for (const step of play.steps) if (step.type === 'finish-card') finishCard(play, step);
  play.steps = [];
  play.emit('game-finished', { reason, standings: reckonStandings(play, unpaid), ...seedsOf(play) });
}

/** G7: ends a game in the middle of a turn. The engine first carries out what is pending, where the rules have it so. */
function cutShort(play: Play, reason: EndReason): void {
  // At the size limit the log has no room for that.
  if (rulesOf(play.state).pendingIsCarriedOutAtEnd && reason !== 'size-limit') play.closing = reason;
  else finishGame(play, reason);
}

export function cancelGame(play: Play, reason: CancelReason): void {
  play.emit('game-cancelled', { reason, ...seedsOf(play) });
}

/** The log has no room for more, so the game is scored as it stands, or its lobby is closed. */
export function stopAtLimit(play: Play, limit: EndReason & CancelReason): void {
  if (play.state.status === 'playing') cutShort(play, limit);
  else if (play.state.status === 'lobby') cancelGame(play, limit);
}

export const finish: CommandRule<'finish', Game> = {
  gate: (game) => (game.state.setup.hostControls ? null : atTable(game)) ?? inPlay(game),
  apply: (play) => cutShort(play, 'banker'),
};

export const timeUp: CommandRule<'time-up', Game> = {
  gate: inPlay,
  apply: (play) => cutShort(play, 'minutes'),
};
