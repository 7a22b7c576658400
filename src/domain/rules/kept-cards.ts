import type { EffectOf } from '../edition/effect.js';
import { effectOn } from '../edition/printed-effects.js';
import type { CommandRule } from '../model/command-rule.js';
import { effectSteps } from '../model/effect-steps.js';
import type { Game, Play } from '../model/play.js';
import { playerAt } from '../model/seats.js';
import { IN_TURN, mayDeal } from './dealings.js';

function termsOfKeeping({ board }: Game, card: string): EffectOf<'keep'> | undefined {
  return effectOn(board.card(card), 'keep');
}

/** The card is obeyed like one just drawn, so it is out of the deck until it is done, and cannot draw itself. */
function obeyKept(play: Play, seat: number, card: string): void {
  play.emit('card-played', { seat, card });
  const steps = effectSteps(play, termsOfKeeping(play, card)?.effects ?? [], { seat, source: { card, deck: 'tips' } });
  play.next(...steps, { type: 'finish-card', deck: 'tips', card });
}

/** Each goes to the front of the queue, so the oldest is taken last and obeyed first. */
export function playCardsDue(play: Play, seat: number): void {
  for (const card of playerAt(play.state, seat).keptTips.toReversed()) {
    if (termsOfKeeping(play, card)?.play === 'next-turn') obeyKept(play, seat, card);
  }
}

export const playCard: CommandRule<'play-card'> = {
  gate: (scene) => mayDeal(scene, IN_TURN, 'R9'),
  check(scene, { card }) {
    const moment = scene.piece.keptTips.includes(card) ? termsOfKeeping(scene, card)?.play : undefined;
    if (moment === undefined || moment === 'next-turn') return { code: 'card-not-playable', rule: 'R9' };
    const tooLate = moment === 'instead-of-roll' && scene.state.awaiting?.kind === 'end-turn';
    return tooLate ? { code: 'wrong-moment', rule: 'R9', awaiting: 'end-turn' } : null;
  },
  candidates: ({ piece }) => piece.keptTips.map((card) => ({ type: 'play-card', card })),
  apply(play, { card }, { piece }) {
    if (termsOfKeeping(play, card)?.play === 'instead-of-roll') {
      play.steps = play.steps.filter(({ type }) => type !== 'direct' && type !== 'roll');
    }
    obeyKept(play, piece.seat, card);
  },
};
