import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { winInterval } from '../../../src/simulator/win-rate.js';
import { committedContract } from '../../support/contract.js';
import { runFinans } from '../../support/processes.js';

const folder = mkdtempSync(join(tmpdir(), 'finans-test-'));
afterAll(() => rmSync(folder, { recursive: true }));

function aBot(name: string, source: string) {
  writeFileSync(join(folder, name), source);
  return join(folder, name);
}

const simulate = (bots: string[], flags: string) =>
  runFinans(['simulate', '--json', '--bots', bots.join(), ...flags.split(' ')]);

it('gives the same report on any number of threads, also for a bot that is async and picks at random', async () => {
  const bot = aBot(
    'Åses bot #1.mjs',
    `export default async ({ actions }) => actions[Math.floor(Math.random() ** 3 * (actions.length - 1))].command`,
  );
  const bots = [bot, 'docs/examples/bot.mjs', 'investor'];
  const one = await simulate(bots, '--games 7 --rounds 20 --rotate');
  expect(one.status).toBe(0);
  expect(JSON.parse(one.stdout).bots[bot]).toMatchObject({
    played: 7,
    interval: [expect.any(Number), expect.any(Number)],
  });
  expect((await simulate(bots, '--games 7 --rounds 20 --rotate --threads 3')).stdout).toBe(one.stdout);
});

it('shows a bot what the contract promises, and two versions of it the same dice', async () => {
  const shown = (name: string) =>
    readFileSync(join(folder, `${name}.log`), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  const aVersion = (name: string, wanted: string) =>
    aBot(
      `${name}.cjs`,
      `module.exports = ({ game, actions, you }) => {
        require('fs').appendFileSync(${JSON.stringify(join(folder, `${name}.log`))}, JSON.stringify({ game, actions, you }) + '\\n');
        console.log('thinking');
        game.players.length = 0;
        return (actions.find(({ command }) => command.type === '${wanted}') ?? actions[0]).command;
      }`,
    );
  const diceOf = (name: string) =>
    shown(name).flatMap(({ game }) => (game.awaiting.kind === 'end-turn' ? game.lastDice.dice : []));
  for (const bot of [aVersion('walker', 'roll'), aVersion('driver', 'buy-car')]) {
    const { stdout, stderr } = await simulate([bot, bot], '--games 1 --rounds 1 --seed 3');
    expect([JSON.parse(stdout).games, stderr]).toEqual([1, expect.stringContaining('thinking')]);
  }
  // The two walkers throw a die each, and the first driver throws both.
  expect([diceOf('walker').length, diceOf('driver').length]).toEqual([2, 4]);
  expect(diceOf('driver').slice(0, 2)).toEqual(diceOf('walker'));

  const [{ game, actions, you }] = shown('driver');
  const mismatch = (name: string, value: object) =>
    committedContract().mismatch({ $ref: `#/components/schemas/${name}` }, value);
  expect(mismatch('Game', game) || mismatch('ActionsAnswer', { version: 1, you, actions, controls: [] })).toBeFalsy();
});

it('plays the guide’s bot that looks ahead', async () => {
  const [, source] = /ahead\.mjs <<'END'\n(.*?)END/s.exec(readFileSync('docs/guides/write-a-bot.md', 'utf8'))!;
  const { status, stdout } = await simulate([aBot('ahead.mjs', source), 'investor'], '--games 1 --rounds 15');
  expect([status, JSON.parse(stdout).games]).toEqual([0, 1]);
});

it('gives a bot an engine that tells no seed and cannot change the game', async () => {
  const plain = aBot('plain.mjs', 'export default ({ actions }) => actions[0].command');
  const meddler = aBot(
    'meddler.mjs',
    `export default (situation) => {
      const { engine, actions } = situation;
      if (engine.version === actions[0].command.expectedVersion && engine.state.draws === 0) {
        console.log(JSON.stringify([Object.keys(situation), Reflect.ownKeys(engine), engine]));
      }
      engine.apply({ type: 'resign' });
      engine.apply(actions[0].command).state.players.pop();
      engine.state.balances.bank = 0;
      engine.toJSON().edition.squares.pop();
      return actions[0].command;
    }`,
  );
  const run = (bot: string, seed: number) => simulate([bot, bot], `--games 1 --rounds 5 --seed ${seed}`);
  const [first, second] = [await run(meddler, 1), await run(meddler, 2)];
  expect(first.stdout.replaceAll('meddler', 'plain')).toBe((await run(plain, 1)).stdout);
  expect(first.stderr).toMatch(/^\[\["game","actions","you","edition"\],\[\],\{"format":1/);
  expect(second.stderr).toBe(first.stderr);
});

it('reports each way of failing with its seed, and plays the other games', async () => {
  const bot = aBot(
    'faulty.mjs',
    `const faults = [
      () => { throw new RangeError('No idea'); },
      () => ({ type: 'buy-plot', square: 2 }),
      ([action]) => action,
      () => undefined,
      () => ({ type: 'roll', expectedVersion: 1 }),
    ];
    export default ({ actions }) => (faults.shift() ?? (() => actions[0].command))(actions);`,
  );
  const { status, stdout, stderr } = await simulate([bot, 'cautious'], '--games 6 --rounds 1 --seed 11');
  expect([status, JSON.parse(stdout).games]).toEqual([1, 1]);
  expect(stderr.split('\n').slice(0, 5)).toEqual(
    [
      /^seed 11 failed: .*faulty.mjs in seat 1, .* threw RangeError: No idea, at .*faulty.mjs:2:/,
      /^seed 12 failed: refused with not-in-bank, after {"type":"buy-plot","square":2} from seat:1/,
      /^seed 13 failed: .* returned {"command":.* which is no command/,
      /^seed 14 failed: .* returned null, which is no command/,
      /^seed 15 failed: .* stale-version/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

it('names what keeps a module from being a bot', async () => {
  const { status, stderr } = await simulate(
    [aBot('named.mjs', 'export const decide = () => {};'), 'random'],
    '--threads',
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining('must have a function as its default export')]);
});

it('gives Wilson’s interval', () => {
  const interval = (wins: number, played: number) =>
    winInterval({ wins, played, wealth: 0 }).map((bound) => bound.toFixed(4));
  // With no win the upper bound is z² / (n + z²), and with half of them the reach is z / 2 / √(n + z²).
  expect(interval(0, 10)).toEqual(['0.0000', '0.2775']);
  expect(interval(50, 100)).toEqual(['0.4038', '0.5962']);
});
