import assert from 'node:assert/strict';
import { botCommand } from '../../../src/bots/index.js';
import { between, oneOf, type Random } from '../../../src/bots/policy.js';
import { anyOf } from '../../../src/bots/random.js';
import { standard } from '../../../src/domain/edition/standard/index.js';
import * as domain from '../../../src/domain/index.js';
import type { Action, ChanceSource, Edition, GameState, PostedCommand } from '../../../src/domain/index.js';
import { unfairness } from '../../../src/simulator/fairness.js';
import { generateEdition } from '../../../src/simulator/generate-edition.js';
import { brokenInvariant } from '../../../src/simulator/invariants.js';
import { seededChance, seededRandom } from '../../../src/simulator/seeded.js';
import { incidentOf } from '../../../src/simulator/simulate.js';
import { someRules } from '../../../src/simulator/tables.js';
import { CheckedBooks } from '../../support/checked-books.js';

const AT = '2030-01-01T12:00:00.000Z';
const UNLISTED_TRIES = 12;
const ENDING_EARLY = ['resign', 'finish', 'cancel', 'leave', 'remove-player', 'undo'];
const RARE = ['propose-syndicate', 'join-syndicate', 'demand-sale', 'use-salary'];

type Who = 'host' | number;
type Sender = Who | 'clock';

/** Every well-formed command that names something in the box, or something just outside it. By type. */
function everyCommand({ squares, shares, bonds, groups, news, tips }: Edition): PostedCommand[][] {
  const upTo = (count: number) => Array.from({ length: count + 1 }, (_, index) => index + 1);
  const ids = (things: { id: string }[]) => [...things.map(({ id }) => id), 'no-such-thing'];
  const each = (types: string, field?: string, values: unknown[] = [0]) =>
    types
      .split(' ')
      .map((type) => values.map((value) => ({ type, ...(field && { [field]: value }) }) as PostedCommand));
  return [
    ...each('start cancel finish undo leave resign roll end-turn pass'),
    ...each('buy-car sell-car take-note join-syndicate use-salary'),
    ...each('pause resume take-over'),
    ...each('stand-in', 'bot', [...domain.BOTS]),
    ...each('start', 'firstSeat', upTo(6)),
    ...each('start', 'byDice', [true]),
    ...each('remove-player', 'seat', upTo(6)),
    ...each('buy-plot sell-plot build mortgage redeem', 'square', upTo(squares.length)),
    ...each('buy-share sell-share', 'share', ids(shares)),
    ...each('buy-bond', 'number', upTo(bonds.count)),
    ...each('deposit withdraw', 'amount', [1, 999, 20_000, 5_000_000]),
    ...each('demand-sale', 'group', ids(groups)),
    ...each('propose-syndicate', 'election', ['vote', 'lot']),
    ...each('vote', 'candidate', upTo(6)),
    ...each('choose', 'option', [...ids(shares), ...upTo(12).map(String)]),
    ...each('enter-dice', 'dice', [[3], [6, 6], [7], [0, 1], [1, 2, 3]]),
    ...each('play-card', 'card', ids(tips)),
    ...each('enter-card', 'card', ids([...news, ...tips])),
  ];
}

function someAdjustment(random: Random, { state, board }: domain.Game): PostedCommand {
  const party = () => (random() < 0.3 ? undefined : between(random, 1, state.players.length));
  const [thing, square] = [oneOf(random, domain.THING_TYPES), between(random, 1, board.edition.squares.length)];
  return JSON.parse(
    JSON.stringify(
      oneOf<PostedCommand>(random, [
        {
          type: 'adjust-money',
          from: party(),
          to: party(),
          amount: between(random, 1, board.edition.startingCash + 1),
        },
        { type: 'adjust-piece', seat: party() ?? 1, square, land: random() < 0.5 },
        { type: 'adjust-holding', thing, id: thing === 'share' ? 'share-1' : String(square), to: party() },
      ]),
    ),
  );
}

