import { botPlaying, isAway, standInFor } from '../model/attendance.js';
import type { CommandRule, ControlScene } from '../model/command-rule.js';
import { seatIn } from '../model/holders.js';
import type { Refusal } from '../model/refusals.js';
import { playerAt } from '../model/seats.js';
import { allowsAdvice, BOTS } from '../model/setup.js';
import { asControllingHost, inPlay, stillIn, withinControls } from './asking.js';
import { seated } from './lobby.js';

/** The strongest first, since people and programs take the first on offer. */
const STAND_INS = BOTS.toReversed();

interface AboutSeat {
  seat?: number;
}

function asPersonOrHost(scene: ControlScene): Refusal | null {
  if (scene.actor === 'host') return asControllingHost(scene) ?? inPlay(scene);
  return scene.actor.startsWith('seat:') ? inPlay(scene) : { code: 'forbidden', needs: 'seat' };
}

/** A player may name only their own seat, and the host must name one. */
function mayName(scene: ControlScene, { seat }: AboutSeat): Refusal | null {
  const own = seatIn(scene.actor);
  if (own !== null) return (seat ?? own) === own ? seated(scene, own) : { code: 'forbidden', needs: 'own-seat' };
  return seat === undefined ? { code: 'forbidden', needs: 'seat' } : seated(scene, seat);
}

function seatMeant({ actor }: ControlScene, { seat }: AboutSeat): number {
  const meant = seat ?? seatIn(actor);
  if (meant === null) throw new Error('The command names no seat');
  return meant;
}

function seatsToName({ state, actor }: ControlScene): AboutSeat[] {
  return actor === 'host' ? state.players.map(({ seat }) => ({ seat })) : [{}];
}

/** The seat's own moves are still taken meanwhile, so a player whose program knows no controls is not shut out. */
export const standIn: CommandRule<'stand-in', ControlScene> = {
  gate: (scene) => asPersonOrHost(scene) ?? withinControls(scene),
  check(scene, command) {
    const refusal = mayName(scene, command) ?? stillIn(scene, seatMeant(scene, command));
    if (refusal) return refusal;
    if (command.bot === 'expert' && !allowsAdvice(scene.state, scene.rated)) return { code: 'advice-off' };
    return botPlaying(scene.state, playerAt(scene.state, seatMeant(scene, command))) && { code: 'played-by-bot' };
  },
  candidates: (scene) =>
    seatsToName(scene).flatMap((about) => STAND_INS.map((bot) => ({ type: 'stand-in', bot, ...about }))),
  apply: (play, command, scene) => play.emit('stand-in-started', { seat: seatMeant(scene, command), bot: command.bot }),
};

/** The banker of a table game sends it for a player. Like any command of theirs, it ends their being away. */
export const takeOver: CommandRule<'take-over', ControlScene> = {
  gate: (scene) =>
    scene.actor === 'host' && scene.state.setup.chance !== 'table'
      ? { code: 'forbidden', needs: 'seat' }
      : asPersonOrHost(scene),
  check(scene, command) {
    const refusal = mayName(scene, command) ?? stillIn(scene, seatMeant(scene, command));
    if (refusal) return refusal;
    const seat = seatMeant(scene, command);
    return standInFor(scene.state, seat) || isAway(scene.state, seat) ? null : { code: 'nothing-to-take-over' };
  },
  candidates: (scene) => seatsToName(scene).map((about) => ({ type: 'take-over', ...about })),
  apply(play, command, scene) {
    const seat = seatMeant(scene, command);
    if (standInFor(play.state, seat)) play.emit('stand-in-ended', { seat });
  },
};

/** The tokens are the service's. This only puts on record that a seat got a new one, and from whom. */
export const replaceToken: CommandRule<'replace-token', ControlScene> = {
  gate: (scene) => asPersonOrHost(scene) ?? withinControls(scene),
  check: (scene, command) =>
    mayName(scene, command) ?? (playerAt(scene.state, command.seat).bot && { code: 'played-by-bot' }),
  apply: (play, { seat }) => play.emit('token-replaced', { seat }),
};
