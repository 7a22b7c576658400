import {
  cashAccount,
  decide,
  defaultAnswer,
  depositAccount,
  DIE_FACES,
  MAX_PLAYERS,
  seatHolder,
  type Game,
  type PostedCommand,
  type Proposal,
  type Purse,
  type Question,
  stateWith,
} from '../domain/index.js';
import { later } from '../domain/model/time.js';
import { THROWS } from './throws.js';

// Tries commands out. Chance is never drawn: play halts where dice or a card are needed, as it does at a real table.

/** A game that stands as this one does, but is unpaused and has its chance entered. */
export function onTrial({ state, board }: Game): Game {
  const { setup, attendance, at } = state;
  const left = attendance.paused?.game ?? null;
  const endsAt = left === null ? state.endsAt : later(at, left);
  return {
    board,
    state: stateWith(state, {
      setup: { ...setup, chance: 'table', turnSeconds: null, eventLimit: Infinity },
      // A clock that has run out would refuse every move.
      endsAt: endsAt !== null && endsAt <= at ? later(at, 1) : endsAt,
      attendance: { ...attendance, paused: null },
    }),
  };
}

/** The game after a seat's command, by default the awaited seat's. Null if it is refused. */
export function after(game: Game, command: PostedCommand, seat = game.state.awaiting?.seat): Game | null {
  if (seat === undefined) return null;
  const { state, board } = game;
  const decision = decide(state, command, { board, actor: seatHolder(seat), at: state.at, chance: null });
  return 'refusal' in decision ? null : { state: decision.state, board };
}

export interface Outcome {
  command: PostedCommand;
  chance: number;
}

/** All that can come of the dice or the card that a game waits for. None if it waits for neither. */
export function outcomesOf({ state }: Game): Outcome[] {
  const { awaiting } = state;
  if (awaiting?.kind === 'dice') {
    return THROWS[awaiting.count].map(({ dice, chance }) => ({ command: { type: 'enter-dice', dice }, chance }));
  }
  if (awaiting?.kind !== 'card') return [];
  const { unseen, used } = state.decks[awaiting.deck];
  const cards = unseen.length > 0 ? unseen : used.slice(0, 1);
  return cards.map((card) => ({ command: { type: 'enter-card', card }, chance: 1 / cards.length }));
}

/** The game once the clock has raised any debt that is open. */
export function withDebtsPaid(start: Game): Game {
  if (start.state.awaiting?.kind !== 'raise-money') return start;
  let game = onTrial(start);
  while (game.state.awaiting?.kind === 'raise-money') {
    const next = after(game, defaultAnswer(game) as PostedCommand);
    if (!next) break;
    game = next;
  }
  return game;
}

export function afterAll(game: Game, commands: readonly PostedCommand[]): Game | null {
  return commands.reduce<Game | null>((now, command) => now && after(now, command), game);
}

export function withCash({ state, board }: Game, purse: Purse, cash: number, deposit: number): Game {
  const balances = { ...state.balances, [cashAccount(purse)]: cash, [depositAccount(purse)]: deposit };
  return { board, state: stateWith(state, { balances }) };
}

/** The answer that founds a syndicate with these members, and with its proposer as the director. */
function foundingAnswer({ kind, seat }: Question, { proposer }: Proposal, joining: readonly number[]): PostedCommand {
  if (kind === 'vote') return { type: 'vote', candidate: proposer };
  if (kind !== 'dice') return { type: joining.includes(seat) ? 'join-syndicate' : 'pass' };
  // No two throw the same, so a lot takes one round.
  return { type: 'enter-dice', dice: [DIE_FACES - ((seat - proposer + MAX_PLAYERS) % MAX_PLAYERS)] };
}

/** The game once a syndicate that is proposed has been founded, or has come to nothing. */
export function founded(game: Game, joining: readonly number[]): Game {
  const { awaiting, proposal } = game.state;
  const next = awaiting && proposal && after(game, foundingAnswer(awaiting, proposal, joining));
  return next ? founded(next, joining) : game;
}
