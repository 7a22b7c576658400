import { tokenUseOf } from './attendance.js';
import type { Command } from './commands.js';
import type { AttendanceEventData, Clocks } from './events.js';
import { seatHolder, seatIn, type Actor, type SeatHolder } from './holders.js';
import type { Attendance, GameState, Timekeeping } from './state.js';

export function changeAttendance(game: GameState, change: Partial<Attendance>): void {
  game.attendance = { ...game.attendance, ...change };
}

export function setClocks(game: GameState, { endsAt, deadline }: Clocks): void {
  game.endsAt = endsAt;
  game.awaiting &&= { ...game.awaiting, deadline };
}

/** A state lacks the fields that its latest command lacks. */
export function setTimekeeping(game: GameState, { timeBanks, botWaited }: Timekeeping): void {
  if (timeBanks === game.attendance.timeBanks && botWaited === game.attendance.botWaited) return;
  const { timeBanks: _banks, botWaited: _waited, ...rest } = game.attendance;
  game.attendance = { ...rest, ...(timeBanks && { timeBanks }), ...(botWaited !== undefined && { botWaited }) };
}

function without<T>(bySeat: Partial<Record<SeatHolder, T>>, seat: number): Partial<Record<SeatHolder, T>> {
  return Object.fromEntries(Object.entries(bySeat).filter(([holder]) => holder !== seatHolder(seat)));
}

function countControl(game: GameState, actor: Actor): void {
  const { controlsUsed } = game.attendance;
  changeAttendance(game, { controlsUsed: { ...controlsUsed, [actor]: (controlsUsed[actor] ?? 0) + 1 } });
}

function markAbsent(game: GameState, seat: number, absence: 'missed' | 'away'): void {
  changeAttendance(game, { absences: { ...game.attendance.absences, [seatHolder(seat)]: absence } });
}

/** `token-replaced`, and the two events that open and close its command. */
const EVENTS_OF_A_REISSUE = 3;

function setTokenUse(game: GameState, seat: number, use: 'reissued' | 'marked', events: number): void {
  const { tokenUse, uncounted = 0 } = game.attendance;
  changeAttendance(game, { tokenUse: { ...tokenUse, [seatHolder(seat)]: use }, uncounted: uncounted + events });
}

export function noteCommand(game: GameState, { command }: { command: Command }, actor: Actor): void {
  if (command.type === 'reissue-token') return setTokenUse(game, command.seat, 'reissued', EVENTS_OF_A_REISSUE);
  const { tokenUse } = game.attendance;
  const seat = tokenUse && actor.startsWith('seat:') ? seatIn(actor) : null;
  if (tokenUse && seat !== null && tokenUseOf(game, seat) === 'reissued') {
    changeAttendance(game, { tokenUse: without(tokenUse, seat) });
  }
}

export function countEntropy(game: GameState, seat: number): void {
  const { entropyAdded } = game.attendance;
  const holder = seatHolder(seat);
  changeAttendance(game, { entropyAdded: { ...entropyAdded, [holder]: (entropyAdded?.[holder] ?? 0) + 1 } });
}

/** The next player in the seat starts afresh. */
export function forgetSeat(game: GameState, seat: number): void {
  const { tokenUse, entropyAdded } = game.attendance;
  if (tokenUse) changeAttendance(game, { tokenUse: without(tokenUse, seat) });
  if (entropyAdded) changeAttendance(game, { entropyAdded: without(entropyAdded, seat) });
}

/** A mark from the lobby does not stand for the first move in play. */
export function forgetLobbyMarks(game: GameState): void {
  if (game.attendance.tokenUse && game.status === 'lobby') changeAttendance(game, { tokenUse: {} });
}

export const ATTENDANCE_FACTS: {
  [T in keyof AttendanceEventData]: (game: GameState, data: AttendanceEventData[T], actor: Actor) => void;
} = {
  'game-paused': (game, { left }, actor) => {
    changeAttendance(game, { paused: left });
    setClocks(game, { endsAt: null, deadline: null });
    countControl(game, actor);
  },
  'game-resumed': (game, clocks) => {
    changeAttendance(game, { paused: null });
    setClocks(game, clocks);
  },
  'time-given': setClocks,
  'stand-in-started': (game, { seat, bot }, actor) => {
    const { standIns, absences } = game.attendance;
    changeAttendance(game, { standIns: { ...standIns, [seatHolder(seat)]: bot }, absences: without(absences, seat) });
    countControl(game, actor);
  },
  'stand-in-ended': (game, { seat }) => changeAttendance(game, { standIns: without(game.attendance.standIns, seat) }),
  'answer-missed': (game, { seat }) => markAbsent(game, seat, 'missed'),
  'player-away': (game, { seat }) => markAbsent(game, seat, 'away'),
  'player-back': (game, { seat }) => changeAttendance(game, { absences: without(game.attendance.absences, seat) }),
  'token-replaced': (game, { seat }, actor) => {
    if (tokenUseOf(game, seat) !== 'reissued') countControl(game, actor);
  },
  'organisers-token-used': (game, { seat }) => setTokenUse(game, seat, 'marked', 1),
};
