import type { Schemas } from 'finans/client';
import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { api } from '../api.js';
import { detailOf, isOutage, RETRY_MS } from '../errors.js';
import { language } from '../language.js';
import { readStored, writeStored } from '../storage.js';
import { keepHistory, storedHistory } from './history.js';
import { unmarked } from './outdated.js';
import type { Shape } from './shapes.js';
import { fieldsOf, isFields, pathText, withValue, type Fields, type Path } from './values.js';

export type Check = Schemas['DraftCheck'];
/** One of the service's, or a text that the editor has marked. */
export type Fault = Omit<Check['faults'][number], 'code'> & { code: Check['faults'][number]['code'] | 'outdated' };

const TYPING_PAUSE_MS = 350;

export interface Draft {
  draft: Fields | null;
  /** Keystrokes in one field are undone together. */
  set: (path: Path, value: unknown) => void;
  /** `typingAt` is the path of the field, if a keystroke did it. */
  replace: (draft: Fields, typingAt?: string) => void;
  undo: (() => void) | null;
}

function stored(): Fields | null {
  const draft = readStored('draft');
  return isFields(draft) ? draft : null;
}

/** The browser's one draft and its history, which its tabs share. */
export function useDraft(): Draft {
  const [, redraw] = useState(0);
  const [state] = useState(() => ({ draft: stored(), past: storedHistory(), typingAt: '' }));
  const show = (draft: Fields | null, typingAt = ''): void => {
    Object.assign(state, { draft, typingAt });
    redraw((count) => count + 1);
  };
  const keep = (draft: Fields, typingAt = ''): void => {
    writeStored('draft', draft);
    show(draft, typingAt);
  };
  const change = (draft: Fields, typingAt = ''): void => {
    if (state.draft && (!typingAt || typingAt !== state.typingAt))
      state.past = keepHistory([...state.past, state.draft]);
    keep(draft, typingAt);
  };
  const undo = (): void => {
    const before = fieldsOf(state.past.at(-1));
    state.past = keepHistory(state.past.slice(0, -1));
    keep(before);
  };
  useEffect(() => {
    const follow = ({ key }: StorageEvent): void => {
      if (!key?.startsWith('finans:draft')) return;
      state.past = storedHistory();
      show(stored());
    };
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, []);
  return {
    draft: state.draft,
    set: (path, value) =>
      change(fieldsOf(withValue(state.draft, path, value)), typeof value === 'object' ? '' : pathText(path)),
    replace: change,
    undo: state.past.length === 0 ? null : undo,
  };
}

export interface Checked {
  /** Of an earlier draft, until `fresh`. */
  check?: Check;
  fresh: boolean;
  error?: string;
}

/** What the service says of the draft, asked whenever the typing pauses. */
export function useCheck(draft: Fields): Checked {
  const [last, setLast] = useState<{ of?: Fields; check?: Check; error?: string }>({});
  useEffect(() => {
    const stop = new AbortController();
    const ask = async (): Promise<void> => {
      try {
        setLast({
          of: draft,
          check: await api().post('/v1/drafts/check', { body: unmarked(draft), signal: stop.signal }),
        });
      } catch (error) {
        if (stop.signal.aborted) return;
        setLast({ error: detailOf(error) });
        if (isOutage(error)) timer = setTimeout(ask, RETRY_MS);
      }
    };
    let timer = setTimeout(ask, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [draft, language()]);
  return { check: last.check, error: last.error, fresh: last.of === draft };
}

/** What every field of the editor works with. */
export interface Editing extends Pick<Draft, 'set' | 'replace'> {
  draft: Fields;
  edition: Shape;
  faults: Fault[];
  sentences: Check['sentences'];
  /** The path of the one square or card whose form is open. */
  opened: string;
  open: (path: string) => void;
}

export const EditingContext = createContext<Editing | null>(null);

export function useEditing(): Editing {
  return useContext(EditingContext) as Editing;
}
