import type { Board, Language, RuleId } from '../../domain/index.js';
import { fullStop, Words } from '../words.js';
import { banking, buying, debts, earning, forcedSale, syndicate } from './dealing.js';
import { aim, car, firstLap, jail, turn } from './moving.js';

export interface GuideItem {
  title: string;
  text: string;
  rule: RuleId;
}

const CHAPTERS = [aim, turn, buying, earning, car, firstLap, banking, jail, debts, forcedSale, syndicate];

/** How to play on a board, by the newest rules and the usual house rules. What the edition lacks is left out. */
export function guideTo(board: Board, language: Language): GuideItem[] {
  const w = new Words(null, board, language);
  return CHAPTERS.flatMap((chapter) => {
    const sentences = chapter.tell(w).filter((sentence) => sentence !== false);
    if (sentences.length === 0) return [];
    return { title: chapter.title[language], text: sentences.map(fullStop).join(' '), rule: chapter.rule };
  });
}
