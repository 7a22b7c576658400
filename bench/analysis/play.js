// Quick games in memory, with no invariants checked.
import { product } from '../harness/product.js';

export const domain = await product('domain/index');
export const { POLICIES } = await product('simulator/policies');
export const { seededRandom } = await product('simulator/seeded');
const { standard } = await product('domain/edition/standard/index');
const { generateEdition } = await product('simulator/generate-edition');

export const STANDARD = new domain.Board(standard);
export const ROUNDS = 120;
const AT = '2000-01-01T00:00:00.000Z';
const DRAWS_IN_A_TURN = 64;

export const generatedBoard = (seed) => new domain.Board(generateEdition(seededRandom(seed, 1)));

/** A draw goes by its round and seat, and not by its number. So two games that differ by a decision still share their dice. */
function chanceOf(seed) {
  let [turn, first] = [-1, 0];
  const next = (draw, { round, turnSeat }) => {
    const now = round * (domain.MAX_PLAYERS + 1) + turnSeat;
    if (now !== turn) [turn, first] = [now, draw];
    return seededRandom(seed, ~(now * DRAWS_IN_A_TURN + draw - first))();
  };
  return {
    seed: String(seed),
    die: (draw, state) => 1 + Math.floor(next(draw, state) * domain.DIE_FACES),
    card: (draw, state, unseen) => unseen[Math.floor(next(draw, state) * unseen.length)],
  };
}

export class QuickGame {
  events = [];

  constructor(board, state, seed) {
    Object.assign(this, { board, state, chance: chanceOf(seed), random: seededRandom(seed) });
  }

  static started(board, players, seed) {
    const options = { end: { rounds: ROUNDS }, turnSeconds: null };
    const setting = { id: 'game', at: AT, edition: board.edition, editionHash: '', seedCommitment: '' };
    const { state, events } = domain.createGame({ ...setting, options });
    const game = Object.assign(new QuickGame(board, state, seed), { events });
    for (let seat = 1; seat <= players; seat++) game.send({ type: 'join', name: `Player ${seat}` }, 'host');
    return game.send({ type: 'start' }, 'host');
  }

  send(command, actor = domain.seatHolder(this.state.awaiting.seat)) {
    const { board, chance } = this;
    const decision = domain.decide(this.state, command, { board, actor, at: AT, chance });
    if (decision.refusal) throw new Error(`${JSON.stringify(command)} got ${decision.refusal.code}`);
    this.state = decision.state;
    this.events.push(...decision.events);
    return this;
  }

  /** Plays to the end, with a policy for each seat. `look` sees the game at the start of each round. */
  playOut(policies, look) {
    for (let round = 0; this.state.awaiting;) {
      const game = { state: this.state, board: this.board };
      const { awaiting } = game.state;
      if (game.state.round > round) look?.(game, game.state.round);
      round = game.state.round;
      this.send(policies[awaiting.seat - 1](game, awaiting, this.random));
    }
    return this;
  }

  /** Each seat's share of the win. */
  get result() {
    const firsts = this.state.ending.standings.map(({ rank }) => Number(rank === 1));
    return firsts.map((first) => first / firsts.reduce((a, b) => a + b));
  }
}

export const all = (policy, players = 4) => Array(players).fill(policy);
export const seeds = (first, count) => Array.from({ length: count }, (_, index) => first + index);
