import type { CommandRule } from '../model/command-rule.js';
import { SEATS, seatHolder } from '../model/holders.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../model/limits.js';
import type { Game, Play } from '../model/play.js';
import type { Refusal } from '../model/refusals.js';
import { findPlayer, playerAt } from '../model/seats.js';
import { later, MINUTE } from '../model/time.js';
import { inLobby } from './asking.js';
import { cancelGame } from './ending.js';
import { beginTurn } from './turn.js';

/** Equal for names that differ only in case. The detour also equates ß, ẞ and SS, and the two Greek sigmas. */
export function nameKey(name: string): string {
  return name.toLowerCase().toUpperCase().toLowerCase().normalize('NFC');
}

export function seated({ state }: Game, seat: number): Refusal | null {
  return findPlayer(state, seat) ? null : { code: 'no-such-seat', seats: state.players.map((player) => player.seat) };
}

function vacate(play: Play, seat: number, removed: boolean): void {
  play.emit('player-left', { seat, name: playerAt(play.state, seat).name, removed });
}

export const join: CommandRule<'join', Game> = {
  gate(game) {
    const { seats: max = MAX_PLAYERS } = game.state.setup;
    return inLobby(game) ?? (game.state.players.length < max ? null : { code: 'game-full', rule: 'G1', max });
  },
  check: ({ state }, { name }) =>
    state.players.some((player) => nameKey(player.name) === nameKey(name)) ? { code: 'name-taken', name } : null,
  apply(play, { name, entropy = '', bot = null }) {
    const seat = Math.min(...SEATS.filter((free) => !findPlayer(play.state, free)));
    play.emit('player-joined', { seat, name, entropy, bot, square: play.board.edition.startSquare });
  },
};

export const leave: CommandRule<'leave'> = {
  gate: inLobby,
  apply: (play, _command, { seat }) => vacate(play, seat, false),
};

export const removePlayer: CommandRule<'remove-player', Game> = {
  gate: inLobby,
  check: (game, { seat }) => seated(game, seat),
  candidates: ({ state }) => state.players.map(({ seat }) => ({ type: 'remove-player', seat })),
  apply: (play, { seat }) => vacate(play, seat, true),
};

export const cancel: CommandRule<'cancel', Game> = {
  gate: inLobby,
  apply: (play) => cancelGame(play, play.given.actor === 'clock' ? 'expired' : 'host'),
};

export const start: CommandRule<'start', Game> = {
  gate: (game) =>
    inLobby(game) ??
    (game.state.players.length >= MIN_PLAYERS ? null : { code: 'too-few-players', rule: 'G1', min: MIN_PLAYERS }),
  check(game, { firstSeat, byDice }) {
    if (firstSeat === undefined) return null;
    return byDice ? { code: 'first-seat-and-dice', rule: 'G3' } : seated(game, firstSeat);
  },
  candidates: ({ state }) => [
    { type: 'start' },
    ...state.players.map(({ seat }) => ({ type: 'start', firstSeat: seat }) as const),
  ],
  apply(play, command) {
    const { players, setup } = play.state;
    const firstSeat = command.firstSeat ?? Math.min(...players.map(({ seat }) => seat));
    const endsAt = setup.end.minutes === null ? null : later(play.given.at, setup.end.minutes * MINUTE);
    // The lobby closes before the first die is thrown, so nobody can add entropy to the seed after a draw.
    if (command.byDice) play.emit('first-turn-contested', { endsAt });
    else play.emit('game-started', { firstSeat, endsAt });
    for (const { seat } of players) {
      play.pay('bank', seatHolder(seat), setup.rules.startingCash, { reason: 'starting-cash', rule: 'G3' });
    }
    if (!command.byDice) beginTurn(play, firstSeat, 1);
  },
};

/** G3: the last join starts a game that has `seats`. The newcomer's entropy is logged before the first die. */
export function startIfFull(play: Play): void {
  const { players, setup } = play.state;
  if (players.length === setup.seats && setup.startsWhenFull !== false)
    start.apply(play, { type: 'start', byDice: true }, play);
}
