import type { CommandRule, ControlScene } from '../model/command-rule.js';

/** After a restore, the old seed would throw the dice of the lost history again. */
export const replaceSeed: CommandRule<'replace-seed', ControlScene> = {
  gate({ state: { ending, setup }, actor }) {
    if (actor !== 'clock') return { code: 'forbidden', needs: 'clock' };
    return ending === null && setup.chance === 'server' ? null : { code: 'not-due' };
  },
  apply: (play, { seedCommitment }) => play.emit('seed-replaced', { seedCommitment }),
};
