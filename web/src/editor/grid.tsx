import type { JSX } from 'preact';
import { say } from '../language.js';
import { useEditing } from './draft.js';
import { Sentence, useEntries, type Entries } from './entries.js';
import { Notes, Strangers, useFaultsWithin } from './faults.js';
import { Members, RemoveTool, Tool, useClear } from './fields.js';
import { Input, isLong } from './inputs.js';
import { entryName, fieldLabel, squareName } from './labels.js';
import { isPlain, isText, propertiesOf, type Shape } from './shapes.js';
import { fieldsOf, pathText } from './values.js';

interface Column {
  keys: string[];
  shape: Shape;
  label: string;
  needed: boolean;
  ownerNeeded: boolean;
}

/** A field of an entry that fits into a row: one column, or one for each of its own fields. */
interface Heading {
  key: string;
  shape: Shape;
  label: string;
  columns: Column[];
}

function headingsOf(entry: Shape): Heading[] {
  return propertiesOf(entry).flatMap(([key, shape, needed]): Heading[] => {
    const label = fieldLabel(key, entry);
    if (isPlain(shape))
      return [{ key, shape, label, columns: [{ keys: [key], shape, label, needed, ownerNeeded: true }] }];
    const inner = propertiesOf(shape);
    if (inner.length === 0 || inner.some(([, part]) => !isPlain(part) || isLong(part))) return [];
    const columns = inner.map(([field, part, partNeeded]) => {
      const own = `${label}, ${isText(shape) ? fieldLabel(field) : fieldLabel(field).toLowerCase()}`;
      return { keys: [key, field], shape: part, label: own, needed: partNeeded, ownerNeeded: needed };
    });
    return [{ key, shape, label, columns }];
  });
}

/** Enter goes down the column, as in a spreadsheet. */
function stepDown(event: KeyboardEvent): void {
  const { target, currentTarget, key, shiftKey } = event;
  if (key !== 'Enter' || !(target instanceof HTMLInputElement) || !target.closest('.cell')) return;
  const next = target.dataset.path?.replace(/\d+/, (index) => String(Number(index) + (shiftKey ? -1 : 1)));
  const below = (currentTarget as HTMLElement).querySelector<HTMLInputElement>(`input[data-path="${next}"]`);
  below?.focus();
  below?.select();
}

interface RowProps extends Entries {
  list: string;
  index: number;
  shape: Shape;
  headings: Heading[];
}

function Row({ list, index, shape, headings, entries, isFull, add, remove }: RowProps): JSX.Element {
  const { draft, opened, open } = useEditing();
  const clear = useClear();
  const path = [list, index];
  const here = pathText(path);
  const name = entryName(draft, entries[index], index);
  const columns = headings.flatMap((heading) => heading.columns);
  const hasMore = headings.length < propertiesOf(shape).length;
  const isOpen = hasMore && opened === here;
  const faulty = useFaultsWithin(path).length > 0;
  return (
    <tbody data-path={here} class={faulty ? 'faulty' : ''}>
      <tr>
        {columns.map(({ keys, shape: part, label, needed, ownerNeeded }) => (
          <td key={label} class={`cell cell-${keys[0]}`} data-label={label}>
            <Input
              path={[...path, ...keys]}
              shape={part}
              label={`${label}: ${name}`}
              clear={() => clear([...path, ...keys], needed, ownerNeeded)}
            />
            {keys[0] === 'square' && <small>{squareName(draft, fieldsOf(entries[index]).square)}</small>}
          </td>
        ))}
        {hasMore && (
          <td class="does">
            <button type="button" class="link" aria-expanded={isOpen} onClick={() => open(isOpen ? '' : here)}>
              <Sentence path={here} />
            </button>
          </td>
        )}
        <td class="tools">
          {!isFull && (
            <Tool label={`${say('Insert after', 'Indsæt efter')}: ${name}`} sign="+" onClick={() => add(index + 1)} />
          )}
          <RemoveTool what={name} onClick={() => remove(index)} />
        </td>
      </tr>
      {(faulty || isOpen) && (
        <tr class="below">
          <td colSpan={columns.length + (hasMore ? 2 : 1)}>
            {headings.map(({ key, shape: part, label }) =>
              isPlain(part) ? null : (
                <div key={key}>
                  <Notes path={[...path, key]} label={label} exact />
                  <Strangers path={[...path, key]} shape={part} />
                </div>
              ),
            )}
            {columns.map(({ keys, label }) => (
              <Notes key={label} path={[...path, ...keys]} label={label} />
            ))}
            {isOpen ? (
              <div class="parts">
                <Members path={path} shape={shape} except={headings.map(({ key }) => key)} spread />
              </div>
            ) : (
              <>
                <Notes path={path} exact />
                <Strangers path={path} shape={shape} />
              </>
            )}
          </td>
        </tr>
      )}
    </tbody>
  );
}

/** A list of the edition as a table to type in. What fits no column opens below its row. */
export function Grid({ list, shape }: { list: string; shape: Shape }): JSX.Element {
  const entries = useEntries(list);
  const headings = headingsOf(shape);
  return (
    <>
      <div class="grid-frame">
        <table class={`grid grid-${list}`} onKeyDown={stepDown}>
          <thead>
            <tr>
              {headings.map(({ key, shape: part, label, columns }) => (
                <th key={key} colSpan={columns.length} rowSpan={isPlain(part) ? 2 : 1}>
                  {label}
                </th>
              ))}
              {headings.length < propertiesOf(shape).length && (
                <th rowSpan={2}>{say('Text and effects', 'Tekst og virkninger')}</th>
              )}
              <td rowSpan={2} />
            </tr>
            <tr>
              {headings.flatMap(({ columns }) =>
                columns.map(({ keys: [, field], label }) => field && <th key={label}>{fieldLabel(field)}</th>),
              )}
            </tr>
          </thead>
          {entries.entries.map((_entry, index) => (
            <Row key={index} {...entries} list={list} index={index} shape={shape} headings={headings} />
          ))}
        </table>
      </div>
      <Notes path={[list]} exact />
      <button type="button" class="add" disabled={entries.isFull} onClick={() => entries.add(entries.entries.length)}>
        {say('Add a row', 'Tilføj en række')}
      </button>
    </>
  );
}
