// Fits the evaluator's numbers to seeded games, and writes them to src/analysis/fitted.ts.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { product } from '../harness/product.js';
import { mean } from './figures.js';
import { all, domain, generatedBoard, POLICIES, QuickGame, seeds, STANDARD } from './play.js';

const { chancesIn } = await product('analysis/chances');
const { estatesIn } = await product('analysis/estates');
const { MODEL } = await product('analysis/model');
const { project } = await product('analysis/projection');

/** No measure uses these seeds. */
const FIRST_SEED = 5_000_000;
const FILE = new URL('../../src/analysis/fitted.ts', import.meta.url).pathname;
const PLAYERS = [4, 4, 2, 4, 3, 4, 6, 4];
const EVERY_ROUNDS = 12;
const SWEEPS = 6;

/** Where the search starts, so that the result does not depend on an earlier fit. */
const OF_WEALTH = { saving: 1, wait: 1, buildingWait: 3, reinvested: 0.75, rentCollected: 0.9 };
const OF_CHANCES = { spread: 1, drift: 0.01, power: 0.6 };
const OF_WILDNESS = { upset: 0.5, ruin: 1 };
const START = { ...OF_WEALTH, ...OF_CHANCES, ...OF_WILDNESS };

/** An investor who now and then buys something else, so that the games show what each thing is worth. */
function exploring(game, question, random) {
  const command = POLICIES.investor(game, question, random);
  if (!/^buy-(plot|share|car)$/.test(command.type) || random() >= 0.25) return command;
  const others = domain
    .actions(game, question.seat)
    .filter((action) => /^(buy-plot|buy-share|roll|pass)$/.test(action.command.type));
  return others[Math.floor(random() * others.length)].command;
}

/** One game in five is on a generated edition. */
function positionsOf(seed) {
  const board = seed % 5 === 0 ? generatedBoard(seed) : STANDARD;
  const players = PLAYERS[seed % PLAYERS.length];
  const games = [];
  const played = QuickGame.started(board, players, seed).playOut(all(exploring, players), (game, round) => {
    if (round % EVERY_ROUNDS === seed % EVERY_ROUNDS) games.push(game);
  });
  const { ending } = played.state;
  return games.map((game) => ({ game, result: played.result, ending }));
}

/** The error in each final wealth, against the rounds that were left. */
function wealthError(model, { game, ending }) {
  const estates = estatesIn(game, model);
  const { wealth } = project(game.state, estates, model);
  const finals = estates.players.map(({ seat }) => ending.standings[seat - 1].wealth);
  const scale = Math.max(1, estates.rounds) / ending.standings.length ** 2;
  return mean(finals.map((final, place) => (final - Math.max(0, wealth[place])) ** 2)) / scale;
}

function logLoss(model, { game, result }) {
  return -chancesIn(game, model).reduce((loss, win, place) => loss + result[place] * Math.log(win + 1e-4), 0);
}

/** A search along one number at a time, in steps that grow while they help. */
function fitted(start, names, positions, errorOf) {
  const error = (model) => mean(positions.map((position) => errorOf(model, position)));
  const steps = Object.fromEntries(names.map((name) => [name, 0.3]));
  let [best, least] = [start, error(start)];
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const name of names) {
      const helps = (step) => {
        const model = { ...best, [name]: Number((best[name] * Math.exp(step)).toPrecision(3)) };
        const found = error(model);
        if (!(found < least)) return false;
        [best, least] = [model, found];
        return true;
      };
      steps[name] *= helps(steps[name]) ? 1.2 : helps(-steps[name]) ? -1.2 : 0.5;
    }
  }
  return best;
}

export async function fit({ games = 1400 }) {
  const positions = seeds(FIRST_SEED, games).flatMap(positionsOf);
  const [usual, wild] = [true, false].map((is) => positions.filter(({ game }) => (game.board === STANDARD) === is));
  // A game that ended early has no final wealth to project.
  const whole = usual.filter(({ ending }) => ending.reason === 'rounds');
  const ofWealth = fitted({ ...MODEL, ...START }, Object.keys(OF_WEALTH), whole, wealthError);
  const ofWildness = fitted(ofWealth, Object.keys(OF_WILDNESS), wild, logLoss);
  const model = fitted(ofWildness, Object.keys(OF_CHANCES), usual, logLoss);
  const numbers = Object.fromEntries(Object.keys(START).map((name) => [name, model[name]]));
  const source = `// Written by \`npm run analysis -- fit\`.\nexport const FITTED = ${JSON.stringify(numbers, null, 2)};`;
  writeFileSync(FILE, await format(source, { ...(await resolveConfig(FILE)), filepath: FILE }));
  return [`Fitted to ${positions.length} positions of ${games} games: ${JSON.stringify(numbers)}`];
}
