import { isPaused, timeLeft } from '../model/attendance.js';
import type { CommandRule, ControlScene } from '../model/command-rule.js';
import type { CommandOf } from '../model/commands.js';
import type { GameState } from '../model/state.js';
import { later } from '../model/time.js';
import { asControllingHost, inPlay, unpaused, withinControls } from './asking.js';

export const pause: CommandRule<'pause', ControlScene> = {
  gate: (scene) => asControllingHost(scene) ?? inPlay(scene) ?? unpaused(scene) ?? withinControls(scene),
  apply: (play) => play.emit('game-paused', { left: timeLeft(play.state, play.given.at) }),
};

export const resume: CommandRule<'resume', ControlScene> = {
  gate: (scene) => asControllingHost(scene) ?? inPlay(scene) ?? (isPaused(scene.state) ? null : { code: 'not-paused' }),
  apply(play) {
    const { paused } = play.state.attendance;
    const after = (left: number | null = null): string | null => (left === null ? null : later(play.given.at, left));
    play.emit('game-resumed', { endsAt: after(paused?.game), deadline: after(paused?.question) });
  },
};

/** The part of an outage that lies after the latest event. The command becomes that event, so none is given twice. */
function timeLost({ at: latest }: GameState, { from, to }: CommandOf<'give-time'>, now: string): number {
  return Math.min(Date.parse(to), Date.parse(now)) - Math.max(Date.parse(from), Date.parse(latest));
}

export const giveTime: CommandRule<'give-time', ControlScene & { readonly at: string }> = {
  gate({ state: { ending, endsAt, awaiting }, actor }) {
    if (actor !== 'clock') return { code: 'forbidden', needs: 'clock' };
    return ending === null && (endsAt ?? awaiting?.deadline) ? null : { code: 'not-due' };
  },
  check: ({ state, at }, command) => (timeLost(state, command, at) > 0 ? null : { code: 'not-due' }),
  apply(play, command, { state, at }) {
    const milliseconds = timeLost(state, command, at);
    const putOff = (time: string | null = null): string | null => time && later(time, milliseconds);
    play.emit('time-given', { milliseconds, endsAt: putOff(state.endsAt), deadline: putOff(state.awaiting?.deadline) });
  },
};
