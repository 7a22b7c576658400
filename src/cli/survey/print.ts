import type { Language } from '../../domain/index.js';
import { harmless } from '../../verify/checks/check.js';
import { FEWEST_DICE, LOWEST_P, type DiceTest } from '../../verify/survey/dice.js';
import { OUTCOMES, type RegisterReport, type Survey } from '../../verify/survey/outcomes.js';
import { SURVEY_TEXTS } from '../../wording/audit/survey.js';
import { VERDICT_TEXTS } from '../../wording/audit/verdicts.js';

const NOTABLE_P = 0.01;

function registerLines({ origin, size, root, ownKeys, checks }: RegisterReport, language: Language): string[] {
  return [
    SURVEY_TEXTS.register(origin, size, root)[language],
    ...(ownKeys ? [SURVEY_TEXTS.ownKeys[language]] : []),
    ...checks.map(({ name, status, detail = '' }) => `${status.padEnd(13)} ${name.padEnd(13)} ${detail}`),
  ];
}

function gameLine({ outcome, file, game, gameHash, check, version, detail = '' }: Survey['games'][number]): string {
  const place = [check, version && `version ${version}`].filter(Boolean).join(', ');
  return `${outcome.padEnd(13)} ${file ?? game ?? `gameHash ${gameHash}`}  ${place && `${place}: `}${detail}`;
}

function shownP(p: number | null): string {
  return p === null ? '-' : p <= LOWEST_P ? `<${LOWEST_P}` : p.toPrecision(2);
}

function diceLines(tests: DiceTest[], language: Language): string[] {
  const adjusted = tests.flatMap(({ adjustedP }) => adjustedP ?? []);
  if (adjusted.length === 0) return [SURVEY_TEXTS.tooFewDice(FEWEST_DICE)[language]];
  const [seatColumn = '', diceColumn = '', ...testColumns] = SURVEY_TEXTS.diceColumns[language];
  const rows = [
    [seatColumn, diceColumn, 1, 2, 3, 4, 5, 6, ...testColumns],
    ...tests.map(({ seat, dice, faces, chiSquare, p, adjustedP }) => [
      seat ?? SURVEY_TEXTS.allSeats[language],
      dice,
      ...faces,
      chiSquare?.toFixed(2) ?? '-',
      shownP(p),
      shownP(adjustedP),
    ]),
  ].map((row) => row.map(String));
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const sentence = Math.min(...adjusted) < NOTABLE_P ? SURVEY_TEXTS.unevenDice : SURVEY_TEXTS.evenDice;
  const lines = rows.map((row) => row.map((cell, column) => cell.padStart(width(column))).join('  '));
  return [...lines, sentence(NOTABLE_P)[language]];
}

/** Names every game that is not proved, the worst last, where the eye falls. */
export function readableSurvey(survey: Survey, language: Language): string {
  const { ok, verdict, register, counts, events, games, dice } = survey;
  const found = OUTCOMES.filter((outcome) => counts[outcome] > 0);
  const totals = SURVEY_TEXTS.totals(games.length, events)[language];
  const parts = [
    register ? registerLines(register, language) : [],
    games.length > 0 ? diceLines(dice, language) : [],
    found.flatMap((outcome) => games.filter((game) => game.outcome === outcome && outcome !== 'proved').map(gameLine)),
    [
      ...(games.length > 0
        ? [`${totals}: ${found.map((outcome) => `${counts[outcome]} ${outcome}`).join(', ')}.`]
        : []),
      ...(counts.private > 0 ? [SURVEY_TEXTS.privateGames[language]] : []),
      (verdict === 'failed' ? VERDICT_TEXTS.failed : SURVEY_TEXTS[verdict])[language],
      (ok ? VERDICT_TEXTS.ok : SURVEY_TEXTS.notOk)[language],
    ],
  ];
  return parts
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map((line) => harmless(line.trimEnd(), Infinity)).join('\n'))
    .join('\n\n');
}
