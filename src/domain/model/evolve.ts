import {
  ATTENDANCE_FACTS,
  changeAttendance,
  countEntropy,
  forgetLobbyMarks,
  forgetSeat,
  noteCommand,
  setClocks,
  setTimekeeping,
} from './attendance-facts.js';
import type { Continuation, EventData, EventOf, EventType, GameEvent } from './events.js';
import { ACCOUNTS, holderOfAccount, seatHolder, type Account, type Actor, type Holder, type Purse } from './holders.js';
import { playerWith, plotWith, shallowCopyOf } from './shallow-copy.js';
import type { GameState, Player, Plot, Proposal, Syndicate } from './state.js';
import { FULL_ATTENDANCE, upcastSetup } from './upcast.js';

const FRESH_TURN = { plotBought: false, shareBought: false, proposed: false };

function opening({ version, at, data }: EventOf<'game-created'>): GameState {
  const { game, seedCommitment, endsAt, box, ...setup } = data;
  const balances = Object.fromEntries(ACCOUNTS.map((account) => [account, account === 'bank' ? box.bank : 0]));
  return {
    id: game,
    version,
    at,
    setup: upcastSetup(setup),
    origin: null,
    createdAt: at,
    startedAt: null,
    endsAt,
    firstSeat: null,
    balances: balances as Record<Account, number>,
    seedCommitment,
    seed: null,
    draws: 0,
    status: 'lobby',
    round: 0,
    turnSeat: null,
    turn: FRESH_TURN,
    players: [],
    plots: box.deeds.map((square) => ({ square, owner: 'bank', builtBy: null, mortgage: null })),
    shares: box.shares.map((id) => ({ id, owner: 'bank' })),
    bonds: Array.from({ length: box.bonds }, (_, index) => ({ number: index + 1, owner: 'bank' })),
    decks: { news: { unseen: box.news, used: [] }, tips: { unseen: box.tips, used: [] } },
    news: null,
    proposal: null,
    syndicate: null,
    syndicatesFormed: 0,
    interestEarned: {},
    lastDice: null,
    lastCard: null,
    ending: null,
    awaiting: null,
    steps: [],
    tally: { effects: 0, dealings: 0, raisings: 0 },
    undoable: null,
    attendance: FULL_ATTENDANCE,
  };
}

function changePlayer(game: GameState, seat: number, change: (player: Player) => Partial<Player>): void {
  game.players = game.players.map((player) => (player.seat === seat ? playerWith(player, change(player)) : player));
}

function changePlot(game: GameState, square: number, change: Partial<Plot>): void {
  game.plots = game.plots.map((plot) => (plot.square === square ? plotWith(plot, change) : plot));
}

function changeProposal(game: GameState, change: (proposal: Proposal) => Partial<Proposal>): void {
  game.proposal &&= { ...game.proposal, ...change(game.proposal) };
}

function changeSyndicate(game: GameState, change: (syndicate: Syndicate) => Partial<Syndicate>): void {
  game.syndicate &&= { ...game.syndicate, ...change(game.syndicate) };
}

/** A loan that the syndicate has taken over ends when the bank lends on the plot again, or gets it back. */
function mortgageOrReturn(game: GameState, square: number, change: Partial<Plot>): void {
  changePlot(game, square, change);
  const loans = game.syndicate?.loans;
  if (loans) changeSyndicate(game, () => ({ loans: loans.filter((loan) => loan.square !== square) }));
}

function handShare(game: GameState, id: string, owner: Holder): void {
  game.shares = game.shares.map((share) => (share.id === id ? { id, owner } : share));
}

function handBond(game: GameState, number: number, owner: Holder): void {
  game.bonds = game.bonds.map((bond) => (bond.number === number ? { number, owner } : bond));
}

