import { findingsOf, Reviewer, reviewOf, type Gift, type Moment, type SeatReview } from '../../analysis/index.js';
import { playerAt, type GameState, type Language } from '../../domain/index.js';
import { readExportFile, type Evidence } from '../../log/export-file.js';
import type { LoggedEvent } from '../../log/logged-event.js';
import { UnreadableExport } from '../../log/unreadable-export.js';
import { audit } from '../../verify/auditor.js';
import { CHECK_NAMES } from '../../verify/checks/check.js';
import { REPORT_TEXTS } from '../../wording/review-report.js';

export interface ReviewTask {
  /** Of the open file, which all threads share. */
  descriptor: number;
  language: Language;
  /** The members' names, by pseudonym. Moments are worded only if these are given. */
  namesInMoments?: ReadonlyMap<string, string>;
}

export interface Skipped {
  reason: 'unfinished' | 'cancelled' | 'duplicate' | 'failed' | 'unreadable';
  detail: string;
}

export interface Reviewed {
  game: string;
  /** The hash of the event that finished the game, which its copies share. */
  ending: string;
  /** With the names that the log has. */
  items: (SeatReview & { name: string })[];
  gifts: Gift[];
  moments?: Moment[];
}

async function reviewEvidence(evidence: Evidence, task: ReviewTask): Promise<Reviewed | Skipped> {
  const { language, namesInMoments: names } = task;
  // The evaluator trusts a log to follow the rules. Who signed it is for `verify` to say.
  const { findings, state, board } = await audit(evidence, { publicKeys: [], only: false });
  const failed = CHECK_NAMES.find((name) => findings[name].status === 'failed');
  if (failed || !state || !board) {
    const check = failed ?? 'refereeing';
    return { reason: 'failed', detail: REPORT_TEXTS.failed(check, findings[check].detail?.[language] ?? '')[language] };
  }
  if (state.status !== 'finished') {
    const reason = state.status === 'cancelled' ? 'cancelled' : 'unfinished';
    return { reason, detail: REPORT_TEXTS[reason][language] };
  }

  const reviewer = new Reviewer(board);
  let ending = '';
  for await (const page of evidence.pages() as AsyncIterable<Iterable<LoggedEvent>>) {
    for (const event of page) {
      reviewer.take(event);
      if (event.type === 'game-finished') ending = event.hash;
    }
  }
  const found = findingsOf(reviewer);
  const named = (position: GameState): GameState => ({
    ...position,
    players: position.players.map((player) => ({ ...player, name: names?.get(player.name) ?? player.name })),
  });
  return {
    game: state.id,
    ending,
    items: found.items.map((item) => ({ name: playerAt(state, item.seat).name, ...item })),
    gifts: found.gifts,
    moments: names && reviewOf(found, board, language, named).moments,
  };
}

/** Reviews one export among many. What it takes and gives is plain data, which passes between threads. */
export default async function reviewFile(task: ReviewTask): Promise<Reviewed | Skipped> {
  try {
    return await reviewEvidence(await readExportFile(task.descriptor), task);
  } catch (error) {
    if (!(error instanceof UnreadableExport)) throw error;
    return { reason: 'unreadable', detail: error.sentence(task.language) };
  }
}
