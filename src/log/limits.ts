export const MIB = 1024 * 1024;

/**
 * The most that any release has let into a log. They are written out apart from the limits on requests, so that
 * lowering one of those fails no honest game. They may rise, and never fall.
 */
export const LOGGED = {
  events: 100_000,
  nameLength: 40,
  entropyLength: 128,
  entropyAdditions: 10,
  idLength: 64,
  minutes: 525_600,
  rounds: 10_000,
  turnSeconds: 604_800,
  botPauseMs: 60_000,
  startingCash: 1_000_000,
  syndicates: 10,
} as const;

/** The events of one command. The wildest generated editions reach a quarter of it. */
export const MAX_COMMAND_BYTES = 256 * 1024;
/** Above the largest log that the standard edition can give: `node bench/audit.js sizes` measures that. */
export const MAX_LOG_BYTES = 100 * MIB;

export const MAX_EXPORT_NESTING = 32;
/** Forks and imports in one log. */
export const MAX_COPIES = 100;

export interface ExportLimits {
  readonly bytes: number;
  /** One event, the edition or the receipt, not counting the white space between its tokens. */
  readonly partBytes: number;
  readonly spacedPartBytes: number;
  /** An audit holds a command in memory until its last event. */
  readonly commandEvents: number;
  readonly commandBytes: number;
  readonly events: number;
}

/** For an upload, and for the source of a fork. All that the service writes is within them. */
export const COPY_LIMITS: ExportLimits = {
  bytes: 256 * MIB,
  partBytes: 2 * MIB,
  spacedPartBytes: 8 * MIB,
  commandEvents: 10_000,
  commandBytes: 16 * MIB,
  // The command that reaches the event limit is carried out whole, and the log may then be copied.
  events: LOGGED.events + 10_000 + MAX_COPIES,
};
