// Has a built release play seeded games, and sends the same commands, times and draws to this build.
// Usage: npm run replay -- <built checkout of a release> [games]
import assert from 'node:assert/strict';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as bots from '../src/bots/index.js';
import { between, oneOf, type Random } from '../src/bots/policy.js';
import { anyOf } from '../src/bots/random.js';
import type * as standardEdition from '../src/domain/edition/standard/index.js';
import * as current from '../src/domain/index.js';
import type { Actor, Command, Edition, GameOptions, GameState, Outcome, Past } from '../src/domain/index.js';
import type * as editions from '../src/simulator/generate-edition.js';
import { seededChance, seededRandom } from '../src/simulator/seeded.js';
import type * as tables from '../src/simulator/tables.js';

type Engine = typeof current;

const [checkout, count = '2000'] = process.argv.slice(2);
if (!checkout || !/^[1-9]\d*$/.test(count)) {
  console.error('Usage: npm run replay -- <built checkout of a release> [games]');
  process.exit(2);
}
const load = <T>(path: string): Promise<T> =>
  import(pathToFileURL(join(resolve(checkout), 'dist', path)).href) as Promise<T>;
const released = await load<Engine>('domain/index.js');
const { standard } = await load<typeof standardEdition>('domain/edition/standard/index.js');
const { botCommand } = await load<typeof bots>('bots/index.js');
const { generateEdition } = await load<typeof editions>('simulator/generate-edition.js');
const { someRules } = await load<typeof tables>('simulator/tables.js');

const START = Date.parse('2030-01-01T12:00:00.000Z');
const ENDING_EARLY = ['resign', 'finish', 'undo'];
const RARE = ['propose-syndicate', 'join-syndicate', 'demand-sale', 'use-salary', 'take-note', 'redeem'];

const totals: Record<string, number> = {};
function tally(name: string, by = 1): void {
  totals[name] = (totals[name] ?? 0) + by;
}

/** As it would be stored, where an undefined field is no field. */
function asStored(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value));
}

function expectSame(now: unknown, then: unknown): void {
  if (JSON.stringify(now) !== JSON.stringify(then)) assert.deepEqual(asStored(now), asStored(then));
}

/** One engine's copy of a game. */
class Copy {
  readonly board: current.Board;
  state!: GameState;
  private readonly pasts = new Map<number, Past>();

  constructor(
    readonly engine: Engine,
    edition: Edition,
    private readonly seed: number,
  ) {
    this.board = new engine.Board(edition);
  }

  take({ state, events }: Outcome): Outcome['events'] {
    if (state.undoable?.first === events[0]?.version)
      this.pasts.set(this.state.version + 1, { before: this.state, events });
    this.state = state;
    return events;
  }

  send(actor: Actor, command: Command, at: string): Outcome['events'] | current.Refusal {
    const { state, board } = this;
    const chance = state.setup.chance === 'server' ? seededChance(this.seed) : null;
    const past = this.pasts.get(state.undoable?.first ?? 0);
    const decision = this.engine.decide(state, command, { board, actor, at, chance, past });
    return 'refusal' in decision ? decision.refusal : this.take(decision);
  }
}

function someOptions(random: Random, edition: Edition): GameOptions {
  const rules = someRules(random, edition);
  // Syndicates are where the versions differ most, and they need money.
  if (random() < 0.4) Object.assign(rules, { syndicates: 10, startingCash: Math.min(1e6, 30 * edition.startingCash) });
  return {
    chance: random() < 0.35 ? 'table' : 'server',
    end: { rounds: between(random, 5, edition === standard ? 80 : 30), minutes: oneOf(random, [null, 5, 60]) },
    turnSeconds: oneOf(random, [null, 5, 30]),
    rules: random() < 0.8 ? rules : {},
  };
}