/** A plot takes its building and its mortgage along, except to the bank. */
function moveHolding(game: GameState, { thing, id, to }: EventData['holding-moved']): void {
  if (thing === 'share') return handShare(game, id, to);
  if (thing === 'bond') return handBond(game, Number(id), to);
  const square = Number(id);
  const builder = to === 'bank' ? null : to;
  if (thing === 'building') return changePlot(game, square, { builtBy: builder });
  const { builtBy = null, mortgage = null } = (builder && game.plots.find((plot) => plot.square === square)) ?? {};
  mortgageOrReturn(game, square, { owner: to, builtBy: builtBy && builder, mortgage });
}

function without(cards: string[], card: string): string[] {
  return cards.filter((other) => other !== card);
}

function goOn(game: GameState, data: Continuation, kind: 'fork' | 'import', keyKnown: boolean | null): void {
  game.id = data.game;
  game.createdAt = game.at;
  game.origin = { kind, game: data.source.game, version: data.source.version, keyKnown };
  game.seedCommitment = data.seedCommitment ?? game.seedCommitment;
  setClocks(game, data);
}

function copied(
  game: GameState,
  data: EventData['game-forked'],
  kind: 'fork' | 'import',
  keyKnown: boolean | null,
): void {
  const { setup } = game;
  const { name = setup.name, access = setup.access, hostControls = setup.hostControls, paused } = data;
  goOn(game, data, kind, keyKnown);
  game.setup = { ...setup, name, access, hostControls };
  if (paused) changeAttendance(game, { paused });
}

function begin(game: GameState, { endsAt }: { endsAt: string | null }): void {
  forgetLobbyMarks(game);
  game.status = 'playing';
  game.startedAt ??= game.at;
  game.endsAt = endsAt;
}

/** For events that are there to be read, and change nothing. */
function noted(): void {}

