import type { Language } from '../../domain/index.js';
import { SURVEY_TEXTS } from '../../wording/audit/survey.js';
import type { Finding } from '../checks/check.js';
import { noteOn, type AuditNote } from '../notes.js';
import type { Verdict } from '../report.js';
import { testDice, type DiceTest } from './dice.js';
import type { Examination } from './examine.js';
import type { RegisterCheck, RegisteredGame } from './register-copy.js';

/** From good to bad. A file on its own is `unreadable` or `failed` where a game of a register is `altered`. */
export const OUTCOMES = [
  'proved',
  'private',
  'hidden',
  'purged',
  'unfinished',
  'incomplete',
  'unreadable',
  'failed',
  'altered',
  'missing',
] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface GameResult extends Omit<Examination, 'verdict' | 'ended'> {
  outcome: Outcome;
  gameHash?: string;
  file?: string;
}

export interface RegisterReport {
  /** The signed note. */
  checkpoint: string;
  origin: string;
  size: number;
  root: string;
  /** Whether the keys came with the register, and not from the auditor. */
  ownKeys: boolean;
  /** All of them, or else the one that failed. */
  checks: { name: RegisterCheck | 'table'; status: Finding['status']; detail?: string }[];
}

/** The report on many games. */
export interface Survey {
  ok: boolean;
  verdict: Verdict;
  register: RegisterReport | null;
  counts: Record<Outcome, number>;
  events: number;
  games: Omit<GameResult, 'dice' | 'notes' | 'counted'>[];
  dice: DiceTest[];
  notes: AuditNote[];
}

export function isFailure({ outcome }: Pick<GameResult, 'outcome'>): boolean {
  return outcome === 'failed' || outcome === 'altered' || outcome === 'missing';
}

export function ofFile(file: string, { verdict, ended: _, ...found }: Examination): GameResult {
  return { outcome: verdict, file, ...found };
}

export function unexamined({ id, gameHash }: RegisteredGame, outcome: Outcome, detail?: string): GameResult {
  return { outcome, game: id, gameHash, events: 0, detail };
}

/** An export that was examined with the game's pins. */
export function ofRegistered(game: RegisteredGame, examination: Examination, language: Language): GameResult {
  const { verdict, ended, events, ...found } = examination;
  const plain = (outcome: Outcome, detail?: string): GameResult => ({
    ...unexamined(game, outcome, detail),
    events,
    notes: found.notes,
  });
  const full = (outcome: Outcome): GameResult => ({ ...plain(outcome), ...found, game: game.id });
  const altered = (detail: string): GameResult => ({ ...plain('altered', detail), check: 'register' });

  if (verdict === 'failed' || verdict === 'unreadable') return full('altered');
  if (found.game !== game.id) return altered(SURVEY_TEXTS.otherGame[language]);
  if (game.state === null) return altered(SURVEY_TEXTS.unregistered[language]);
  if (!ended) return plain('unfinished');
  const isClosed = game.state === 'closed' && game.pins.at(-1)?.version === events;
  return isClosed ? full(verdict) : plain('unfinished', SURVEY_TEXTS.endedLater[language]);
}

/** `more` are the notes that no log gives. */
export function surveyOf(
  results: readonly GameResult[],
  register: RegisterReport | null,
  language: Language,
  more: AuditNote[] = [],
): Survey {
  const count = (outcome: Outcome): number => results.filter((result) => result.outcome === outcome).length;
  const statuses = register?.checks.map(({ status }) => status) ?? [];
  const failed = results.some(isFailure) || statuses.includes('failed');
  const proved = count('proved') === results.length && !statuses.includes('unverifiable');
  const notes = results.flatMap(({ game, notes = [] }) => notes.map((kind) => noteOn(game, kind, language)));
  // Dice that are counted twice would look less even than they are.
  const throws = new Map(results.flatMap(({ dice }) => (dice ? [[dice.ending, dice.throws]] : [])));
  return {
    ok: !failed,
    verdict: failed ? 'failed' : proved ? 'proved' : 'incomplete',
    register,
    counts: Object.fromEntries(OUTCOMES.map((outcome) => [outcome, count(outcome)])) as Survey['counts'],
    events: results.reduce((sum, { events }) => sum + events, 0),
    games: results.map(({ dice: _dice, notes: _notes, counted: _counted, ...result }) => result),
    dice: testDice([...throws.values()]),
    notes: [...notes, ...more],
  };
}