/** What happens next, by the release's own lists and bots. */
function nextMove(game: Copy, random: Random, at: string, botSeats: Map<number, current.BotKind>): [Actor, Command] {
  const { state, board } = game;
  const { awaiting, setup } = state;
  const due = released.clockCommand(game, at);
  if (due) return ['clock', due];
  if (!awaiting || (state.undoable && random() < 0.05)) return ['host', { type: 'undo' }];
  const inDebt = awaiting.kind === 'raise-money';
  if (random() < (inDebt ? 0.03 : state.syndicate ? 0.004 : 0.0005)) {
    const finishes = setup.chance === 'table' && random() < 0.3;
    return finishes
      ? ['host', { type: 'finish' }]
      : [released.seatHolder(oneOf(random, released.inTurnFrom(state, 1))), { type: 'resign' }];
  }
  if (awaiting.kind === 'dice') {
    return ['host', { type: 'enter-dice', dice: Array.from({ length: awaiting.count }, () => between(random, 1, 6)) }];
  }
  const { seat } = awaiting;
  const who = awaiting.kind === 'card' || (setup.chance === 'table' && random() < 0.5) ? 'host' : seat;
  const actor = who === 'host' ? who : released.seatHolder(seat);
  const listed = released.actions(game, who).filter(({ command }) => !ENDING_EARLY.includes(command.type));
  const rare = listed.filter(
    ({ command }) =>
      RARE.includes(command.type) ||
      ('share' in command && command.type === 'buy-share' && command.share === board.edition.bigShare),
  );
  if (rare.length > 0 && random() < 0.4) return [actor, anyOf(rare, random)];
  const bot = botSeats.get(seat);
  if (bot && awaiting.kind !== 'card') return [`bot:${seat}`, botCommand(bot, state, board, seat, random)];
  return [actor, anyOf(listed, random)];
}

function playBoth(seed: number): void {
  const random = seededRandom(seed);
  const edition = random() < 0.5 ? generateEdition(random) : standard;
  const [then, now] = [new Copy(released, edition, seed), new Copy(current, edition, seed)];
  let time = START;
  const at = (): string => new Date(time).toISOString();

  function inBoth(act: (copy: Copy) => Outcome['events'] | current.Refusal): void {
    const expected = act(then);
    expectSame(act(now), expected);
    if (!Array.isArray(expected)) return tally('refusals');
    tally('commands');
    tally('events', expected.length);
    for (const { type, data } of expected)
      tally('cause' in data || 'standings' in data ? `${type}: ${'cause' in data ? data.cause : data.reason}` : type);
  }

  const versions = released.RULES_VERSIONS.filter((version) => version >= then.board.needs.rulesVersion);
  const options = { ...someOptions(random, edition), rulesVersion: oneOf(random, versions) };
  tally(`games: version ${options.rulesVersion}`);
  const seedCommitment = options.chance === 'server' ? 'commitment' : null;
  const game = {
    id: 'game',
    at: at(),
    edition,
    editionHash: 'hash',
    seedCommitment,
    options,
    eventLimit: random() < 0.05 ? 500 : undefined,
  };
  tally(`games: ${options.chance}, ${edition === standard ? 'standard' : 'generated'}`);
  inBoth((copy) => copy.take(copy.engine.createGame(game)));
  const botSeats = new Map<number, current.BotKind>();
  const players = between(random, 2, 6);
  for (let seat = 1; seat <= players; seat++) {
    const bot = random() < 0.6 ? oneOf(random, released.BOTS) : undefined;
    if (bot) botSeats.set(seat, bot);
    inBoth((copy) => copy.send('host', { type: 'join', name: `Player ${seat}`, bot }, at()));
  }
  const firstSeat = between(random, 1, players);
  inBoth((copy) => copy.send('host', { type: 'start', firstSeat }, at()));

  let previous: [Actor, Command] | undefined;
  while (then.state.awaiting || (then.state.undoable && random() < 0.3)) {
    if (random() < 0.001) {
      const sequel = { id: 'fork', at: at(), hash: 'hash', seedCommitment };
      inBoth((copy) => copy.take(copy.engine.continueGame(copy.state, sequel)));
    }
    time += random() < 0.03 ? 31_000 : between(random, 0, 1_000);
    // A command sent twice is usually out of place, which compares the refusals too.
    const move = previous && random() < 0.03 ? previous : nextMove(then, random, at(), botSeats);
    inBoth((copy) => copy.send(...move, at()));
    previous = move;
    const who = oneOf(random, ['host', then.state.awaiting?.seat ?? 1, between(random, 1, players)] as const);
    expectSame(current.actions(now, who), released.actions(then, who));
    expectSame(
      [current.standings(now), current.dueAt(now.state)],
      [released.standings(then), released.dueAt(then.state)],
    );
    // The release's state is what it would store as a snapshot.
    if (random() < 0.02) expectSame(now.state, current.upcastState(asStored(then.state) as current.StoredState));
  }
}

for (let seed = 1; seed <= Number(count); seed++) {
  try {
    playBoth(seed);
  } catch (cause) {
    throw new Error(`This build differs from the release in game ${seed}`, { cause });
  }
}
for (const name of Object.keys(totals).sort()) console.log(`${String(totals[name]).padStart(10)}  ${name}`);
console.log(`${count} games: this build gave the same events.`);
