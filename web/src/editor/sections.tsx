// The editor has a section for each list of the edition, and one, called '', for all its other fields.
import type { JSX } from 'preact';
import { say } from '../language.js';
import { NOT_CONTENT, onlyIn } from './changes.js';
import { Deck } from './deck.js';
import { useEditing } from './draft.js';
import { Members } from './fields.js';
import { Grid } from './grid.js';
import { fieldLabel } from './labels.js';
import { propertiesOf, type Shape } from './shapes.js';
import { Sweeping } from './sweeping.js';
import { itemsOf, pathIn } from './values.js';

function listsOf(edition: Shape): string[] {
  return propertiesOf(edition).flatMap(([key, { items }]) => (items ? [key] : []));
}

export function sectionOf(edition: Shape, path: string): string {
  return listsOf(edition).find((list) => list === pathIn(path)[0]) ?? '';
}

export function Sections({ current, onPick }: { current: string; onPick: (list: string) => void }): JSX.Element {
  const { draft, edition, faults } = useEditing();
  const faulty = new Set(faults.map(({ path }) => sectionOf(edition, path)));
  return (
    <nav class="sections" aria-label={say('Parts of the edition', 'Udgavens dele')}>
      {['', ...listsOf(edition)].map((list) => (
        <button key={list} type="button" aria-pressed={list === current} onClick={() => onPick(list)}>
          {list ? fieldLabel(list) : say('General', 'Generelt')}
          {list && <small>{itemsOf(draft[list]).length}</small>}
          {faulty.has(list) && (
            <b class="alarm" role="img" aria-label={say('has faults', 'har fejl')}>
              !
            </b>
          )}
        </button>
      ))}
    </nav>
  );
}

function General(): JSX.Element {
  const { draft, edition, replace } = useEditing();
  return (
    <>
      <div class="parts">
        <Members path={[]} shape={edition} except={[...listsOf(edition), ...NOT_CONTENT]} spread />
      </div>
      <p class="remarks">
        {say(
          'A text in one language serves both. If your box has one, drop the other from the whole draft:',
          'En tekst på ét sprog gælder for begge. Har din æske ét sprog, så fjern det andet fra hele kladden:',
        )}
      </p>
      <div class="buttons">
        <Sweeping
          title={say('Keep only Danish', 'Behold kun dansk')}
          loss={say('This removes the English names and texts.', 'Det fjerner de engelske navne og tekster.')}
          onConfirm={() => replace(onlyIn('da', draft, edition))}
        />
        <Sweeping
          title={say('Keep only English', 'Behold kun engelsk')}
          loss={say('This removes the Danish names and texts.', 'Det fjerner de danske navne og tekster.')}
          onConfirm={() => replace(onlyIn('en', draft, edition))}
        />
      </div>
    </>
  );
}

export function Section({ list }: { list: string }): JSX.Element {
  const shape = useEditing().edition.properties?.[list]?.items;
  if (!shape) return <General />;
  return shape.properties?.title ? <Deck list={list} shape={shape} /> : <Grid list={list} shape={shape} />;
}
