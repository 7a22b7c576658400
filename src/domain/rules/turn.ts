import type { CommandRule } from '../model/command-rule.js';
import type { Game, Play } from '../model/play.js';
import { rulesOf } from '../model/rules-versions.js';
import { deciderFor, inTurnFrom, isIn, playerAt } from '../model/seats.js';
import type { Player } from '../model/state.js';
import type { QuestionKind, StepOf } from '../model/steps.js';
import { whenAsked } from './asking.js';
import { finishGame } from './ending.js';
import { serveJailTurn } from './jail.js';
import { playCardsDue } from './kept-cards.js';
import { drawLot } from './lot.js';
import { diceFor } from './movement.js';
import { hasRunItsCourse, windUp } from './winding-up.js';

/** G5. S5: a member's turn opens with the director's dealings. */
export function beginTurn(play: Play, seat: number, round: number): void {
  play.emit('turn-started', { seat, round });
  play.tally = { effects: 0, dealings: 0, raisings: 0 };
  play.next({ type: 'roll', seat }, { type: 'end-turn', seat });
  if (deciderFor(play.state, seat) !== seat) play.next({ type: 'direct', seat });
  playCardsDue(play, seat);
}

/** G3: the winner of the throws for the first turn begins. */
export function goFirst(play: Play, firstSeat: number): void {
  play.emit('game-started', { firstSeat, endsAt: play.state.endsAt });
  beginTurn(play, firstSeat, 1);
}

/** Passes play on to the next player who is in, who may have to miss the turn. */
export function passTurn(play: Play): void {
  const { state } = play;
  const { syndicate, players } = state;
  if (state.turnSeat === null) return void drawLot(play, 'first-turn', inTurnFrom(state, 1));
  const directorIsDone = syndicate?.director === state.turnSeat && hasRunItsCourse(play);
  // The winding-up may put its members out, so the engine looks at the game again before it passes on.
  if (directorIsDone) return windUp(play, 'laps', null);

  let { round } = state;
  const after = players.findIndex((player) => player.seat === state.turnSeat) + 1;
  for (let place = after; place < after + players.length; place++) {
    const player = players[place % players.length] as Player;
    // G7: a round ends when play passes the seat that began, whether or not it is still in.
    if (player.seat === state.firstSeat) round += 1;
    if (round > (state.setup.end.rounds ?? Infinity)) return finishGame(play, 'rounds');
    if (!isIn(player)) continue;
    const { seat } = player;
    return player.missedTurns > 0 ? play.emit('turn-missed', { seat, round }) : beginTurn(play, seat, round);
  }
}

export const roll: CommandRule<'roll'> = {
  gate: (scene) => whenAsked(scene, ['roll'], 'G5'),
  apply(play, _command, { seat }) {
    const player = playerAt(play.state, seat);
    play.answered();
    if (player.jailTurns > 0) play.next({ type: 'throw', seat, count: 2, purpose: 'jail-escape' });
    else play.next({ type: 'throw', seat, count: diceFor(play, player), purpose: 'move' });
  },
};

export const endTurn: CommandRule<'end-turn'> = {
  gate: (scene) => whenAsked(scene, ['end-turn'], 'G5'),
  apply: (play) => void play.answered(),
};

const PASSABLE = ['direct', 'bond-offer', 'note-offer', 'syndicate-offer'] as const satisfies QuestionKind[];

/** R10: a prisoner may throw, and need not. */
export function mayStayInJail({ state }: Game): boolean {
  const { awaiting } = state;
  return awaiting?.kind === 'roll' && rulesOf(state).prisonerMayPass && playerAt(state, awaiting.seat).jailTurns > 0;
}

export const pass: CommandRule<'pass'> = {
  gate: (scene) => whenAsked(scene, mayStayInJail(scene) ? ['roll'] : PASSABLE, 'G5'),
  apply(play) {
    const { type, seat } = play.answered() as StepOf<(typeof PASSABLE)[number] | 'roll'>;
    if (type === 'roll') serveJailTurn(play, seat);
    else if (type !== 'direct') play.emit('offer-declined', { seat, offer: type });
  },
};
