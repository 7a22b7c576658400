import {
  actions,
  actionsOnBehalf,
  controls,
  type Action,
  type Game,
  type GameEvent,
  type Language,
  type PostedCommand,
} from '../../domain/index.js';
import { consequenceOf, labelFor } from '../../wording/index.js';
import type { You } from '../auth/token.js';
import { withNames, type GameToShow } from './shown-names.js';

export interface ActionView extends Omit<Action, 'command'> {
  command: PostedCommand & { expectedVersion: number };
  label: string;
  consequence?: string;
}

/** What a caller may send now. */
export interface Choices {
  actions: ActionView[];
  controls: ActionView[];
}

function actionsFor(game: Game, you: You, seat?: number): Action[] {
  const isBanker = you.role === 'host' && game.state.setup.chance === 'table';
  if (seat !== undefined) return isBanker ? actionsOnBehalf(game, seat) : actions(game, seat);
  if (you.role === 'host') return actions(game, 'host');
  return you.seat === null ? [] : actions(game, you.seat);
}

function controlsFor(game: GameToShow, you: You, seat?: number): Action[] {
  const who = seat ?? (you.role === 'host' ? 'host' : you.seat);
  return who === null ? [] : controls(game, who, game.club?.rated);
}

/** The caller's, or those of `seat`. `undoable` are the events that an undo would take back. */
export function choicesFor(
  logged: GameToShow,
  language: Language,
  you: You,
  seat?: number,
  undoable?: GameEvent[],
): Choices {
  const game = withNames(logged);
  const expectedVersion = game.state.version;
  const view = (action: Action): ActionView => ({
    // A spread of so many shapes is slow.
    command: Object.assign({}, action.command, { expectedVersion }),
    label: labelFor(action, game, language, undoable),
    consequence: consequenceOf(action.command, game, language, seat ?? you.seat),
    cashChange: action.cashChange,
    range: action.range,
  });
  return { actions: actionsFor(game, you, seat).map(view), controls: controlsFor(logged, you, seat).map(view) };
}
