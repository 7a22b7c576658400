import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { say, type Language } from '../language.js';
import { AmountInput as Typed } from '../parts/amount-field.js';
import { isIdTaken, withId } from './changes.js';
import { useEditing } from './draft.js';
import { noteId, useFaultsWithin } from './faults.js';
import { choiceLabel, nameOf } from './labels.js';
import { otherThan, rewritten } from './outdated.js';
import { referenceIn, type Shape } from './shapes.js';
import { asText, fieldsOf, itemsOf, pathText, valueAt, withValue, type Fields, type Path } from './values.js';

/** A longer text gets several lines. */
const ONE_LINE = 100;

export function isLong({ maxLength = 0 }: Shape): boolean {
  return maxLength > ONE_LINE;
}

export function fieldIn(path: Path): string {
  return path.findLast((key) => typeof key === 'string') ?? '';
}

interface Control {
  value: unknown;
  /** With `undefined` when the control is emptied. */
  onValue: (value: unknown) => void;
  attributes: Record<string, string | boolean | undefined>;
}

export function useAttributes(path: Path, label: string, exact = false): Control['attributes'] {
  const faulty = useFaultsWithin(path).some((fault) => !exact || fault.path === pathText(path));
  return {
    'data-path': pathText(path),
    'aria-label': label,
    'aria-invalid': faulty,
    'aria-describedby': faulty ? noteId(path) : undefined,
  };
}

/** A draft may hold anything where a number belongs. */
export function AmountInput({ value, ...control }: Control): JSX.Element {
  return <Typed {...control} value={typeof value === 'number' ? value : asText(value)} />;
}

type Option = [value: unknown, label: string];

/** A value that is none of the options is shown as it is, so that its fault makes sense. */
export function Pick({ value, onValue, attributes, options }: Control & { options: Option[] }): JSX.Element {
  const given = value === '' || value === null ? undefined : value;
  const stranger = given !== undefined && !options.some(([one]) => one === given);
  const all: Option[] = [[undefined, '–'], ...options, ...(stranger ? [[given, asText(given)] as Option] : [])];
  return (
    <select
      {...attributes}
      value={all.findIndex(([one]) => one === given)}
      onChange={({ currentTarget }) => onValue(all[currentTarget.selectedIndex]?.[0])}
    >
      {all.map(([, label], index) => (
        <option key={index} value={index}>
          {label}
        </option>
      ))}
    </select>
  );
}

export interface InputProps {
  path: Path;
  shape: Shape;
  label: string;
  /** What to do when it is emptied. */
  clear: () => void;
}

/** Each keystroke changes the draft as it was before the first, so that half a word leaves no trace. */
function useDraftBeforeTyping(): { before: () => Fields; done: () => void } {
  const { draft } = useEditing();
  const kept = useRef<Fields>(null);
  return { before: () => (kept.current ??= draft), done: () => void (kept.current = null) };
}

/** What points at an entry follows its id. An id that is empty or another's would mix them up, so the old one stays. */
function IdInput({ path, label }: InputProps): JSX.Element {
  const { draft, edition, replace } = useEditing();
  const { before, done } = useDraftBeforeTyping();
  const [refused, setRefused] = useState<string | null>(null);
  const [list, index] = path as [string, number];
  const type = (id: string): void => {
    const isFree = id !== '' && !isIdTaken(draft, list, index, id);
    setRefused(isFree ? null : id);
    replace(isFree ? withId(before(), edition, list, index, id) : before(), pathText(path));
  };
  return (
    <>
      <input
        {...useAttributes(path, label)}
        autocomplete="off"
        autocapitalize="none"
        value={refused ?? asText(valueAt(draft, path))}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onBlur={() => [done(), setRefused(null)]}
      />
      {refused && (
        <small class="notes" role="alert">
          {say('Another has this id.', 'En anden har dette id.')}
        </small>
      )}
    </>
  );
}

/** One language of a name or a text. */
function WordsInput({ path, shape, label, clear, language }: InputProps & { language: Language }): JSX.Element {
  const { draft, replace } = useEditing();
  const { before, done } = useDraftBeforeTyping();
  const owner = path.slice(0, -1);
  const type = (words: string): void => {
    const text = rewritten(fieldsOf(valueAt(before(), owner)), language, words);
    if (words === '' && !text[otherThan(language)]) clear();
    else replace(fieldsOf(withValue(draft, owner, text)), pathText(path));
  };
  const typing = {
    ...useAttributes(path, label),
    value: asText(valueAt(draft, path)),
    lang: language,
    onInput: (event: { currentTarget: { value: string } }) => type(event.currentTarget.value),
    onBlur: done,
  };
  return isLong(shape) ? <textarea {...typing} rows={3} /> : <input {...typing} autocomplete="off" />;
}

/** The one control for a number, a word or a text. */
export function Input(props: InputProps): JSX.Element {
  const { path, shape, label, clear } = props;
  const { draft, set } = useEditing();
  const value = valueAt(draft, path);
  const attributes = useAttributes(path, label);
  const onValue = (given: unknown): void => (given === undefined || given === '' ? clear() : set(path, given));
  const control = { value, onValue, attributes };
  const field = fieldIn(path);

  if (field === 'da' || field === 'en') return <WordsInput {...props} language={field} />;
  if (field === 'id' && path.length === 3) return <IdInput {...props} />;
  const words = shape.type === 'boolean' ? [true, false] : shape.enum;
  if (words) return <Pick {...control} options={words.map((word) => [word, choiceLabel(word, field, shape)])} />;
  if (shape.type === 'integer') return <AmountInput {...control} />;
  const list = referenceIn(field, shape);
  if (list) {
    const entries = itemsOf(draft[list]).map(fieldsOf);
    return <Pick {...control} options={entries.map((entry) => [entry.id, nameOf(entry) || asText(entry.id)])} />;
  }
  const typing = {
    ...attributes,
    value: asText(value),
    onInput: (event: { currentTarget: { value: string } }) => onValue(event.currentTarget.value),
  };
  if (shape.pattern?.startsWith('^#')) return <input {...typing} type="color" value={typing.value || '#ffffff'} />;
  return isLong(shape) ? <textarea {...typing} rows={3} /> : <input {...typing} autocomplete="off" />;
}
