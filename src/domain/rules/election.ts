import type { CommandRule } from '../model/command-rule.js';
import type { Play } from '../model/play.js';
import type { Step } from '../model/steps.js';
import { whenAsked } from './asking.js';
import { foundSyndicate } from './founding.js';
import { drawLot } from './lot.js';
import { currentProposal, dropProposal } from './proposal.js';

const MIN_MEMBERS = 2;

/** S2: a sole candidate is the director; several throw for it. */
function settleAmong(play: Play, candidates: readonly number[]): void {
  const director = drawLot(play, 'lot', candidates);
  if (director !== null) foundSyndicate(play, director);
}

export function holdElection(play: Play): null {
  const { members, election } = currentProposal(play);
  if (members.length < MIN_MEMBERS) dropProposal(play, 'too-few-members');
  else if (election === 'lot') settleAmong(play, members);
  else play.next(...members.map((seat): Step => ({ type: 'vote', seat })), { type: 'count-votes' });
  return null;
}

export function countVotes(play: Play): null {
  const { members, votes } = currentProposal(play);
  const votesFor = (member: number): number => votes.filter(({ candidate }) => candidate === member).length;
  const most = Math.max(...members.map(votesFor));
  settleAmong(
    play,
    members.filter((member) => votesFor(member) === most),
  );
  return null;
}

export const vote: CommandRule<'vote'> = {
  gate: (scene) => whenAsked(scene, ['vote'], 'S2'),
  check(scene, { candidate }) {
    const candidates = currentProposal(scene).members;
    return candidates.includes(candidate) ? null : { code: 'no-such-candidate', rule: 'S2', candidates };
  },
  candidates: (scene) => currentProposal(scene).members.map((candidate) => ({ type: 'vote', candidate })),
  apply(play, { candidate }, { seat }) {
    play.answered();
    play.emit('vote-cast', { seat, candidate });
  },
};
