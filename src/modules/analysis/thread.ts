// What the threads of `AnalysisThreads` run.
import { once } from 'node:events';
import type { MessagePort } from 'node:worker_threads';
import { LRUCache } from 'lru-cache';
import { adviceFor, bestCommand, chancesIn, findingsOf, Reviewer } from '../../analysis/index.js';
import type { Advice, Chances } from '../../analysis/index.js';
import { actions, Board } from '../../domain/index.js';
import type { Edition, Game, GameEvent, GameState, Language, PostedCommand } from '../../domain/index.js';

/** An edition is costly to copy, so it comes only after the thread has answered null for want of it. */
export interface Position {
  state: GameState;
  edition?: Edition;
}

/** The thread asks on `port` for each page of the log. An empty page ends it. */
export interface Log {
  hash: string;
  edition: Edition;
  port: MessagePort;
}

/** The evaluator keeps its tables with a board. The size is that of an edition's JSON. */
const boards = new LRUCache<string, Board>({ max: 32, maxSize: 8 * 1024 * 1024 });

function boardOf(hash: string, edition: Edition): Board {
  const known = boards.get(hash);
  if (known) return known;
  const board = new Board(edition);
  boards.set(hash, board, { size: JSON.stringify(edition).length });
  return board;
}

function gameIn({ state, edition }: Position): Game | null {
  const board = edition ? boardOf(state.setup.edition, edition) : boards.get(state.setup.edition);
  return board ? { state, board } : null;
}

export function chances(task: Position): Chances | null {
  const game = gameIn(task);
  return game && chancesIn(game);
}

export function advice(task: Position & { seat: number; language: Language }): Advice[] | null {
  const game = gameIn(task);
  return game && adviceFor(game, task.seat, task.language);
}

export function move(task: Position & { seat: number }): PostedCommand | null {
  const game = gameIn(task);
  return game && bestCommand(game, actions(game, task.seat));
}

/** Gives `Findings` as JSON. */
export async function review({ hash, edition, port }: Log): Promise<string> {
  const reviewer = new Reviewer(boardOf(hash, edition));
  for (;;) {
    port.postMessage('next');
    const [page] = (await once(port, 'message')) as [GameEvent[]];
    if (page.length === 0) return JSON.stringify(findingsOf(reviewer));
    for (const event of page) reviewer.take(event);
  }
}
