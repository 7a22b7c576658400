import { hash as digest } from 'node:crypto';
import type { GameState, Language, Text } from '../../domain/index.js';
import { canonicalJson } from '../../json/canonical-json.js';
import { isPseudonym } from '../../league/pseudonyms.js';
import { resultOf, type Result } from '../../league/result.js';
import { readExportFile, type Evidence } from '../../log/export-file.js';
import type { Pin } from '../../log/register/entry.js';
import { UnreadableExport } from '../../log/unreadable-export.js';
import { isUuid } from '../../log/uuid.js';
import { SURVEY_TEXTS } from '../../wording/audit/survey.js';
import { audit } from '../auditor.js';
import { CHECK_NAMES, membersOf, type CheckName, type Findings } from '../checks/check.js';
import type { Trust } from '../checks/receipt.js';
import type { NoteKind } from '../notes.js';
import { reportOf, type Verdict } from '../report.js';
import { noFaces, type Throws } from './dice.js';

export interface Task {
  /** Of the open file, which all threads share. */
  descriptor: number;
  trust: Trust;
  /** What the register says of the log. */
  pins: readonly Pin[];
  language: Language;
}

/** What a game would add to a club's tables, and how it was arranged. */
export interface Counted {
  result: Result | null;
  isCopy: boolean;
  finishedAt: string | null;
  /** A hash of the edition, the rules and the length. */
  terms: string;
  /** Whether a guest or a bot had a seat. */
  hasOutsider: boolean;
  /** Whether the host, and not the dice, said who went first. */
  hasChosenStart: boolean;
}

/** What is kept of an export once it is audited. It is plain data, which passes between threads. */
export interface Examination {
  verdict: Verdict | 'unreadable';
  /** As the receipt says. */
  game?: string;
  ended?: boolean;
  events: number;
  /** The first check that failed, or else the first that kept it from being proved. */
  check?: CheckName | 'register';
  version?: number;
  detail?: string;
  /** If they are proved. Copies of a finished game have the same `ending`: the hash of the event that revealed the seed. */
  dice?: { ending: string; throws: Throws };
  notes?: NoteKind[];
  /** If it was refereed again without fault. */
  counted?: Counted;
}

/** Notes what the checks do not, as the events pass by on their way to them. */
class Onlooker {
  events = 0;
  ending = '';
  isStartedByDice = false;
  readonly throws: Throws = {};
  private readonly hashes: Map<number, unknown>;

  constructor(private readonly pins: readonly Pin[]) {
    this.hashes = new Map(pins.map(({ version }) => [version, null]));
  }

  take(event: unknown): void {
    const { type, data, hash } = membersOf(event);
    if (this.hashes.has(++this.events)) this.hashes.set(this.events, hash);
    if (type === 'game-finished' || type === 'game-cancelled') this.ending = String(hash);
    if (type === 'first-turn-contested') this.isStartedByDice = true;
    if (type === 'dice-thrown') this.count(membersOf(data));
  }

  /** Of the first pin that the log does not hold. */
  fault(): { version: number; detail: Text } | undefined {
    const broken = this.pins.find(({ version, hash }) => this.hashes.get(version) !== hash);
    if (!broken) return undefined;
    const { version } = broken;
    return { version, detail: version > this.events ? SURVEY_TEXTS.cutShort(this.events) : SURVEY_TEXTS.otherHistory };
  }

  /** The counts are used only if the log passes, so it is enough that a malformed event does no harm. */
  private count({ seat, dice }: Record<string, unknown>): void {
    if (typeof seat !== 'number' || !Array.isArray(dice)) return;
    const faces = (this.throws[seat] ??= noFaces());
    for (const die of dice as number[]) if (typeof die === 'number' && die - 1 in faces) (faces[die - 1] as number)++;
  }
}

function countedOf(state: GameState, { isStartedByDice }: Onlooker): Counted {
  const { edition, rulesVersion, rules, end, chance } = state.setup;
  return {
    result: resultOf(state),
    isCopy: state.origin !== null,
    finishedAt: state.ending?.standings ? state.ending.at : null,
    terms: digest('sha256', canonicalJson({ edition, rulesVersion, rules, end }), 'base64'),
    hasOutsider: state.players.some(({ name, bot }) => bot !== null || !isPseudonym(name)),
    // At a table, the players may have thrown for it themselves.
    hasChosenStart: chance === 'server' && !isStartedByDice,
  };
}

function firstShortfall(findings: Findings): CheckName | undefined {
  return (
    CHECK_NAMES.find((name) => findings[name].status === 'failed') ??
    CHECK_NAMES.find((name) => findings[name].status === 'unverifiable' && !findings[name].inapplicable)
  );
}

async function examineEvidence(evidence: Evidence, { trust, pins, language }: Task): Promise<Examination> {
  const onlooker = new Onlooker(pins);
  const { findings, state, notes } = await audit(evidence, trust, { onEvent: (event) => onlooker.take(event) });
  const { verdict } = reportOf(findings, language);
  const { game, status } = membersOf(evidence.receipt);
  const log = {
    game: typeof game === 'string' && isUuid(game) ? game : undefined,
    ended: status === 'finished' || status === 'cancelled',
    events: onlooker.events,
  };

  const fault = verdict === 'failed' ? undefined : onlooker.fault();
  if (fault) return { ...log, verdict: 'failed', check: 'register', ...fault, detail: fault.detail[language] };
  const check = firstShortfall(findings);
  const { version, detail } = check ? findings[check] : {};
  const { ending, throws } = onlooker;
  const dice = verdict !== 'failed' && findings.seed.status === 'passed' ? { ending, throws } : undefined;
  const counted = state ? countedOf(state, onlooker) : undefined;
  return { ...log, verdict, check, version, detail: detail?.[language], dice, notes, counted };
}

/** Audits one export among many. */
export async function examine(task: Task): Promise<Examination> {
  try {
    return await examineEvidence(await readExportFile(task.descriptor), task);
  } catch (error) {
    if (!(error instanceof UnreadableExport)) throw error;
    return { verdict: 'unreadable', events: 0, detail: error.sentence(task.language) };
  }
}
