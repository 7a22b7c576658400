import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { language, say, unbroken } from '../language.js';
import { useEditing } from './draft.js';
import { Sentence, useEntries, type Entries } from './entries.js';
import { Notes, useFaultsWithin } from './faults.js';
import { Members } from './fields.js';
import { entryName, nameOf } from './labels.js';
import type { Shape } from './shapes.js';
import { Sweeping } from './sweeping.js';
import { fieldsOf, inAnyLanguage, pathText } from './values.js';

interface DeckProps {
  list: string;
  shape: Shape;
}

function textOf(card: unknown): string {
  return inAnyLanguage(fieldsOf(card).text, language());
}

/** The printed text above what the effects come to, so that the two can be compared. */
function Card({
  list,
  shape,
  index,
  entries,
  isFull,
  add,
  remove,
}: DeckProps & Entries & { index: number }): JSX.Element {
  const { draft, opened, open } = useEditing();
  const path = [list, index];
  const here = pathText(path);
  const isOpen = opened === here;
  const faulty = useFaultsWithin(path).length > 0;
  return (
    <li class={`draft-card ${faulty ? 'faulty' : ''}`} data-path={here}>
      <button type="button" class="card-head" aria-expanded={isOpen} onClick={() => open(isOpen ? '' : here)}>
        <b>{entryName(draft, entries[index], index)}</b>
        <span>{unbroken(textOf(entries[index]))}</span>
        <Sentence path={here} />
      </button>
      {isOpen && (
        <div class="parts">
          <Members path={path} shape={shape} spread />
          <div class="buttons">
            <button type="button" class="quiet" disabled={isFull} onClick={() => add(index + 1, entries[index])}>
              {say('Copy the card', 'Kopiér kortet')}
            </button>
            <button type="button" class="quiet" onClick={() => remove(index)}>
              {say('Remove the card', 'Fjern kortet')}
            </button>
          </div>
        </div>
      )}
    </li>
  );
}

export function Deck({ list, shape }: DeckProps): JSX.Element {
  const { opened, draft, replace } = useEditing();
  const deck = useEntries(list, true);
  const [search, setSearch] = useState('');
  const isFound = (card: unknown, index: number): boolean =>
    opened === pathText([list, index]) ||
    `${nameOf(card)} ${textOf(card)}`.toLowerCase().includes(search.trim().toLowerCase());
  const hint = say('Find a card', 'Find et kort');
  return (
    <>
      <input type="search" aria-label={hint} placeholder={hint} onInput={(e) => setSearch(e.currentTarget.value)} />
      <ul class="deck">
        {deck.entries.map(
          (card, index) => isFound(card, index) && <Card key={index} {...{ ...deck, list, shape, index }} />,
        )}
      </ul>
      <Notes path={[list]} exact />
      <div class="buttons">
        <button type="button" disabled={deck.isFull} onClick={() => deck.add(deck.entries.length)}>
          {say('Add a card', 'Tilføj et kort')}
        </button>
        {deck.entries.length > 0 && (
          <Sweeping
            title={say('Empty the deck', 'Tøm bunken')}
            loss={say(
              `This removes all the deck’s cards (${deck.entries.length}).`,
              `Det fjerner alle bunkens kort (${deck.entries.length}).`,
            )}
            onConfirm={() => replace({ ...draft, [list]: [] })}
          />
        )}
      </div>
    </>
  );
}
