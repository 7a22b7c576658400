const MIB = 1024 * 1024;

/**
 * The most that any release has let into a log. They are written out apart from the limits on requests, so that
 * lowering one of those fails no honest game. They may rise, and never fall.
 */
export const LOGGED = {
  events: 100_000,
  nameLength: 40,
  entropyLength: 128,
  idLength: 64,
  minutes: 525_600,
  rounds: 10_000,
  turnSeconds: 604_800,
  botPauseMs: 60_000,
  startingCash: 1_000_000,
  syndicates: 10,
} as const;

/** Above the longest export, re-indented: `node bench/audit.js sizes` measures that. */
export const MAX_EXPORT_BYTES = 256 * MIB;
/** One event, the edition or the receipt, not counting the white space between its tokens. */
export const MAX_PART_BYTES = 2 * MIB;
export const MAX_SPACED_PART_BYTES = 8 * MIB;
export const MAX_EXPORT_NESTING = 32;

/** A command is held in memory until its last event. Both are far above what the limit on effects allows. */
export const MAX_COMMAND_EVENTS = 10_000;
export const MAX_COMMAND_CHARACTERS = 16 * MIB;
/** Forks and imports in one log. */
export const MAX_COPIES = 100;
/** The command that reaches the event limit is carried out whole, and the log may then be copied. */
export const MAX_LOG_EVENTS = LOGGED.events + MAX_COMMAND_EVENTS + MAX_COPIES;
