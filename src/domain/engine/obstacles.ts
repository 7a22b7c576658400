import { inOrder, sceneFor, type Scene } from '../model/command-rule.js';
import type { PostedCommand } from '../model/commands.js';
import type { Game } from '../model/play.js';
import type { Refusal } from '../model/refusals.js';
import { findPlayer } from '../model/seats.js';
import { DEALINGS } from './command-rules.js';

export type DealingType = keyof typeof DEALINGS;
export const DEALING_TYPES = Object.keys(DEALINGS) as DealingType[];

export interface RefusedCommand {
  command: PostedCommand;
  refusal: Refusal;
}

/** Why no dealing of a kind is allowed. */
export interface Obstacle {
  type: DealingType;
  refusal: Refusal;
  /** What is refused: any such dealing, whatever it names; the one that comes nearest; or there is `nothing` to name. */
  about: 'any' | PostedCommand | 'nothing';
}

export interface Obstacles {
  unavailable: Obstacle[];
  /** Of the other kinds, the dealings that would be refused. */
  refused: RefusedCommand[];
}

const RULES = inOrder<Scene>(DEALINGS);

/** The cheapest of what is too dear says most, and after that a right with nothing to use it on. */
function distance({ refusal }: RefusedCommand): number {
  if (refusal.code === 'insufficient-cash') return refusal.needed;
  return Number.MAX_SAFE_INTEGER - (refusal.code === 'nothing-to-demand' ? 1 : 0);
}

/** Where a rule has no candidates, its `check` refuses whatever is named. */
function aboutAnything({ state, board }: Game, type: DealingType): PostedCommand {
  const [square = 1, share = '', group = ''] = [
    state.plots[0]?.square,
    state.shares[0]?.id,
    board.edition.groups[0]?.id,
  ];
  return { type, square, share, group } as PostedCommand;
}

/** The dealings that `actions` leaves out for a seat, each with the refusal that `decide` would give. */
export function obstacles(game: Game, seat: number, byBanker = false): Obstacles {
  const found: Obstacles = { unavailable: [], refused: [] };
  if (!findPlayer(game.state, seat)) return found;
  const scene = sceneFor(game, seat, byBanker);
  for (const rule of RULES) {
    const type = rule.type as DealingType;
    const closed = rule.gate(scene);
    if (closed) found.unavailable.push({ type, refusal: closed, about: 'any' });
    if (closed || !rule.candidates) continue;

    const candidates = rule.candidates(scene) as PostedCommand[];
    const tried = candidates.length > 0 ? candidates : [aboutAnything(game, type)];
    const refused = tried.flatMap((command) => {
      const refusal = rule.check?.(scene, command);
      return refusal ? { command, refusal } : [];
    });
    const [nearest] = refused.length === tried.length ? refused.toSorted((a, b) => distance(a) - distance(b)) : [];
    if (!nearest) found.refused.push(...refused);
    else found.unavailable.push({ type, refusal: nearest.refusal, about: candidates[0] ? nearest.command : 'nothing' });
  }
  return found;
}