function covers({ command: listed, range }: Action, command: any): boolean {
  if (listed.type !== command.type) return false;
  if (!range) return domain.sameValue(listed, command);
  const [given, example] = [command, listed].map((one: any) => [one[range.field]].flat()) as [number[], number[]];
  const inRange = given.every((value) => value >= range.min && value <= range.max);
  return inRange && given.length === example.length && (listed as any).seat === command.seat;
}

/** A game played at random by its listed actions, with every property checked after each command. */
class RandomGame {
  readonly board: domain.Board;
  readonly log: domain.GameEvent[];
  readonly unfair: string[] = [];
  state: GameState;
  private now = AT;
  private readonly commands: PostedCommand[][];
  private readonly pasts = new Map<number, domain.Past>();
  private readonly books: CheckedBooks;

  constructor(
    private readonly seed: number,
    private readonly random: Random,
    edition: Edition,
    options: domain.GameOptions,
  ) {
    this.board = new domain.Board(edition);
    this.books = new CheckedBooks(this.board);
    this.commands = everyCommand(edition);
    const seedCommitment = options.chance === 'table' ? null : 'commitment';
    const game = { id: 'game', at: AT, edition, editionHash: 'hash', seedCommitment, options };
    ({ state: this.state, events: this.log } = domain.createGame(game));
  }

  play(): void {
    const players = between(this.random, 2, 6);
    for (let seat = 1; seat <= players; seat++) this.send('host', { type: 'join', name: `Player ${seat}` });
    const firstSeat = between(this.random, 0, players);
    this.checkActions('host');
    this.send('host', { type: 'start', ...(firstSeat === 0 ? { byDice: true } : { firstSeat }) });
    while (this.state.status === 'playing') this.send(...(this.nextInterruption() ?? this.nextMove()));
    if (this.state.undoable) this.send('host', { type: 'undo' });
    assert.deepEqual(domain.fold(null, JSON.parse(JSON.stringify(this.log))), this.state);
  }

  /** A control, a timeout or an outage, now and then. A paused game gets nothing else, but for an undo. */
  private nextInterruption(): [Sender, domain.Command] | null {
    const { random, state } = this;
    const paused = domain.isPaused(state);
    if (!paused && random() > 0.08) return null;
    if (paused && random() < 0.4) return ['host', { type: state.undoable && random() < 0.3 ? 'undo' : 'resume' }];
    const deadline = state.awaiting?.deadline;
    if (deadline && random() < 0.6) {
      this.now = deadline > this.now ? deadline : this.now;
      const isOutage = this.now > state.at && random() < 0.2;
      return ['clock', isOutage ? { type: 'give-time', from: AT, to: this.now } : domain.clockCommand(this, this.now)!];
    }
    const who = oneOf<Who>(random, ['host', ...state.players.map(({ seat }) => seat)]);
    const listed = domain.controls(this, who).filter(({ command }) => command.type !== 'finish' || random() < 0.02);
    if (listed.length === 0) return paused ? ['host', { type: 'resume' }] : null;
    const command = anyOf(listed, random);
    return command.type === 'stand-in' && who !== 'host' && random() < 0.5
      ? [who, { type: 'replace-token', seat: who }]
      : [who, command];
  }

  private nextMove(): [Who, PostedCommand] {
    const { random, state, board } = this;
    const { seat, kind } = state.awaiting!;
    if (state.undoable && random() < 0.1) return ['host', { type: 'undo' }];
    if (random() < 0.002) return [oneOf(random, domain.inTurnFrom(state, 1)), { type: 'resign' }];
    if (kind === 'dice') {
      const dice = Array.from({ length: (state.awaiting as any).count }, () => between(random, 1, 6));
      return ['host', { type: 'enter-dice', dice }];
    }
    if (domain.asksBanker(state.awaiting) && random() < 0.7) {
      const adjustment = someAdjustment(random, this);
      if (!('refusal' in this.decide('host', adjustment))) return ['host', adjustment];
    }
    const who = domain.asksChance(state.awaiting!) ? 'host' : seat;
    const listed = domain.actions(this, who).filter(({ command }) => !ENDING_EARLY.includes(command.type));
    // Even odds alone seldom lead to a syndicate or a forced sale.
    const rare = listed.filter(
      ({ command }) =>
        RARE.includes(command.type) || (command.type === 'buy-share' && command.share === board.edition.bigShare),
    );
    if (rare.length > 0 && random() < 0.6) return [who, anyOf(rare, random)];
    if (who !== 'host' && random() < 0.4) return [seat, botCommand('investor', state, board, seat, random)];
    return [who, anyOf(listed, random)];
  }

