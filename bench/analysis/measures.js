// Each measure gives lines to print. None of their seeds played a part in fitting or tuning.
import { product } from '../harness/product.js';
import { mean, points, reachOf, withInterval } from './figures.js';
import { all, domain, generatedBoard, POLICIES, QuickGame, seeds, STANDARD } from './play.js';

const { adviceFor, chancesIn, findingsIn, findingsOf, Reviewer } = await product('analysis/index');
const { onTrial, after } = await product('analysis/lookahead');
const { plansFor } = await product('analysis/plans');

const { expert, investor, cautious } = POLICIES;
const FIRST_SEED = 9_000_000;
const ROLLOUT_SEED = 20_000_000;

const played = (seed, policies, look) => QuickGame.started(STANDARD, policies.length, seed).playOut(policies, look);

function reviewed({ board, events }, only) {
  const reviewer = new Reviewer(board, only);
  for (const event of events) reviewer.take(event);
  return reviewer;
}

/** The expert takes each seat in turn. */
function match(what, players, boardOf) {
  return ({ games = 2000 }) => {
    const wins = seeds(FIRST_SEED, games).map((seed) => {
      const policies = all(investor, players).with(seed % players, expert);
      return QuickGame.started(boardOf(seed), players, seed).playOut(policies).result[seed % players];
    });
    return [`The expert wins ${withInterval(wins)}% of ${games} games ${what}.`];
  };
}

/** What investors make of a position, after these commands. */
function rollout({ state, board }, seed, commands = []) {
  const game = new QuickGame(board, state, ROLLOUT_SEED + seed);
  for (const command of commands) game.send(command);
  return game.playOut(all(investor, state.players.length)).result;
}

/** The rollouts' own noise is known. It is scaled to that of 1,000, so fewer rollouts give the same error on average. */
function error({ games = 60, rollouts = 1000 }) {
  const squares = new Map([30, 60, 90].map((round) => [round, []]));
  for (const seed of seeds(FIRST_SEED, games)) {
    played(seed, all(investor), (game, round) => {
      if (!squares.has(round)) return;
      const results = seeds((seed - FIRST_SEED) * rollouts, rollouts).map((one) => rollout(game, one));
      const ofSeats = chancesIn(game).map((win, place) => {
        const won = mean(results.map((result) => result[place]));
        const variance = (won * (1 - won) * rollouts) / (rollouts - 1);
        return (win - won) ** 2 - variance / rollouts + variance / 1000;
      });
      squares.get(round).push(mean(ofSeats));
    });
  }
  const root = (square) => points(Math.sqrt(Math.max(0, square)));
  return [...squares].map(([round, found]) => {
    const [centre, reach] = [mean(found), reachOf(found)];
    const interval = `${root(centre - reach)} to ${root(centre + reach)}`;
    return `Round ${round}: ${root(centre)} points (${interval}), over ${found.length} positions of ${rollouts} rollouts.`;
  });
}

/** A game's positions share its result, so the interval goes by games. */
function calibration({ games = 2000, bots = 'investor' }) {
  const tenths = seeds(1, 9).map(() => []);
  for (const seed of seeds(FIRST_SEED, games)) {
    const given = [];
    const { result } = played(
      seed,
      all(POLICIES[bots]),
      (game, round) => round % 5 === 0 && given.push(chancesIn(game)),
    );
    const seats = given.flatMap((chances) => chances.map((win, place) => ({ win, won: result[place] })));
    tenths.forEach((ofGames, index) => ofGames.push(seats.filter(({ win }) => Math.round(10 * win) === index + 1)));
  }
  return tenths.map((ofGames) => {
    const seats = ofGames.flat();
    const [given, won] = [mean(seats.map(({ win }) => win)), mean(seats.map((seat) => seat.won))];
    const errors = ofGames.map((some) => some.reduce((sum, seat) => sum + seat.won - won, 0));
    return `Given ${points(given)}%: won ${points(won)} ± ${points((reachOf(errors) * games) / seats.length)}%.`;
  });
}

function luck({ games = 2000 }) {
  const found = seeds(FIRST_SEED, games).map((seed) => findingsOf(reviewed(played(seed, all(investor)), 'luck')).items);
  return seeds(0, 4).map(
    (place) => `Seat ${place + 1}: ${withInterval(found.map((items) => items[place].luck))} points.`,
  );
}

