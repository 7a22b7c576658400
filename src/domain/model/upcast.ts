// What an older event or snapshot lacks gets its default here, on reading, and nowhere else.
import type { ChanceSource, LaterOptions, Setup, StoredSetup } from './setup.js';
import type { Attendance, GameState } from './state.js';

export const FULL_ATTENDANCE: Attendance = { paused: null, standIns: {}, absences: {}, controlsUsed: {} };

function defaultsFor(chance: ChanceSource): LaterOptions {
  return { hostControls: chance === 'table', autoEndTurn: false };
}

/** Those that a log must name. A game that uses none opens with the very event that release 0.1.0 wrote. */
export function differingOptions(chance: ChanceSource, chosen: Partial<LaterOptions>): Partial<LaterOptions> {
  const defaults = Object.entries(defaultsFor(chance)) as [keyof LaterOptions, boolean][];
  const differing = defaults.filter(([name, usual]) => (chosen[name] ?? usual) !== usual);
  return Object.fromEntries(differing.map(([name]) => [name, chosen[name]]));
}

export function upcastSetup(setup: StoredSetup): Setup {
  return { ...defaultsFor(setup.chance), ...setup };
}

export type StoredState = Omit<GameState, 'setup' | 'attendance'> & { setup: StoredSetup; attendance?: Attendance };

export function upcastState(state: StoredState): GameState {
  return { ...state, setup: upcastSetup(state.setup), attendance: state.attendance ?? FULL_ATTENDANCE };
}
