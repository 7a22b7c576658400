import type { CommandRule } from '../model/command-rule.js';
import { isIn, playerAt, purseOf } from '../model/seats.js';
import { stillIn } from './asking.js';
import { goBankrupt } from './bankruptcy.js';
import { openDebt } from './claims.js';
import { windUp } from './winding-up.js';

/** R14: resigning is a bankruptcy. S8: a member's resignation first winds the syndicate up. */
export const resign: CommandRule<'resign'> = {
  gate: stillIn,
  apply(play, _command, { seat, purse }) {
    const open = openDebt(play.steps);
    const debt = open && purseOf(play.state, open.seat) === purse ? open : null;
    if (purse !== 'syndicate') return goBankrupt(play, seat, debt, 'resigned');
    windUp(play, 'resignation', debt);
    if (isIn(playerAt(play.state, seat))) goBankrupt(play, seat, null, 'resigned');
  },
};
