// What the tables and the decks have in common.
import type { JSX } from 'preact';
import { say, unbroken } from '../language.js';
import { withEntry, withoutEntry } from './changes.js';
import { useEditing } from './draft.js';
import { itemsOf, pathText } from './values.js';

export interface Entries {
  entries: unknown[];
  isFull: boolean;
  add: (index: number, copyOf?: unknown) => void;
  remove: (index: number) => void;
}

export function useEntries(list: string, opensNew = false): Entries {
  const { draft, edition, replace, open } = useEditing();
  const entries = itemsOf(draft[list]);
  return {
    entries,
    isFull: entries.length >= (edition.properties?.[list]?.maxItems ?? Infinity),
    add: (index, copyOf) => {
      replace(withEntry(draft, edition, list, index, copyOf));
      open(opensNew ? pathText([list, index]) : '');
    },
    remove: (index) => {
      replace(withoutEntry(draft, edition, list, index));
      open('');
    },
  };
}

/** What the service reads a square's or a card's effects as. */
export function Sentence({ path }: { path: string }): JSX.Element {
  const { sentences, faults } = useEditing();
  const text = sentences.find((sentence) => sentence.path === path)?.text;
  if (text) return <span class="sentence">{unbroken(text)}</span>;
  const unfinished = faults.some((fault) => fault.path.startsWith(path));
  return (
    <span class="sentence none">
      {unfinished ? say('Not finished.', 'Ikke færdigt.') : say('No effect.', 'Ingen virkning.')}
    </span>
  );
}