  private decide(who: Sender, command: domain.Command): domain.Decision {
    const { state, board } = this;
    const actor = typeof who === 'number' ? domain.seatHolder(who) : who;
    const chance = state.setup.chance === 'server' ? seededChance(this.seed) : null;
    return domain.decide(state, command, {
      board,
      actor,
      at: this.now,
      chance,
      past: this.pasts.get(state.undoable?.first ?? 0),
    });
  }

  private send(who: Sender, command: domain.Command): void {
    const before = this.state;
    const decision = this.decide(who, command);
    if ('refusal' in decision) assert.fail(`${JSON.stringify(command)} got ${JSON.stringify(decision.refusal)}`);
    this.state = decision.state;
    this.log.push(...decision.events);
    this.pasts.set(before.version + 1, { before, events: decision.events });

    assert.equal(brokenInvariant(this), null);
    this.books.follow(this, this.log);
    const unfair = unfairness(this.board, before, decision.events, this.state);
    if (this.state.setup.rulesVersion > 1) assert.equal(unfair, null);
    if (unfair) this.unfair.push(unfair);
    if (domain.isControl(command)) this.checkTableIsAsIn(before);
    assert.ok(domain.sameValue(domain.fold(before, decision.events), this.state), 'The events give another state');
    if (command.type === 'undo') this.checkTableIsAsIn(this.pasts.get(before.undoable!.first)!.before);
    const anybody = oneOf<Who>(this.random, ['host', ...this.state.players.map(({ seat }) => seat)]);
    this.checkActions(this.random() < 0.7 ? (this.state.awaiting?.seat ?? anybody) : anybody);
  }

  /** After an undo or a control, only the deadline may differ. */
  private checkTableIsAsIn(earlier: GameState): void {
    for (const part of [...domain.POSITION_PARTS, 'balances', 'steps', 'tally', 'undoable'] as const) {
      assert.deepEqual(this.state[part], earlier[part], `${part} differs`);
    }
    assert.deepEqual({ ...this.state.awaiting, deadline: null }, { ...earlier.awaiting, deadline: null });
  }

  /** Each kind of dealing is either listed or explained, and by the refusal that it would get. */
  private checkObstacles(seat: number): void {
    const { unavailable, refused } = domain.obstacles(this, seat);
    const listed = new Set(domain.actions(this, seat).map(({ command }) => command.type));
    const types = unavailable.map(({ type }) => type);
    assert.deepEqual(
      types,
      domain.DEALING_TYPES.filter((type) => !listed.has(type)),
    );
    // Not by lot, which would change the games that the seeds give.
    const { type, about, refusal } = unavailable[this.state.version % unavailable.length];
    const [some] = this.commands.find(([command]) => command.type === type)!;
    if (about !== 'nothing') refused.push({ command: about === 'any' ? some : about, refusal });
    for (const { command, refusal } of refused) assert.deepEqual(this.decide(seat, command), { refusal });
  }

  private checkActions(who: Who): void {
    const { random } = this;
    if (who !== 'host') this.checkObstacles(who);
    const listed = [...domain.actions(this, who), ...domain.controls(this, who)];
    const tried = listed.map(({ command }) => command);
    for (let count = 0; count < UNLISTED_TRIES; count++) {
      const command = oneOf(random, oneOf(random, this.commands));
      const forSeat = who === 'host' && !/^(start|cancel|finish|undo|remove|enter|pause|resume)/.test(command.type);
      tried.push(forSeat ? ({ ...command, seat: between(random, 1, 6) } as PostedCommand) : command);
    }
    for (const command of tried) {
      const accepted = !('refusal' in this.decide(who, command));
      if (accepted === listed.some((action) => covers(action, command))) continue;
      assert.fail(
        `${JSON.stringify(command)} from ${who} is ${accepted ? 'accepted but not listed' : 'listed but refused'}`,
      );
    }
  }
}

