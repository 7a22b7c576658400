import { houseRulesBy, RULES_VERSION, usualIn, type Board, type Language, type RuleId } from '../../domain/index.js';
import { fullStop, Words } from '../words.js';
import type { Terms } from './chapter.js';
import { banking, buying, debts, earning, forcedSale, syndicate } from './dealing.js';
import { aim, car, firstLap, jail, turn } from './moving.js';

export interface GuideItem {
  title: string;
  text: string;
  rule: RuleId;
}

const CHAPTERS = [aim, turn, buying, earning, car, firstLap, banking, jail, debts, forcedSale, syndicate];

/** Those of a new game whose host names none. */
function usualTerms({ edition }: Board): Terms {
  return { rules: houseRulesBy((_rule, name) => usualIn(edition, name)), rulesVersion: RULES_VERSION };
}

/** How to play a game with this setup, or else any game on the board. What it lacks is left out. */
export function guideTo(board: Board, language: Language, setup: Terms = usualTerms(board)): GuideItem[] {
  const w = new Words(null, board, language);
  return CHAPTERS.flatMap((chapter) => {
    const sentences = chapter.tell(w, setup).filter((sentence) => sentence !== false);
    if (sentences.length === 0) return [];
    return { title: chapter.title[language], text: sentences.map(fullStop).join(' '), rule: chapter.rule };
  });
}
