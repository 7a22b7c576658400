import {
  ACCOUNTS,
  actions,
  asksChance,
  cashOf,
  controls,
  DECKS,
  depositOf,
  isIn,
  isPaused,
  PURSES,
  seatHolder,
} from '../domain/index.js';
import type { Action, DeckName, Game, GameState, Holder } from '../domain/index.js';

/** Says what is wrong, if anything. `before` is a state that has passed, so parts shared with it need no second look. */
type Invariant = (game: Game, before: GameState | null, listed: Action[]) => string | null;

const moneyAddsUp: Invariant = ({ state: { balances }, board }) => {
  let total = 0;
  for (const account of ACCOUNTS) {
    const balance = balances[account];
    if (!Number.isSafeInteger(balance) || (balance < 0 && account !== 'bank')) return `${account} holds ${balance}`;
    total += balance;
  }
  return total === board.edition.bank ? null : `the accounts add up to ${total}, not ${board.edition.bank}`;
};

function holdersIn({ players, syndicate }: GameState): Holder[] {
  const seats = players.filter(isIn).map(({ seat }) => seatHolder(seat));
  return syndicate ? ['bank', 'syndicate', ...seats] : ['bank', ...seats];
}

const onlyHoldersHaveMoney: Invariant = ({ state }, before) => {
  if (state.balances === before?.balances && state.players === before.players && state.syndicate === before.syndicate) {
    return null;
  }
  const holders = holdersIn(state);
  for (const purse of PURSES) {
    if (!holders.includes(purse) && cashOf(state, purse) + depositOf(state, purse) > 0)
      return `${purse} is gone but has money`;
  }
  return state.syndicate || state.balances.salary === 0 ? null : 'there is a salary but no syndicate';
};

function eachOnce(kind: string, printed: (string | number)[], found: (string | number)[]): string | null {
  const present = new Set(found);
  const lost = printed.find((name) => !present.has(name));
  if (lost !== undefined) return `${kind} ${lost} is nowhere`;
  return found.length === printed.length ? null : `there are ${found.length} of the ${printed.length} ${kind}s`;
}

const papersInOnePlace: Invariant = ({ state, board: { edition } }, before) => {
  const { plots, shares, bonds } = state;
  const holders = holdersIn(state);
  const unmoved = plots === before?.plots && shares === before.shares && bonds === before.bonds;
  if (unmoved && holders.length === holdersIn(before).length) return null;
  const stray = [...plots, ...shares, ...bonds].find(({ owner }) => !holders.includes(owner));
  if (stray) return `${stray.owner} is gone but holds ${JSON.stringify(stray)}`;
  const unswept = plots.find(({ owner, builtBy, mortgage }) => owner === 'bank' && (builtBy ?? mortgage));
  if (unswept) return `the bank's plot ${unswept.square} is built or mortgaged`;
  return (
    eachOnce(
      'deed',
      edition.deeds.map(({ square }) => square),
      plots.map(({ square }) => square),
    ) ??
    eachOnce(
      'share',
      edition.shares.map(({ id }) => id),
      shares.map(({ id }) => id),
    ) ??
    eachOnce(
      'bond',
      Array.from({ length: edition.bonds.count }, (_, index) => index + 1),
      bonds.map(({ number }) => number),
    )
  );
};

/** Kept, in force or being obeyed. News can be both of the last two, and is then counted once. */
function cardsOut({ steps, news, players }: GameState, deck: DeckName): string[] {
  const out: string[] = [];
  for (const step of steps) if (step.type === 'finish-card' && step.deck === deck) out.push(step.card);
  if (deck === 'tips') for (const { keptTips } of players) out.push(...keptTips);
  else if (news !== null && !out.includes(news)) out.push(news);
  return out;
}

const cardsInOnePlace: Invariant = ({ state, board }, before) => {
  for (const deck of DECKS) {
    const out = cardsOut(state, deck);
    if (state.decks[deck] === before?.decks[deck] && out.join() === cardsOut(before, deck).join()) continue;
    const { unseen, used } = state.decks[deck];
    const wrong = eachOnce(
      'card',
      board.edition[deck].map(({ id }) => id),
      [...unseen, ...used, ...out],
    );
    if (wrong) return wrong;
  }
  return null;
};

const awaitedCanAct: Invariant = (game, _before, listed) => {
  const { status, awaiting } = game.state;
  if (status !== 'playing') return awaiting ? `a game that is ${status} awaits ${awaiting.kind}` : null;
  if (!awaiting) return 'the game is stuck: nobody is awaited';
  if (isPaused(game.state)) {
    const canResume = controls(game, 'host').some(({ command }) => command.type === 'resume');
    return canResume ? null : 'the game is stuck: the pause cannot be ended';
  }
  const canAct = listed.some(({ command: { type } }) => type !== 'resign' && type !== 'finish' && type !== 'undo');
  return canAct ? null : `the game is stuck: seat ${awaiting.seat} cannot answer ${awaiting.kind}`;
};

const INVARIANTS = [moneyAddsUp, onlyHoldersHaveMoney, papersInOnePlace, cardsInOnePlace, awaitedCanAct];

/** The actions of whoever is awaited: a seat, or the banker for dice and cards. */
export function awaitedActions(game: Game): Action[] {
  const { awaiting } = game.state;
  if (!awaiting) return [];
  return actions(game, asksChance(awaiting) ? 'host' : awaiting.seat);
}

/** What must hold after every command: the first thing that does not, or null. */
export function brokenInvariant(
  game: Game,
  before: GameState | null = null,
  listed = awaitedActions(game),
): string | null {
  for (const invariant of INVARIANTS) {
    const broken = invariant(game, before, listed);
    if (broken) return broken;
  }
  return null;
}
