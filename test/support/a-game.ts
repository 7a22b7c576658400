import assert from 'node:assert/strict';
import * as domain from '../../src/domain/index.js';
import type { Actor, Command, Edition, GameEvent, GameOptions, GameState, Purse } from '../../src/domain/index.js';
import { testEdition, type Additions } from './test-edition.js';

export const seat = domain.seatHolder;
export const CREATED_AT = '2030-01-01T12:00:00.000Z';
const NAMES = ['Åse', 'Bo', 'Cille', 'Dan', 'Eva', 'Finn'];

export interface Given extends GameOptions, Additions {
  /** Three unless stated. The rules are the newest, unless `rulesVersion` names others. */
  players?: number;
  edition?: Edition;
  eventLimit?: number;
  firstSeat?: number;
}

/** Money is set, with the bank making up the difference; things are added. Built and mortgaged plots are owned too. */
export interface Having extends Partial<Omit<domain.Player, 'note'>> {
  cash?: number;
  deposit?: number;
  note?: number;
  deeds?: number[];
  built?: number[];
  mortgaged?: number[];
  shares?: string[];
  bonds?: number[];
}

/** A command with no fields may be given by its type alone. */
type Said = Command | Command['type'];
/** A seat's number, or any other sender. */
type Sender = number | Actor;

/** A game under test. Every command is also checked to leave its input alone and to equal the fold of its events. */
export class TestGame {
  readonly board: domain.Board;
  readonly log: GameEvent[];
  state: GameState;
  /** The events of the latest command. */
  latest: GameEvent[] = [];
  now = CREATED_AT;
  private organisersToken = false;
  private readonly pasts = new Map<number, domain.Past>();
  private readonly script = { dice: [] as number[], cards: [] as string[] };

  constructor({ edition, news, tips, squares, eventLimit, ...options }: Given) {
    this.board = new domain.Board(edition ?? testEdition({ news, tips, squares }));
    const seedCommitment = options.chance === 'table' ? null : 'commitment';
    const game = { id: 'game', at: this.now, edition: this.board.edition, editionHash: 'hash', seedCommitment };
    ({ state: this.state, events: this.log } = domain.createGame({ ...game, options, eventLimit }));
  }

  // Given. These change the state behind the log's back.

  with(holder: Purse, { cash, deposit, note, deeds, built, mortgaged, shares, bonds, ...piece }: Having): this {
    const state = structuredClone(this.state);
    const fund = (account: domain.Account, amount = state.balances[account]) => {
      state.balances.bank += state.balances[account] - amount;
      state.balances[account] = amount;
    };
    fund(domain.cashAccount(holder), cash);
    fund(domain.depositAccount(holder), deposit);
    for (const square of [deeds, built, mortgaged].flatMap((list) => list ?? [])) {
      const plot = Object.assign(domain.plotAt(state, square), { owner: holder });
      if (built?.includes(square)) plot.builtBy = holder;
      const { loan = 0, redemption = null } = domain.termsOf(this.board, plot);
      if (mortgaged?.includes(square)) plot.mortgage = { loan, redemption };
    }
    for (const id of shares ?? []) state.shares.find((share) => share.id === id)!.owner = holder;
    for (const number of bonds ?? []) state.bonds[number - 1]!.owner = holder;
    if (holder !== 'syndicate') {
      const player = domain.playerAt(state, domain.seatIn(holder)!);
      Object.assign(player, piece, note && { note: { debtor: holder, amount: note } });
    }
    state.decks.tips.unseen = state.decks.tips.unseen.filter((card) => !piece.keptTips?.includes(card));
    this.state = state;
    return this;
  }

  withNews(card: string): this {
    const { decks } = this.state;
    const news = { ...decks.news, unseen: decks.news.unseen.filter((other) => other !== card) };
    this.state = { ...this.state, news: card, decks: { ...decks, news } };
    return this;
  }

  /** The next dice that the server throws. */
  dice(...dice: number[]): this {
    this.script.dice.push(...dice);
    return this;
  }

  /** The next unseen cards that the server draws. Beyond these it draws blank ones. */
  cards(...cards: string[]): this {
    this.script.cards.push(...cards);
    return this;
  }

  /** Every command from now on comes with a token that the organiser has seen. */
  withOrganisersTokens(): this {
    this.organisersToken = true;
    return this;
  }

  after(seconds: number): this {
    this.now = new Date(Date.parse(this.now) + seconds * 1000).toISOString();
    return this;
  }

  // When

  /** Sends commands that must be accepted, each from the seat that is then awaited. */
  play(...commands: Said[]): this {
    for (const command of commands) this.send(command);
    return this;
  }

  send(command: Said, sender?: Sender): this {
    const before = this.state;
    const decision = this.decide(command, sender);
    if ('refusal' in decision) assert.fail(`${JSON.stringify(command)} got ${JSON.stringify(decision.refusal)}`);
    assert.equal(JSON.stringify(domain.fold(before, decision.events)), JSON.stringify(decision.state));
    this.pasts.set(before.version + 1, { before, events: decision.events });
    this.log.push(...decision.events);
    this.latest = decision.events;
    this.state = decision.state;
    return this;
  }

