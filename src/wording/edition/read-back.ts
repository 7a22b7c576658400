import type { Fault } from '../../domain/edition/checks/fault.js';
import type { Card, Language } from '../../domain/index.js';
import { capitalised, fullStop } from '../words.js';
import { clause } from './effects.js';
import { lastingClause } from './lasting.js';
import { DraftNames } from './names.js';

export interface Sentence {
  /** Such as `tips[3]`. */
  path: string;
  text: string;
}

/** A short id can stand for a long name, so the answer would otherwise outgrow the draft many times. */
const LONGEST_SENTENCE = 2_000;

function readOne(w: DraftNames, { effects = [], lasting = {} }: Pick<Card, 'effects' | 'lasting'>): string {
  const clauses = [...effects.map((effect) => clause(w, effect)), lastingClause(w, lasting)].filter(Boolean);
  const text = clauses.map((one) => fullStop(capitalised(one))).join(' ');
  return text.length > LONGEST_SENTENCE ? `${text.slice(0, LONGEST_SENTENCE - 1).toWellFormed()}…` : text;
}

/** What each square and card does, for those whose effects have none of the draft's faults. */
export function readBack(draft: unknown, faults: readonly Fault[], language: Language): Sentence[] {
  // It is no edition at all, or has faults that are not listed.
  if (faults.some(({ path }) => path === '')) return [];
  const unreadable = new Set(faults.map(({ path }) => /^\w+\[\d+\](?=$|\.effects|\.lasting)/.exec(path)?.[0]));
  const w = new DraftNames(draft, language);
  // The entries of a list that is too long have not been checked.
  const lists = ['squares', 'news', 'tips'].filter((list) => faults.every(({ path }) => path !== list));
  return lists.flatMap((list) =>
    w.entries(list).flatMap((entry, index) => {
      const path = `${list}[${index}]`;
      const text = unreadable.has(path) ? '' : readOne(w, entry);
      return text === '' ? [] : [{ path, text }];
    }),
  );
}
