import type { Command, CommandOf, Range } from './commands.js';
import type { Purse } from './holders.js';
import type { Game, Play } from './play.js';
import type { Refusal } from './refusals.js';
import type { Player } from './state.js';

/** A game as the seat that a command is for sees it, before the command. */
export interface Scene extends Game {
  readonly seat: number;
  readonly purse: Purse;
  /** The piece whose place counts: another than `seat` when a director acts in a member's turn. */
  readonly piece: Player;
}

/** The rule of one command. The same `gate` and `check` refuse it and list it, so the two cannot disagree. */
export interface CommandRule<T extends Command['type'], S extends Game = Scene> {
  /** Why no command of this type is allowed now. */
  gate(scene: S): Refusal | null;
  /** Why this one is not. */
  check?(scene: S, command: CommandOf<T>): Refusal | null;
  /** At least all that `check` would pass. Absent where the command has no fields. */
  candidates?(scene: S): CommandOf<T>[];
  cashChange?(scene: S, command: CommandOf<T>): number;
  range?(scene: S): Range;
  apply(play: Play, command: CommandOf<T>, scene: S): void;
}
