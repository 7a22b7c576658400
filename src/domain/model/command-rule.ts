import type { Action, Command, CommandOf, PostedCommand, Range } from './commands.js';
import type { Actor, Purse } from './holders.js';
import type { Game, Play } from './play.js';
import type { Refusal } from './refusals.js';
import { actingPiece, purseOf } from './seats.js';
import type { Player } from './state.js';

/** A game as the seat that a command is for sees it, before the command. */
export interface Scene extends Game {
  readonly seat: number;
  readonly purse: Purse;
  /** The piece whose place counts: another than `seat` when a director acts in a member's turn. */
  readonly piece: Player;
  /** Whether the banker of a table game sends the command for the seat. */
  readonly byBanker: boolean;
}

export function sceneFor({ state, board }: Game, seat: number, byBanker = false): Scene {
  return { state, board, seat, purse: purseOf(state, seat), piece: actingPiece(state, seat), byBanker };
}

/** A game as the sender of a control sees it. */
export interface ControlScene extends Game {
  readonly actor: Actor;
  readonly rated?: boolean;
}

/** The rule of one command. The same `gate` and `check` refuse it and list it, so the two cannot disagree. */
export interface CommandRule<T extends Command['type'], S extends Game = Scene> {
  /** Why no command of this type is allowed now. */
  gate(scene: S): Refusal | null;
  /** Why this one is not. */
  check?(scene: S, command: CommandOf<T>): Refusal | null;
  /** At least all that `check` would pass. `obstacles` explains the rest to players. Absent where the command has no fields. */
  candidates?(scene: S): CommandOf<T>[];
  cashChange?(scene: S, command: CommandOf<T>): number;
  range?(scene: S): Range;
  apply(play: Play, command: CommandOf<T>, scene: S): void;
}

type Listing<S extends Game> = (Omit<CommandRule<Command['type'], S>, 'apply'> & { type: PostedCommand['type'] })[];

/** All get the same fields, so that the loop over them sees objects of one shape. */
export function inOrder<S extends Game>(rules: Record<string, CommandRule<never, S> | object>): Listing<S> {
  return Object.entries(rules).map(([type, rule]) => {
    const { gate, check, candidates, cashChange, range } = rule as CommandRule<Command['type'], S>;
    return { type: type as PostedCommand['type'], gate, check, candidates, cashChange, range };
  });
}

/** Every command that these rules would accept, or at least the first `enough` of them. */
export function allowed<S extends Game>(rules: Listing<S>, scene: S, enough = Infinity): Action[] {
  const listed: Action[] = [];
  for (const rule of rules) {
    if (listed.length >= enough) break;
    if (rule.gate(scene)) continue;
    for (const command of (rule.candidates?.(scene) ?? [{ type: rule.type }]) as PostedCommand[]) {
      if (rule.check?.(scene, command)) continue;
      listed.push({ command, cashChange: rule.cashChange?.(scene, command), range: rule.range?.(scene) });
    }
  }
  return listed;
}
