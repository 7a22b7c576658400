import type { Game, Refusal } from '../../domain/index.js';
import { problem, Problem } from '../../http/problem.js';
import { explainRefusal } from '../../wording/index.js';

/** Also for a private game, which must look just like one that does not exist. */
export function gameNotFound(): Problem {
  return problem('game-not-found', {
    en: 'There is no such game. A private game needs one of its tokens.',
    da: 'Spillet findes ikke. Et privat spil kræver et af sine tokens.',
  });
}

export function versionNotFound({ state }: Game): Problem {
  const detail = {
    en: `The game has no such moment. Its versions run from 1 to ${state.version}.`,
    da: `Spillet har ikke dette øjeblik. Dets versioner går fra 1 til ${state.version}.`,
  };
  return problem('version-not-found', detail, { members: { version: state.version } });
}

export function staleVersion({ state }: Game, expected: number): Problem {
  const detail = {
    en: `The game is at version ${state.version}, not ${expected}. Fetch its actions and choose again.`,
    da: `Spillet er ved version ${state.version}, ikke ${expected}. Hent dets handlinger, og vælg igen.`,
  };
  return problem('stale-version', detail, { members: { version: state.version } });
}

export function refused(refusal: Refusal, game: Game): Problem {
  const { code, rule, ...facts } = refusal;
  const detail = { en: explainRefusal(refusal, game, 'en'), da: explainRefusal(refusal, game, 'da') };
  const members = { rule, facts, version: game.state.version };
  return new Problem(code === 'forbidden' ? 403 : 409, code, detail, { members });
}
