import type { CommandRule, ControlScene } from '../model/command-rule.js';
import { tokenUseOf } from '../model/attendance.js';
import type { Play } from '../model/play.js';
import { playerAt } from '../model/seats.js';
import { seated } from './lobby.js';

/** Records that a club's organiser has given a member a new token. No option and no limit refuses it. */
export const reissueToken: CommandRule<'reissue-token', ControlScene> = {
  gate({ state: { ending, status }, actor }) {
    if (actor !== 'host') return { code: 'forbidden', needs: 'host' };
    return ending === null ? null : { code: 'game-over', status };
  },
  check: (scene, { seat }) => seated(scene, seat) ?? (playerAt(scene.state, seat).bot && { code: 'played-by-bot' }),
  apply: (play, { seat }) => play.emit('token-replaced', { seat }),
};

/** A seat is marked once in the lobby and once in play, and again after each token that the organiser gives it. */
export function noteOrganisersToken(play: Play, seat: number | null): void {
  if (seat === null || !play.given.organisersToken || tokenUseOf(play.state, seat) === 'marked') return;
  play.emit('organisers-token-used', { seat });
}