/** One mistake from each game that has any. The two rollouts of a pair have the same dice. */
function mistakes({ games = 40, rollouts = 500 }) {
  const gains = [];
  for (let seed = FIRST_SEED; gains.length < games; seed++) {
    const { judgements } = reviewed(played(seed, [investor, investor, investor, cautious]), 'mistakes');
    const large = judgements.flatMap(({ swings }) => swings).filter(({ change }) => change <= -0.02);
    if (large.length === 0) continue;
    const { position: state, seat, chosen, better, change } = large[seed % large.length];
    const win = (one, commands) => rollout({ state, board: STANDARD }, one, commands)[seat - 1];
    // An investor would only go on to deal as it likes, so each line is played on to its end of the dealings.
    const lines = [better, [chosen]].map((commands) => untilThrown({ state, board: STANDARD }, commands));
    gains.push({
      said: -change,
      found: mean(seeds(0, rollouts).map((one) => win(one, lines[0]) - win(one, lines[1]))),
    });
  }
  const confirmed = gains.filter(({ found }) => found > 0).length;
  return [
    `${confirmed} of ${games} mistakes are confirmed, by ${rollouts} pairs of rollouts each.`,
    `The review said ${points(mean(gains.map(({ said }) => said)))} points, and they found ${withInterval(gains.map(({ found }) => found))}.`,
  ];
}

/** The commands, and then the expert's, until the question that is open has its answer. */
function untilThrown(start, commands) {
  const [asked] = start.state.steps;
  const line = [...commands];
  let game = line.reduce((now, command) => after(now, command), onTrial(start));
  while (game.state.steps[0]?.type === asked.type && game.state.awaiting?.seat === start.state.awaiting.seat) {
    line.push(expert(game, game.state.awaiting, domain.actions(game, game.state.awaiting.seat)));
    game = after(game, line.at(-1));
  }
  return line;
}

/** An investor, but for the moves that give the friend more than they give any other rival. It never resigns. */
function helping(friend) {
  return (game, question, random) => {
    const usual = investor(game, question, random);
    const plans = plansFor(game, domain.actions(game, question.seat));
    if (plans.length < 2) return usual;
    const favour = ({ chances }) => {
      const gains = chances.map((win, place) => win - plans[0].chances[place]);
      return gains[friend - 1] - Math.max(...gains.filter((_, place) => ![friend, question.seat].includes(place + 1)));
    };
    const best = plans.reduce((one, other) => (favour(other) > favour(one) ? other : one));
    return favour(best) > 0.002 ? best.commands[0] : usual;
  };
}

/** Four investors change seats from game to game. The first helps the second. */
function gifts({ games = 30, seasons = 10 }) {
  const tops = seeds(0, seasons).map((season) => {
    const sums = new Map();
    for (const seed of seeds(FIRST_SEED + season * games, games)) {
      const playerIn = (seat) => (seat - 1 + seed) % 4;
      const seatOf = (player) => 1 + ((player + 4 - (seed % 4)) % 4);
      const game = played(seed, all(investor).with(seatOf(0) - 1, helping(seatOf(1))));
      for (const { from, to, change } of findingsOf(reviewed(game, 'mistakes')).gifts) {
        const pair = `${playerIn(from)} ${playerIn(to)}`;
        sums.set(pair, (sums.get(pair) ?? 0) + change);
      }
    }
    return [...sums].sort((a, b) => b[1] - a[1])[0][0];
  });
  return [
    `The helper and the friend are the top pair in ${tops.filter((pair) => pair === '0 1').length} of ${seasons} seasons.`,
  ];
}

function cpuMs(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** CPU time once the code is warm. The first game only warms it. */
function times({ games = 6 }) {
  const found = { chances: [], advice: [], review: [] };
  for (const seed of seeds(FIRST_SEED, games + 1)) {
    if (seed === FIRST_SEED + 1) for (const spent of Object.values(found)) spent.length = 0;
    const timed = (game, question, random) => {
      found.chances.push(cpuMs(() => chancesIn(game)));
      found.advice.push(cpuMs(() => adviceFor(game, question.seat, 'en')));
      return investor(game, question, random);
    };
    const { board, events } = played(seed, all(timed));
    found.review.push(cpuMs(() => findingsIn(board, events)));
  }
  return Object.entries(found).map(([name, spent]) => {
    const high = spent.toSorted((a, b) => a - b)[Math.floor(0.99 * spent.length)];
    return `${name}: a mean of ${mean(spent).toFixed(2)} ms, and 99% within ${high.toFixed(2)} ms.`;
  });
}

export const MEASURES = {
  four: match('against three investors', 4, () => STANDARD),
  generated: match('against three investors, on generated editions', 4, generatedBoard),
  two: match('against one investor', 2, () => STANDARD),
  error,
  calibration,
  luck,
  mistakes,
  gifts,
  times,
};
