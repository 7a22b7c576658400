import type { ValidateFunction } from 'ajv/dist/2020.js';
import { onTrial } from '../analysis/lookahead.js';
import { isRulesVersion, RULES_VERSION, type Game, type GameState, type Language } from '../domain/index.js';
import { readLoggedEdition } from '../log/edition/read-edition.js';
import { brokenInvariant } from '../simulator/invariants.js';
import { harmless, membersOf, shown } from '../verify/checks/check.js';
import { shapeFor } from '../verify/checks/event-shapes.js';
import { FINDINGS } from '../wording/audit/findings.js';
import { ENGINE_TEXTS } from '../wording/engine.js';
import { boardOf } from './edition.js';
import { refuser, type Refuse } from './engine-error.js';
import { Engine, POSITION_FORMAT } from './engine.js';
import { languageIn, parsed, type Document } from './input.js';
import { stateSchema } from './state-schema.js';

let shape: ValidateFunction | undefined;

function checkedState(state: unknown, refuse: Refuse): GameState {
  shape ??= shapeFor(stateSchema);
  if (shape(state)) return state as GameState;
  const { instancePath = '', params = {} } = shape.errors?.[0] ?? {};
  const missing = 'missingProperty' in params ? `/${String(params.missingProperty)}` : '';
  return refuse(ENGINE_TEXTS.misshapenPosition(shown(`/state${instancePath}${missing}`)));
}

/** What the schema cannot say of the players: they are in seat order, and on the board. */
function misplaced({ state: { players }, board }: Game): number {
  return players.findIndex(
    ({ seat, square }, place) => seat <= (players[place - 1]?.seat ?? 0) || square > board.edition.squares.length,
  );
}

/** A game that a limit has ended may have stopped with a card in the air, so only one in play is held to this. */
function impossibility(game: Game): string | null {
  try {
    return game.state.status === 'playing' || game.state.awaiting ? brokenInvariant(onTrial(game)) : null;
  } catch (error) {
    return (error as Error).message;
  }
}

/** The game in what `toJSON` has given. */
export function loadPosition(document: Document, options: { language?: Language } = {}): Engine {
  const language = languageIn(options, []);
  const refuse = refuser('invalid-position', language);
  const { format, edition, state: given, hash } = membersOf(parsed(document, refuse));
  if (format !== POSITION_FORMAT || !given) refuse(ENGINE_TEXTS.notAPosition(POSITION_FORMAT));
  const state = checkedState(given, refuse);
  const { rulesVersion } = state.setup;
  if (!isRulesVersion(rulesVersion)) refuse(FINDINGS.unknownRules(rulesVersion, RULES_VERSION));

  const game = { state, board: boardOf(edition, readLoggedEdition, language).board };
  const place = misplaced(game);
  if (place >= 0) refuse(ENGINE_TEXTS.misshapenPosition(shown(`/state/players/${place}`)));
  const cause = impossibility(game);
  if (cause) refuse(ENGINE_TEXTS.impossiblePosition(harmless(cause)));
  return new Engine(game, language, null, typeof hash === 'string' ? hash : null);
}