  /** Rolls. The dice beyond the move are for what it sets off. */
  roll(...dice: number[]): this {
    return this.dice(...dice).send('roll');
  }

  /** Puts the piece that is to roll just before a square, and rolls it there with ones. */
  landOn(square: number, ...furtherDice: number[]): this {
    const piece = this.state.turnSeat!;
    const oneDie = !this.seat(piece).car || (this.state.news && this.board.card(this.state.news).lasting?.secondDie);
    const ones = oneDie ? [1] : [1, 1];
    this.with(seat(piece), { square: this.board.ahead(square, -ones.length) });
    if (this.awaiting?.kind === 'direct') this.send('pass');
    this.roll(...ones, ...furtherDice);
    const move = this.events('piece-moved', this.latest)[0];
    assert.equal(move?.to, square, 'The roll stopped short');
    return this;
  }

  /** Lets the piece that is to roll, now past its first lap, land on square 6 for news or on 30 for a tip. */
  draw(card: string, ...furtherDice: number[]): this {
    const piece = this.state.turnSeat!;
    this.with(seat(piece), { laps: Math.max(1, this.seat(piece).laps) }).cards(card);
    return this.landOn(this.board.edition.news.some(({ id }) => id === card) ? 6 : 30, ...furtherDice);
  }

  /** Plays whole turns in which nothing happens: each piece ends on the empty square 28. */
  idle(turns = 1): this {
    for (let turn = 0; turn < turns; turn++) this.landOn(28).send('end-turn');
    return this;
  }

  /** Lets the clock send what is due. */
  tick(): this {
    return this.send(domain.clockCommand(this, this.now) ?? assert.fail('Nothing is due'), 'clock');
  }

  // Then

  get awaiting() {
    return this.state.awaiting;
  }

  /** Why a command is refused, or null if it would be accepted. Nothing changes. */
  refusal(command: Said, sender?: Sender): domain.Refusal | null {
    const decision = this.decide(command, sender);
    return 'refusal' in decision ? decision.refusal : null;
  }

  holdings(holder: Purse) {
    const plots = domain.plotsOf(this.state, holder);
    return {
      cash: domain.cashOf(this.state, holder),
      deposit: domain.depositOf(this.state, holder),
      deeds: plots.map(({ square }) => square),
      built: plots.filter(({ builtBy }) => builtBy).map(({ square }) => square),
      mortgaged: plots.filter(({ mortgage }) => mortgage).map(({ square }) => square),
      shares: domain.sharesOf(this.state, holder),
      bonds: domain.bondsOf(this.state, holder),
    };
  }

  seat(number: number) {
    const player = domain.playerAt(this.state, number);
    const { wealth, rank, out } = domain.standings(this).find((standing) => standing.seat === number)!;
    return { ...player, ...this.holdings(seat(number)), note: player.note?.amount ?? 0, wealth, rank, out };
  }

  /** One fact about every player, in seat order. */
  each<K extends keyof ReturnType<TestGame['seat']>>(fact: K) {
    return this.state.players.map((player) => this.seat(player.seat)[fact]);
  }

  /** The types of command that are listed for a seat or the host. */
  actions(who: number | 'host'): string[] {
    return [...new Set(domain.actions(this, who).map(({ command }) => command.type))];
  }

  /** The types of control that are listed for a seat or the host. */
  controls(who: number | 'host'): string[] {
    return [...new Set(domain.controls(this, who).map(({ command }) => command.type))];
  }

  /** The data of the events of a type. */
  events<T extends domain.EventType>(type: T, among = this.log): domain.EventData[T][] {
    return among.filter((event) => event.type === type).map(({ data }) => data as domain.EventData[T]);
  }

  private decide(said: Said, sender: Sender = this.awaiting?.seat ?? 'host'): domain.Decision {
    const { state, board, now: at, organisersToken } = this;
    const command = (typeof said === 'string' ? { type: said } : said) as Command;
    const actor = typeof sender === 'number' ? seat(sender) : sender;
    const chance = state.setup.chance === 'server' ? this.chance() : null;
    const past = this.pasts.get(state.undoable?.first ?? 0);
    const untouched = JSON.stringify(state);
    const decision = domain.decide(state, command, { board, actor, at, chance, past, organisersToken });
    assert.equal(JSON.stringify(state), untouched, 'The command changed the state that it was given');
    return decision;
  }

  private chance(): domain.Chance {
    return {
      seed: 'seed',
      die: () => this.script.dice.shift() ?? assert.fail('A die was thrown that the test has not scripted'),
      card: (_draw, _state, unseen) => {
        const card = this.script.cards.shift() ?? unseen.find((id) => id.startsWith('blank-'));
        return card && unseen.includes(card) ? card : assert.fail(`No unseen card is scripted, but ${card}`);
      },
    };
  }
}

export function aLobby({ players = 3, ...given }: Given = {}): TestGame {
  const game = new TestGame(given);
  for (const name of NAMES.slice(0, players)) game.send({ type: 'join', name }, 'guest');
  return game;
}

/** A game that has just started. */
export function aGame({ firstSeat, ...given }: Given = {}): TestGame {
  return aLobby(given).send({ type: 'start', firstSeat }, 'host');
}