/** Each replaces parts of `game`, a private shallow copy, and never changes a part in place. */
const FACTS: { [T in EventType]: (game: GameState, data: EventData[T], actor: Actor) => void } = {
  'game-created': () => {
    throw new Error('A game is created only once');
  },
  'game-forked': (game, data) => copied(game, data, 'fork', null),
  'game-imported': (game, data) => copied(game, data, 'import', data.keyKnown),
  'command-accepted': noteCommand,
  'command-completed': (game, data) => {
    const { awaiting, steps, tally, undoable } = data;
    game.awaiting = awaiting;
    game.steps = steps;
    game.tally = tally;
    game.undoable = undoable;
    setTimekeeping(game, data);
  },
  'command-undone': (game, { restored, endsAt }) => {
    Object.assign(game, restored);
    game.endsAt = endsAt;
    // The question that comes back gets its full time.
    const { paused } = game.attendance;
    if (paused) changeAttendance(game, { paused: { ...paused, question: null } });
  },

  'player-joined': (game, { seat, name, bot, entropy, square }) => {
    const player: Player = {
      seat,
      name,
      bot,
      entropy,
      joinedAt: game.version,
      square,
      car: false,
      note: null,
      laps: 0,
      lapEarned: false,
      jailTurns: 0,
      missedTurns: 0,
      keptTips: [],
      outOrder: null,
    };
    game.players = [...game.players, player].sort((a, b) => a.seat - b.seat);
  },
  'entropy-added': (game, { seat, entropy }) => {
    changePlayer(game, seat, (player) => ({ entropy: player.entropy + entropy }));
    countEntropy(game, seat);
  },
  'player-left': (game, { seat }) => {
    forgetSeat(game, seat);
    game.players = game.players.filter((player) => player.seat !== seat);
  },
  'first-turn-contested': begin,
  'game-started': (game, data) => {
    begin(game, data);
    game.firstSeat = data.firstSeat;
  },
  'game-finished': (game, { reason, standings, seed }) => {
    game.status = 'finished';
    game.ending = { at: game.at, reason, standings };
    game.turnSeat = null;
    game.seed = seed;
  },
  'game-cancelled': (game, { reason, seed }) => {
    game.status = 'cancelled';
    game.ending = { at: game.at, reason, standings: null };
    game.seed = seed;
  },
  'seed-replaced': (game, { seedCommitment }) => {
    game.seedCommitment = seedCommitment;
  },

  'turn-started': (game, { seat, round }) => {
    game.turnSeat = seat;
    game.round = round;
    game.turn = FRESH_TURN;
  },
  'turn-missed': (game, { seat, round }) => {
    game.turnSeat = seat;
    game.round = round;
    changePlayer(game, seat, ({ missedTurns }) => ({ missedTurns: missedTurns - 1 }));
  },
  'turns-forfeited': (game, { seat, turns }) =>
    changePlayer(game, seat, ({ missedTurns }) => ({ missedTurns: missedTurns + turns })),
  'dice-thrown': (game, { seat, dice, purpose }) => {
    game.lastDice = { seat, dice, purpose };
    game.draws += dice.length;
  },
  'piece-moved': (game, { seat, to }) => changePlayer(game, seat, () => ({ square: to })),
  'piece-placed': (game, { seat, square }) => changePlayer(game, seat, () => ({ square, lapEarned: false })),
  'lap-earned': (game, { seat }) => changePlayer(game, seat, () => ({ lapEarned: true })),
  'lap-completed': (game, { seat, laps }) => {
    changePlayer(game, seat, () => ({ laps, lapEarned: false }));
    if (game.syndicate?.director === seat) game.syndicate = { ...game.syndicate, laps: game.syndicate.laps + 1 };
  },
  'player-jailed': (game, { seat, turns }) => changePlayer(game, seat, () => ({ jailTurns: turns })),
  'jail-turn-served': (game, { seat, turnsLeft }) => changePlayer(game, seat, () => ({ jailTurns: turnsLeft })),
  'player-freed': (game, { seat }) => changePlayer(game, seat, () => ({ jailTurns: 0 })),
  'effects-lapsed': noted,

  'card-drawn': (game, { seat, deck, card }) => {
    const { unseen, used } = game.decks[deck];
    game.decks = { ...game.decks, [deck]: { unseen: without(unseen, card), used: without(used, card) } };
    game.lastCard = { seat, deck, card, version: game.version };
    game.draws += 1;
  },
  'card-kept': (game, { seat, card }) =>
    changePlayer(game, seat, ({ keptTips }) => ({ keptTips: [...keptTips, card] })),
  'card-returned': (game, { deck, card }) => {
    const { unseen, used } = game.decks[deck];
    game.decks = { ...game.decks, [deck]: { unseen, used: [...used, card] } };
    const keeper = game.players.find((player) => player.keptTips.includes(card));
    if (keeper) changePlayer(game, keeper.seat, ({ keptTips }) => ({ keptTips: without(keptTips, card) }));
  },
  'news-started': (game, { card }) => {
    game.news = card;
  },
  'news-ended': (game) => {
    game.news = null;
  },
  'permit-used': noted,
  'waiver-used': noted,
  'card-played': (game, { seat, card }) =>
    changePlayer(game, seat, ({ keptTips }) => ({ keptTips: without(keptTips, card) })),
  'option-chosen': noted,
  'player-picked': noted,
  'text-applied': noted,

  'money-moved': (game, { from, to, amount, reason }) => {
    const balances = { ...game.balances };
    balances[from] -= amount;
    balances[to] += amount;
    game.balances = balances;
    if (reason !== 'interest') return;
    const saver = holderOfAccount(to) as Purse;
    game.interestEarned = { ...game.interestEarned, [saver]: (game.interestEarned[saver] ?? 0) + amount };
  },
  'offer-declined': noted,
  'car-bought': (game, { seat }) => changePlayer(game, seat, () => ({ car: true })),
  'car-returned': (game, { seat }) => changePlayer(game, seat, () => ({ car: false })),
  'plot-bought': (game, { owner, square }) => {
    changePlot(game, square, { owner });
    game.turn = { ...game.turn, plotBought: true };
  },
  'plot-returned': (game, { square }) =>
    mortgageOrReturn(game, square, { owner: 'bank', builtBy: null, mortgage: null }),
  'plot-mortgaged': (game, { square, loan, redemption }) =>
    mortgageOrReturn(game, square, { mortgage: { loan, redemption } }),
  'plot-redeemed': (game, { square }) => changePlot(game, square, { mortgage: null }),
  'building-erected': (game, { builder, square }) => changePlot(game, square, { builtBy: builder }),
  'building-removed': (game, { square }) => changePlot(game, square, { builtBy: null }),
  'sale-demanded': noted,
  'share-bought': (game, { owner, share }) => {
    handShare(game, share, owner);
    game.turn = { ...game.turn, shareBought: true };
  },
  'share-granted': (game, { owner, share }) => handShare(game, share, owner),
  'share-returned': (game, { share }) => handShare(game, share, 'bank'),
  'bond-bought': (game, { owner, number }) => handBond(game, number, owner),
  'bond-granted': (game, { owner, number }) => handBond(game, number, owner),
  'bond-returned': (game, { number }) => handBond(game, number, 'bank'),
  'bonds-drawn': noted,
  'holding-moved': moveHolding,
  'note-taken': (game, { seat, debtor, amount }) => changePlayer(game, seat, () => ({ note: { debtor, amount } })),
  'note-closed': (game, { seat }) => changePlayer(game, seat, () => ({ note: null })),
  'bankruptcy-declared': noted,
  'player-eliminated': (game, { seat, order }) =>
    changePlayer(game, seat, () => ({ outOrder: order, jailTurns: 0, missedTurns: 0 })),

  'syndicate-proposed': (game, { seat, election }) => {
    game.proposal = { proposer: seat, election, members: [seat], votes: [] };
    game.turn = { ...game.turn, proposed: true };
  },
  'syndicate-joined': (game, { seat }) => changeProposal(game, ({ members }) => ({ members: [...members, seat] })),
  'vote-cast': (game, { seat, candidate }) =>
    changeProposal(game, ({ votes }) => ({ votes: [...votes, { seat, candidate }] })),
  'proposal-dropped': (game) => {
    game.proposal = null;
  },
  'syndicate-formed': (game, { members, director }) => {
    game.proposal = null;
    game.syndicate = { members, director, laps: 0 };
    game.syndicatesFormed += 1;
  },
  'holdings-pooled': (game, { shares, bonds }) => {
    for (const share of shares) handShare(game, share, 'syndicate');
    for (const bond of bonds) handBond(game, bond, 'syndicate');
  },
  'parts-set': (game, parts) => changeSyndicate(game, () => parts),
  'loan-taken-over': (game, { square, loan, redemption }) =>
    changeSyndicate(game, ({ loans = [] }) => ({ loans: [...loans, { square, loan, redemption }] })),
  'member-credited': (game, { seat, amount }) =>
    changeSyndicate(game, ({ credits = {} }) => ({
      credits: { ...credits, [seatHolder(seat)]: (credits[seatHolder(seat)] ?? 0) + amount },
    })),
  'member-resigned': (game, { seat, director }) =>
    changeSyndicate(game, ({ members, resigned = [] }) => ({
      members: members.filter((member) => member !== seat),
      director,
      resigned: [...resigned, seat],
    })),
  'syndicate-dissolved': (game) => {
    game.syndicate = null;
  },

  ...ATTENDANCE_FACTS,
};

export const EVENT_TYPES = Object.keys(FACTS) as EventType[];

/** Applies a fact to a shallow copy of a state. It knows no rule and no price, so a corrected rule alters no game. */
export function applyEvent<T extends EventType>(copy: GameState, event: EventOf<T>): void {
  copy.version = event.version;
  copy.at = event.at;
  FACTS[event.type](copy, event.data, event.actor);
}

export function evolve(state: GameState | null, event: GameEvent): GameState {
  return fold(state, [event]);
}

/** The state after `events`, from `state` or, if that is null, from the start of a log. */
export function fold(state: GameState | null, events: Iterable<GameEvent>): GameState {
  let copy = state && shallowCopyOf(state);
  for (const event of events) {
    if (copy) applyEvent(copy, event);
    else if (event.type === 'game-created') copy = opening(event);
    else throw new Error('A log begins with game-created');
  }
  if (!copy) throw new Error('An empty log is no game');
  return copy;
}
