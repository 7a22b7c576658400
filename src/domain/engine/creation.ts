import { SLOW_TURN_SECONDS } from './time-banks.js';
import type { Outcome } from './decide.js';
import type { Edition } from '../edition/edition.js';
import type { Continuation, ForkChanges, GameEvent } from '../model/events.js';
import { evolve } from '../model/evolve.js';
import { houseRulesBy, usualIn } from '../model/house-rules.js';
import { LOBBY_HOURS, MAX_EVENTS } from '../model/limits.js';
import { RULES_VERSION, rulesOf } from '../model/rules-versions.js';
import {
  CHANCE_SCHEMES,
  isStricter,
  type Access,
  type Box,
  type GameOptions,
  type Setup,
  type StoredSetup,
} from '../model/setup.js';
import type { GameState } from '../model/state.js';
import { HOUR, later } from '../model/time.js';
import { isPaused, timeLeft } from '../model/attendance.js';
import { differingOptions } from '../model/upcast.js';

const DEFAULT_MINUTES = 150;
const DEFAULT_TURN_SECONDS = 300;
const SLOW_GAME_ROUNDS = 120;
/** Long enough for a banker to undo a bot's move, and the one before it. */
const TABLE_BOT_PAUSE_MS = 2000;

export interface NewGame {
  id: string;
  at: string;
  edition: Edition;
  editionHash: string;
  options: GameOptions;
  /** Null for a table game. */
  seedCommitment: string | null;
  eventLimit?: number;
}

function endFor(options: GameOptions, timed: boolean, turnSeconds: number | null): Setup['end'] {
  const { end = {}, rulesVersion = RULES_VERSION } = options;
  const [minutes, rounds] = [end.minutes ?? null, end.rounds ?? null];
  if (!timed || minutes !== null || rounds !== null) return { minutes, rounds };
  const { untimedGamesEndByRounds } = rulesOf({ setup: { rulesVersion } });
  const slow = turnSeconds === null ? untimedGamesEndByRounds : turnSeconds > SLOW_TURN_SECONDS;
  return slow ? { minutes, rounds: SLOW_GAME_ROUNDS } : { minutes: DEFAULT_MINUTES, rounds };
}

function setupFor({ edition, editionHash, options, eventLimit = MAX_EVENTS }: NewGame): StoredSetup {
  const { chance = 'server', rules = {} } = options;
  const timed = chance === 'server';
  const { turnSeconds = timed ? DEFAULT_TURN_SECONDS : null } = options;
  return {
    name: options.name ?? null,
    access: options.access ?? 'public',
    chance,
    edition: editionHash,
    end: endFor(options, timed, turnSeconds),
    turnSeconds,
    botPauseMs: options.botPauseMs ?? (timed ? 0 : TABLE_BOT_PAUSE_MS),
    rules: houseRulesBy((_rule, name) => rules[name] ?? usualIn(edition, name)),
    rulesVersion: options.rulesVersion ?? RULES_VERSION,
    chanceScheme: CHANCE_SCHEMES[chance],
    eventLimit,
    ...differingOptions(chance, options),
    ...(options.advice !== undefined && { advice: options.advice }),
    ...(options.seats !== undefined && { seats: options.seats }),
    ...(options.seats !== undefined && options.startsWhenFull === false && { startsWhenFull: false }),
  };
}

function boxOf(edition: Edition): Box {
  return {
    bank: edition.bank,
    deeds: edition.deeds.map(({ square }) => square),
    shares: edition.shares.map(({ id }) => id),
    bonds: edition.bonds.count,
    news: edition.news.map(({ id }) => id),
    tips: edition.tips.map(({ id }) => id),
  };
}

function alone(state: GameState | null, event: GameEvent): Outcome {
  return { events: [event], state: evolve(state, event) };
}

export function createGame(game: NewGame): Outcome {
  const { id, at, edition, seedCommitment } = game;
  const data = {
    game: id,
    ...setupFor(game),
    seedCommitment,
    endsAt: later(at, LOBBY_HOURS * HOUR),
    box: boxOf(edition),
  };
  return alone(null, { version: 1, type: 'game-created', at, actor: 'host', data });
}

/** What may be asked of a fork. */
export interface ForkOptions {
  name?: string | null;
  /** Only a stricter one than the parent's has any effect. */
  access?: Access;
  /** Gives the fork `hostControls`, and pauses it if it is in play. The copy of a paused game is paused anyway. */
  paused?: boolean;
  /** The copied events came from a file that an unknown key signed, and the fork ends before the event that says so. */
  fromUnknownKey?: boolean;
}

export interface Sequel extends ForkOptions {
  id: string;
  /** Never before the latest event that is copied. */
  at: string;
  /** The hash of that event. */
  hash: string;
  /** Null unless `needsNewSeed`. */
  seedCommitment: string | null;
  /** For an import: the key that signed the receipt. */
  signer?: { keyId: string; keyKnown: boolean };
}

export function needsNewSeed({ setup, ending }: GameState): boolean {
  return setup.chance === 'server' && ending === null;
}

function changesFor(state: GameState, { name, access, paused, fromUnknownKey }: ForkOptions): ForkChanges {
  const { setup, status } = state;
  return {
    ...(name !== undefined && name !== setup.name && { name }),
    ...(access && isStricter(access, setup.access) && { access }),
    ...(paused && !setup.hostControls && { hostControls: true }),
    ...(paused && status === 'playing' && !isPaused(state) && { paused: timeLeft(state, state.at) }),
    ...(fromUnknownKey && { fromUnknownKey: true }),
  };
}

/** The options that give a fork these changes, for refereeing it again. */
export function forkOptionsIn({ name, access, hostControls, paused, fromUnknownKey }: ForkChanges): ForkOptions {
  return { name, access, paused: hostControls ?? paused !== undefined, fromUnknownKey };
}

/** The event that makes a copied log a game of its own: a fork, or with a `signer` an import. */
export function continueGame(state: GameState, sequel: Sequel): Outcome {
  const { id, at, hash, seedCommitment, signer } = sequel;
  const changes = changesFor(state, signer ? { paused: sequel.paused } : sequel);
  const pause = Date.parse(at) - Date.parse(state.at);
  const resumed = (time: string | null = null): string | null => (time && !changes.paused ? later(time, pause) : null);
  const data: Continuation = {
    game: id,
    source: { game: state.id, version: state.version, hash },
    seedCommitment,
    endsAt: resumed(state.endsAt),
    deadline: resumed(state.awaiting?.deadline),
  };
  const stamp = { version: state.version + 1, at, actor: 'host' } as const;
  return alone(
    state,
    signer
      ? { ...stamp, type: 'game-imported', data: { ...data, ...signer, ...changes } }
      : { ...stamp, type: 'game-forked', data: { ...data, ...changes } },
  );
}
