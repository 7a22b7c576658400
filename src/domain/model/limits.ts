export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 6;
export const DIE_FACES = 6;

/** G8: what one roll sets off beyond this lapses, so no edition can hang a game. */
export const MAX_EFFECTS_PER_ROLL = 200;
/** So that nobody can flood the log. A banker is not held to it. */
export const MAX_DEALINGS_PER_TURN = 100;
/** Deposits and withdrawals together. They cost nothing, so they have a tighter limit, which holds for a banker too. */
export const MAX_BANKINGS_PER_TURN = 10;
/** The bank's gifts stop here, so every balance stays an exact integer. */
export const MAX_BALANCE = 1e12;

export const MAX_STARTING_CASH = 1_000_000;
export const MAX_SYNDICATES = 10;
export const MAX_NAME_LENGTH = 40;
export const MAX_ENTROPY_LENGTH = 128;
/** By one player, after joining. */
export const MAX_ENTROPY_ADDITIONS = 10;
export const MAX_MINUTES = 525_600;
export const MAX_ROUNDS = 10_000;
export const MAX_TURN_SECONDS = 604_800;
export const MAX_BOT_PAUSE_MS = 60_000;
export const MAX_EVENTS = 100_000;
export const LOBBY_HOURS = 24;

/** Pauses, stand-ins and new tokens in one game, for the host and for each seat. What ends one is never counted. */
export const MAX_CONTROLS = 100;
/** How long the clock waits for a player who is away. */
export const AWAY_SECONDS = 2;
