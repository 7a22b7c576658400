import type { CommandRule } from '../model/command-rule.js';
import type { Game, Play } from '../model/play.js';
import { deciderFor, playerAt } from '../model/seats.js';
import type { Question, StepOf } from '../model/steps.js';
import { whenAsked } from './asking.js';
import { scaled } from './news.js';

function noteTerms(game: Game): { loan: number; repayment: number } {
  const { loan, repayment } = game.board.edition.note;
  return { loan: scaled(game, 'notes', loan), repayment: scaled(game, 'notes', repayment) };
}

export function callInNote(play: Play, seat: number): void {
  const { note } = playerAt(play.state, seat);
  if (!note) return;
  const claims = [{ creditor: 'bank', amount: note.amount } as const];
  play.next({ type: 'debt', seat, claims, grounds: { reason: 'note-repayment', rule: 'R6' } });
}

/** R6: the old note falls due, or else a new one is offered; never both on one visit. */
export function visitNoteDesk(play: Play, seat: number): void {
  if (playerAt(play.state, seat).note) callInNote(play, seat);
  else play.next({ type: 'note-offer', seat });
}

export function offerNote(game: Game, { seat }: StepOf<'note-offer'>): Question | null {
  const terms = noteTerms(game);
  return terms.loan === 0 ? null : { kind: 'note-offer', seat: deciderFor(game.state, seat), piece: seat, ...terms };
}

export const takeNote: CommandRule<'take-note'> = {
  gate: (scene) => whenAsked(scene, ['note-offer'], 'R6'),
  cashChange: (scene) => noteTerms(scene).loan,
  apply(play, _command, { purse }) {
    const { seat } = play.answered() as StepOf<'note-offer'>;
    const { loan, repayment } = noteTerms(play);
    play.emit('note-taken', { seat, debtor: purse, amount: repayment });
    play.pay('bank', purse, loan, { reason: 'note-loan', rule: 'R6' });
  },
};