/** Gives how often each event type and incident came up. */
function playGames(
  games: number,
  rounds: number,
  chance: ChanceSource,
  editionFor: (random: Random) => Edition,
  rulesVersion = domain.RULES_VERSION,
) {
  const counts: Record<string, number> = {};
  for (let seed = 1; seed <= games; seed++) {
    const random = seededRandom(seed);
    const edition = editionFor(random);
    const rules = { ...someRules(random, edition), ...(seed % 2 === 0 && { syndicates: 10 }) };
    if (edition === standard && seed % 2 === 0) rules.startingCash = 400_000;
    const options = {
      turnSeconds: seed % 3 === 0 ? null : 60,
      hostControls: seed % 4 > 0,
      autoEndTurn: seed % 5 === 0,
    };
    const game = new RandomGame(seed, random, edition, { ...options, chance, end: { rounds }, rules, rulesVersion });
    try {
      game.play();
    } catch (cause) {
      throw new Error(`Seed ${seed} fails at version ${game.state.version}`, { cause });
    }
    if (game.unfair.length > 0) counts.unfair = (counts.unfair ?? 0) + 1;
    for (const event of game.log) {
      const name = incidentOf(event, edition.bigShare) ?? event.type;
      counts[name] = (counts[name] ?? 0) + 1;
    }
  }
  return counts;
}

const SYNDICATES = ['syndicate-formed', 'syndicate-dissolved', 'syndicate-gone-under'];
const CONTROLS = [
  'game-paused',
  'game-resumed',
  'stand-in-started',
  'stand-in-ended',
  'token-replaced',
  'time-given',
  'first-turn-contested',
];
const neverReached = (counts: Record<string, number>, names: string[]) => names.filter((name) => !counts[name]);

describe('random games keep every property', () => {
  it('on the standard edition', () => {
    const counts = playGames(6, 50, 'server', () => standard);
    const expected = ['syndicate-formed', 'syndicate-dissolved', 'building-erected', 'card-drawn', 'resignation'];
    expect(neverReached(counts, expected)).toEqual([]);
  });

  it('on generated editions, where syndicates form, dissolve and go under', () => {
    const counts = playGames(100, 12, 'server', generateEdition);
    expect(neverReached(counts, [...SYNDICATES, 'bankruptcy', 'forced-sale', 'effects-lapsed'])).toEqual([]);
    expect(neverReached(counts, [...CONTROLS, 'player-away', 'player-back', 'member-resigned'])).toEqual([]);
    expect(neverReached(counts, ['holding-moved', 'option-chosen', 'player-picked', 'card-played'])).toEqual([]);
  });

  it('in version 1, but for fairness', () => {
    const counts = playGames(50, 12, 'server', (random) => generateEdition(random, { rulesVersion: 1 }), 1);
    expect(neverReached(counts, [...CONTROLS, 'syndicate-dissolved', 'unfair'])).toEqual([]);
  });

  it('at a table with undo, on the standard edition', () => {
    const counts = playGames(4, 35, 'table', () => standard);
    expect(neverReached(counts, ['command-undone', 'syndicate-formed', 'card-drawn'])).toEqual([]);
  });

  it('at a table with undo, on generated editions', () => {
    const counts = playGames(80, 8, 'table', (random) => generateEdition(random, { table: true }));
    expect(neverReached(counts, ['text-applied'])).toEqual([]);
    expect(neverReached(counts, [...SYNDICATES, ...CONTROLS, 'command-undone', 'bankruptcy'])).toEqual([]);
  });
});
