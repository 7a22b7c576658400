import type { CommandRule } from '../model/command-rule.js';
import { ELECTIONS } from '../model/commands.js';
import type { EventData } from '../model/events.js';
import { seatHolder, type Holder } from '../model/holders.js';
import { ownerOfShare, plotAt } from '../model/holdings.js';
import type { Game, Play } from '../model/play.js';
import type { RefusalFacts } from '../model/refusals.js';
import { cashOf, inTurnFrom, playerAt } from '../model/seats.js';
import type { Proposal } from '../model/state.js';
import type { Question, Step, StepOf } from '../model/steps.js';
import { whenAsked } from './asking.js';
import { BEFORE_ROLL, mayDeal } from './dealings.js';

type Leaders = (Holder | undefined)[];

/** S1: whoever owns the big share, and whoever owns all industrial plots. */
function leadersIn({ state, board: { industrialSquares, edition } }: Game): Leaders {
  const first = industrialSquares[0];
  const owner = first === undefined ? undefined : plotAt(state, first).owner;
  const ownsAll = owner !== 'bank' && industrialSquares.every((square) => plotAt(state, square).owner === owner);
  const { bigShare } = edition;
  return [bigShare === undefined ? undefined : ownerOfShare(state, bigShare), ownsAll ? owner : undefined];
}

function obstacleTo(game: Game, seat: number, leaders: Leaders): RefusalFacts['not-eligible']['cause'] | null {
  if (leaders.includes(seatHolder(seat))) return 'leader';
  if (playerAt(game.state, seat).jailTurns > 0) return 'in-jail';
  return cashOf(game.state, seatHolder(seat)) < game.board.edition.syndicate.salary ? 'cash' : null;
}

function partnersFor(game: Game, proposer: number, leaders = leadersIn(game)): number[] {
  return inTurnFrom(game.state, proposer).filter(
    (seat) => seat !== proposer && obstacleTo(game, seat, leaders) === null,
  );
}

export function currentProposal({ state }: Game): Proposal {
  if (!state.proposal) throw new Error('No syndicate is being formed');
  return state.proposal;
}

export const proposeSyndicate: CommandRule<'propose-syndicate'> = {
  gate(scene) {
    const { state, board, seat } = scene;
    const refusal = mayDeal(scene, BEFORE_ROLL, 'S1');
    if (refusal) return refusal;
    const max = board.edition.syndicate.laps > 0 ? state.setup.rules.syndicates : 0;
    if (state.syndicate) return { code: 'syndicate-stands', rule: 'S8' };
    if (state.syndicatesFormed >= max) return { code: 'no-more-syndicates', rule: 'S8', max };
    if (state.turn.proposed) return { code: 'already-proposed', rule: 'S1' };
    const leaders = leadersIn(scene);
    if (!state.players.some((player) => leaders.includes(seatHolder(player.seat))))
      return { code: 'no-leader', rule: 'S1' };
    const cause = obstacleTo(scene, seat, leaders);
    if (cause) return { code: 'not-eligible', rule: 'S1', cause, salary: board.edition.syndicate.salary };
    return partnersFor(scene, seat, leaders).length > 0 ? null : { code: 'no-partners', rule: 'S1' };
  },
  candidates: () => ELECTIONS.map((election) => ({ type: 'propose-syndicate', election })),
  apply(play, { election }, scene) {
    play.emit('syndicate-proposed', { seat: scene.seat, election });
    const offers = partnersFor(scene, scene.seat).map((seat): Step => ({ type: 'syndicate-offer', seat }));
    play.next(...offers, { type: 'elect' });
  },
};

export function offerMembership(game: Game, { seat }: StepOf<'syndicate-offer'>): Question {
  const { proposer, election, members } = currentProposal(game);
  return { kind: 'syndicate-offer', seat, proposer, election, members, salary: game.board.edition.syndicate.salary };
}

export const joinSyndicate: CommandRule<'join-syndicate'> = {
  gate: (scene) => whenAsked(scene, ['syndicate-offer'], 'S1'),
  apply(play, _command, { seat }) {
    play.answered();
    play.emit('syndicate-joined', { seat });
  },
};

/** Cancels a syndicate that is still being formed. All that stands before the proposer's roll belongs to it. */
export function dropProposal(play: Play, cause: EventData['proposal-dropped']['cause']): void {
  if (!play.state.proposal) return;
  play.emit('proposal-dropped', { cause });
  play.steps = play.steps.slice(play.steps.findIndex((step) => step.type === 'roll'));
}
