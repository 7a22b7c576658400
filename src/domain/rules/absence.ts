import { botPlaying } from '../model/attendance.js';
import { seatHolder } from '../model/holders.js';
import type { Play } from '../model/play.js';
import { rulesOf } from '../model/rules-versions.js';
import { cashOf, playerAt } from '../model/seats.js';

/** After the clock's command. It may take several to raise one debt, and those are one answer. */
export function noteAbsence(play: Play): void {
  const { state } = play;
  const { awaiting } = state;
  if (!awaiting || !rulesOf(state).absentPlayersAreHurried) return;
  if (awaiting.kind === 'raise-money' && cashOf(state, awaiting.debtor) < awaiting.debt) return;
  const { seat } = awaiting;
  const absence = state.attendance.absences[seatHolder(seat)];
  if (absence === 'away' || botPlaying(state, playerAt(state, seat))) return;
  play.emit(absence ? 'player-away' : 'answer-missed', { seat });
}

export function notePresence(play: Play, seat: number | null): void {
  if (seat !== null && play.state.attendance.absences[seatHolder(seat)]) play.emit('player-back', { seat });
}
