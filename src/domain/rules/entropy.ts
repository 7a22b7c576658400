import type { CommandRule, ControlScene } from '../model/command-rule.js';
import { seatHolder, seatIn } from '../model/holders.js';
import { MAX_ENTROPY_ADDITIONS } from '../model/limits.js';
import { inLobby } from './asking.js';
import { seated } from './lobby.js';

/** Only in the lobby, so nobody can add entropy after a draw. */
export const addEntropy: CommandRule<'add-entropy', ControlScene> = {
  gate: (scene) => (scene.actor.startsWith('seat:') ? inLobby(scene) : { code: 'forbidden', needs: 'seat' }),
  check(scene, { seat, entropy }) {
    if (seat !== seatIn(scene.actor)) return { code: 'forbidden', needs: 'own-seat' };
    if (entropy === '') return seated(scene, seat) ?? { code: 'already-seated', seat };
    const added = scene.state.attendance.entropyAdded?.[seatHolder(seat)] ?? 0;
    const hasRoom = added < MAX_ENTROPY_ADDITIONS;
    return seated(scene, seat) ?? (hasRoom ? null : { code: 'too-much-entropy', max: MAX_ENTROPY_ADDITIONS });
  },
  apply: (play, { seat, entropy }) => play.emit('entropy-added', { seat, entropy }),
};
