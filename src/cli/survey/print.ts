import type { Language } from '../../domain/index.js';
import { harmless } from '../../verify/checks/check.js';
import { NOTE_KINDS, type AuditNote } from '../../verify/notes.js';
import { FEWEST_DICE, LOWEST_P, type DiceTest } from '../../verify/survey/dice.js';
import { OUTCOMES, type RegisterReport, type Survey } from '../../verify/survey/outcomes.js';
import { SURVEY_TEXTS } from '../../wording/audit/survey.js';

const NOTABLE_P = 0.01;
const GAMES_NAMED = 3;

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
  if (Math.min(...adjusted) >= NOTABLE_P) return [SURVEY_TEXTS.evenDice(tests[0]?.dice ?? 0, NOTABLE_P)[language]];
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
  const lines = rows.map((row) => row.map((cell, column) => cell.padStart(width(column))).join('  '));
  return [...lines, SURVEY_TEXTS.unevenDice(NOTABLE_P)[language]];
}

/** A line for each kind. `--json` has every game. */
function noteLines(notes: AuditNote[], language: Language): string[] {
  return NOTE_KINDS.flatMap((kind) => {
    const ofKind = notes.filter((note) => note.kind === kind);
    const [first] = ofKind;
    if (!first) return [];
    const start = `${'note'.padEnd(13)} ${kind.padEnd(16)}`;
    if (kind === 'renamed' || kind === 'look-alike') return `${start} ${ofKind.map(({ detail }) => detail).join(' ')}`;
    const named = ofKind.flatMap(({ game }) => game ?? []).slice(0, GAMES_NAMED);
    const others = ofKind.length - named.length;
    const games = [...named, ...(named.length > 0 && others > 0 ? [SURVEY_TEXTS.andMore(others)[language]] : [])];
    return `${start} ${SURVEY_TEXTS.notes(ofKind.length)[language]}. ${first.detail} ${games.join(', ')}`;
  });
}

/** Names every game that is not proved, the worst last, where the eye falls. */
export function readableSurvey(survey: Survey, language: Language): string {
  const { verdict, register, counts, events, games, dice, notes } = survey;
  const hasTables = register?.checks.some(({ name }) => name === 'table');
  const found = OUTCOMES.filter((outcome) => counts[outcome] > 0);
  const totals = SURVEY_TEXTS.totals(games.length, events)[language];
  const parts = [
    register ? registerLines(register, language) : [],
    games.length > 0 ? diceLines(dice, language) : [],
    noteLines(notes, language),
    found.flatMap((outcome) => games.filter((game) => game.outcome === outcome && outcome !== 'proved').map(gameLine)),
    [
      ...(games.length > 0
        ? [`${totals}: ${found.map((outcome) => `${counts[outcome]} ${outcome}`).join(', ')}.`]
        : []),
      ...(counts.private > 0 ? [SURVEY_TEXTS.privateGames[language]] : []),
      SURVEY_TEXTS[verdict === 'proved' && hasTables ? 'provedWithTables' : verdict][language],
    ],
  ];
  return parts
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map((line) => harmless(line.trimEnd(), Infinity)).join('\n'))
    .join('\n\n');
}
