import type { Game, Refusal } from '../../domain/index.js';
import { problem, Problem } from '../../http/problem.js';
import { explainRefusal } from '../../wording/index.js';
import { GAME_TEXTS } from '../../wording/service/games.js';
import { withNames, type GameToShow } from './shown-names.js';

/** Also for a private game, which must look just like one that does not exist. */
export function versionNotFound({ state }: Pick<Game, 'state'>): Problem {
  return problem('version-not-found', GAME_TEXTS.noSuchMoment(state.version), { members: { version: state.version } });
}

export function staleVersion({ state }: Game, expected: number): Problem {
  return problem('stale-version', GAME_TEXTS.staleVersion(state.version, expected), {
    members: { version: state.version },
  });
}

export function refused(refusal: Refusal, game: GameToShow): Problem {
  const { code, rule, ...facts } = refusal;
  const shown = withNames(game);
  const detail = { en: explainRefusal(refusal, shown, 'en'), da: explainRefusal(refusal, shown, 'da') };
  const members = { rule, facts, version: game.state.version };
  return new Problem(code === 'forbidden' || code === 'advice-off' ? 403 : 409, code, detail, { members });
}
