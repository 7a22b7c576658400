import type { CommandRule } from '../model/command-rule.js';
import type { Game, Play } from '../model/play.js';
import type { CancelReason, EndReason } from '../model/state.js';
import { atTable, inPlay } from './asking.js';
import { finishCard } from './cards.js';
import { openDebt } from './claims.js';
import { reckonStandings } from './standings.js';
import { dropProposal } from './proposal.js';
import { rulesOf } from '../model/rules-versions.js';
import { raiseAndPay } from './raising.js';

/** G7: the game ends at once. What was pending lapses, but a debt that had halted play is paid, or else charged. */
export function finishGame(play: Play, reason: EndReason): void {
  const debt = reason === 'last-player' ? null : openDebt(play.steps);
  const unpaid = rulesOf(play.state).openDebtIsRaisedAtEnd ? null : debt;
  if (debt && !unpaid) raiseAndPay(play, debt);
  dropProposal(play, 'game-over');
  for (const step of play.steps) if (step.type === 'finish-card') finishCard(play, step);
  play.steps = [];
  const seed = play.given.chance?.seed ?? null;
  play.emit('game-finished', { reason, standings: reckonStandings(play, unpaid), seed });
}

export function cancelGame(play: Play, reason: CancelReason): void {
  play.emit('game-cancelled', { reason, seed: play.given.chance?.seed ?? null });
}

export const finish: CommandRule<'finish', Game> = {
  gate: (game) => (game.state.setup.hostControls ? null : atTable(game)) ?? inPlay(game),
  apply: (play) => finishGame(play, 'banker'),
};

export const timeUp: CommandRule<'time-up', Game> = {
  gate: inPlay,
  apply: (play) => finishGame(play, 'minutes'),
};
