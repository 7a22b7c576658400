import {
  ACCOUNTS,
  actions,
  asksChance,
  cashOf,
  controls,
  DECKS,
  depositOf,
  firstAction,
  isIn,
  isPaused,
  PURSES,
  seatHolder,
} from '../domain/index.js';
import type { DeckName, Edition, Game, GameState, Holder, Player } from '../domain/index.js';

/** Says what is wrong, if anything. `before` is a state that has passed, so parts shared with it need no second look. */
type Invariant = (game: Game, before: GameState | null) => string | null;

const moneyAddsUp: Invariant = ({ state: { balances }, board }, before) => {
  if (balances === before?.balances) return null;
  let total = 0;
  for (const account of ACCOUNTS) {
    const balance = balances[account];
    if (!Number.isSafeInteger(balance) || (balance < 0 && account !== 'bank')) return `${account} holds ${balance}`;
    total += balance;
  }
  return total === board.edition.bank ? null : `the accounts add up to ${total}, not ${board.edition.bank}`;
};

function isHolder({ players, syndicate }: GameState, holder: Holder): boolean {
  if (holder === 'bank') return true;
  if (holder === 'syndicate') return syndicate !== null;
  return players.some((player) => isIn(player) && seatHolder(player.seat) === holder);
}

function hasSamePlayers(
  { players }: GameState,
  before: GameState,
  same: (now: Player, was: Player) => boolean,
): boolean {
  if (players === before.players) return true;
  return (
    players.length === before.players.length &&
    players.every((now, place) => same(now, before.players[place] as Player))
  );
}

function hasSameHolders(state: GameState, before: GameState | null): before is GameState {
  if (!before || !state.syndicate !== !before.syndicate) return false;
  return hasSamePlayers(state, before, (now, was) => now.seat === was.seat && now.outOrder === was.outOrder);
}

const onlyHoldersHaveMoney: Invariant = ({ state }, before) => {
  if (hasSameHolders(state, before) && state.balances === before.balances) return null;
  const gone = PURSES.find((purse) => cashOf(state, purse) + depositOf(state, purse) > 0 && !isHolder(state, purse));
  if (gone) return `${gone} is gone but has money`;
  return state.syndicate || state.balances.salary === 0 ? null : 'there is a salary but no syndicate';
};

/** Most names keep their order, so only those that do not are looked for. */
function eachOnce(kind: string, due: (string | number)[], found: (string | number)[]): string | null {
  let inOrder = 0;
  for (const name of due) {
    if (name === found[inOrder]) inOrder += 1;
    else if (!found.includes(name, inOrder)) return `${kind} ${name} is nowhere`;
  }
  return found.length === due.length ? null : `there are ${found.length} of the ${due.length} ${kind}s`;
}

/** The papers of one kind are those that are `printed`, and each has a holder. */
function papers<Paper extends { owner: Holder }>(
  kind: string,
  among: (state: GameState) => Paper[],
  nameOf: (paper: Paper) => string | number,
  printed: (edition: Edition) => (string | number)[],
): Invariant {
  return ({ state, board }, before) => {
    const now = among(state);
    const old = hasSameHolders(state, before) ? among(before) : [];
    if (now === old) return null;
    const stray = now.find((paper, place) => paper !== old[place] && !isHolder(state, paper.owner));
    if (stray) return `${stray.owner} is gone but holds ${JSON.stringify(stray)}`;
    return eachOnce(kind, printed(board.edition), now.map(nameOf));
  };
}

const PAPERS_IN_ONE_PLACE = [
  papers(
    'deed',
    ({ plots }) => plots,
    ({ square }) => square,
    ({ deeds }) => deeds.map(({ square }) => square),
  ),
  papers(
    'share',
    ({ shares }) => shares,
    ({ id }) => id,
    ({ shares }) => shares.map(({ id }) => id),
  ),
  papers(
    'bond',
    ({ bonds }) => bonds,
    ({ number }) => number,
    ({ bonds }) => Array.from({ length: bonds.count }, (_, index) => index + 1),
  ),
];

const banksPlotsAreBare: Invariant = ({ state: { plots } }, before) => {
  if (plots === before?.plots) return null;
  const unswept = plots.find(({ owner, builtBy, mortgage }) => owner === 'bank' && (builtBy ?? mortgage));
  return unswept ? `the bank's plot ${unswept.square} is built or mortgaged` : null;
};

/** In the deck, kept, in force or being obeyed. News can be both of the last two, and is then counted once. */
function cardsIn({ decks, steps, news, players }: GameState, deck: DeckName): string[] {
  const out: string[] = [];
  for (const step of steps) if (step.type === 'finish-card' && step.deck === deck) out.push(step.card);
  if (deck === 'tips') for (const { keptTips } of players) out.push(...keptTips);
  else if (news !== null && !out.includes(news)) out.push(news);
  return decks[deck].unseen.concat(decks[deck].used, out);
}

function isObeyingCard({ steps }: GameState): boolean {
  return steps.some(({ type }) => type === 'finish-card');
}

function hasSameCardsOut(state: GameState, before: GameState): boolean {
  if (state.news !== before.news || isObeyingCard(state) || isObeyingCard(before)) return false;
  return hasSamePlayers(state, before, (now, was) => now.keptTips === was.keptTips);
}

const cardsInOnePlace: Invariant = ({ state, board }, before) => {
  const unmoved = before && hasSameCardsOut(state, before) ? before.decks : null;
  if (state.decks === unmoved) return null;
  for (const deck of DECKS) {
    if (state.decks[deck] === unmoved?.[deck]) continue;
    const due = before ? cardsIn(before, deck) : board.edition[deck].map(({ id }) => id);
    const wrong = eachOnce('card', due, cardsIn(state, deck));
    if (wrong) return wrong;
  }
  return null;
};

const WAYS_OUT: readonly string[] = ['resign', 'finish', 'undo'];

const awaitedCanAct: Invariant = (game) => {
  const { status, awaiting } = game.state;
  if (status !== 'playing') return awaiting ? `a game that is ${status} awaits ${awaiting.kind}` : null;
  if (!awaiting) return 'the game is stuck: nobody is awaited';
  if (isPaused(game.state)) {
    const canResume = controls(game, 'host').some(({ command }) => command.type === 'resume');
    return canResume ? null : 'the game is stuck: the pause cannot be ended';
  }
  // The answer to the open question comes first in either list.
  const first = asksChance(awaiting) ? actions(game, 'host')[0] : firstAction(game, awaiting.seat);
  const canAct = first && !WAYS_OUT.includes(first.command.type);
  return canAct ? null : `the game is stuck: seat ${awaiting.seat} cannot answer ${awaiting.kind}`;
};

const INVARIANTS = [
  moneyAddsUp,
  onlyHoldersHaveMoney,
  ...PAPERS_IN_ONE_PLACE,
  banksPlotsAreBare,
  cardsInOnePlace,
  awaitedCanAct,
];

/** What must hold after every command: the first thing that does not, or null. */
export function brokenInvariant(game: Game, before: GameState | null = null): string | null {
  for (const invariant of INVARIANTS) {
    const broken = invariant(game, before);
    if (broken) return broken;
  }
  return null;
}
