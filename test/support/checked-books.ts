import assert from 'node:assert/strict';
import { sum } from '../../src/domain/edition/sums.js';
import * as domain from '../../src/domain/index.js';
import { Bookkeeper } from '../../src/statement/bookkeeper.js';
import type { Statement } from '../../src/statement/statement.js';

const linesOf = ({ lines }: Statement, ...causes: string[]) =>
  sum(lines, ({ cause, amount }) => (causes.includes(cause) ? amount : 0));

function checkSums(statement: Statement, { wealth }: domain.Standing) {
  const { lines, plots, shares, rivals } = statement;
  const gainOn = (things: { gain: number }[]) => sum(things, ({ gain }) => gain);
  assert.deepEqual([statement.wealth, sum(lines, ({ amount }) => amount)], [wealth, wealth], 'The lines');
  assert.equal(gainOn(plots), linesOf(statement, 'rent-received', 'plots', 'forced-sales', 'mortgages'), 'The plots');
  assert.equal(gainOn(shares), linesOf(statement, 'dividends-received', 'shares'), 'The shares');
  assert.ok([...plots, ...shares].every(({ cost, earned, raised }) => Math.min(cost, earned, raised) >= 0));
  assert.ok(sum(rivals, ({ received }) => received) >= linesOf(statement, 'rent-received'), 'The rivals');
}

/** With no syndicate, all is the player's own: a gain is money plus what is still held, and both sides tell the same. */
function checkOwn({ seat, plots, shares, rivals }: Statement, standing: domain.Standing, all: Statement[], game) {
  const stillHeld = (things) => sum<any>(things, ({ gain, earned, raised, cost }) => gain - earned - raised + cost);
  const loans = sum(domain.plotsOf(game.state, domain.seatHolder(seat)), ({ mortgage }) => mortgage?.loan ?? 0);
  assert.equal(stillHeld(plots), standing.plots + standing.buildings - loans, 'The plots that are held');
  assert.equal(stillHeld(shares), standing.shares, 'The shares that are held');
  for (const { rival, paid } of rivals) {
    const other = all.find((statement) => statement.seat === domain.seatIn(rival))!;
    assert.equal(other.rivals.find((entry) => entry.rival === domain.seatHolder(seat))!.received, paid);
  }
}

/** Follows a game, and checks its statements after each command. */
export class CheckedBooks {
  private readonly bookkeeper: Bookkeeper;
  private readonly byVersion = new Map<number, Statement[]>();
  private version = 0;

  constructor(board: domain.Board) {
    this.bookkeeper = new Bookkeeper(board);
  }

  follow(game: domain.Game, log: domain.GameEvent[]) {
    const events = log.slice(this.version);
    for (const event of events) this.bookkeeper.take(event);
    this.version = log.length;
    const all = this.bookkeeper.statements('en');
    domain.standings(game).forEach((standing, place) => {
      checkSums(all[place], standing);
      if (game.state.syndicatesFormed === 0) checkOwn(all[place], standing, all, game);
    });
    if (game.state.setup.chance === 'table') this.byVersion.set(this.version, all);
    const undone = events.find((event) => event.type === 'command-undone');
    if (undone) assert.deepEqual(all, this.byVersion.get(undone.data.first - 1));
  }
}
