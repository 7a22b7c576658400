import type { Schemas } from 'finans/client';
import { createContext } from 'preact';
import { useContext, useEffect, useRef, useState } from 'preact/hooks';
import { api } from '../api.js';
import { detailOf, isOutage, RETRY_MS } from '../errors.js';
import { language } from '../language.js';
import { readStored, writeStored } from '../storage.js';
import type { Shape } from './shapes.js';
import { fieldsOf, isFields, pathText, withValue, type Fields, type Path } from './values.js';

export type Check = Schemas['DraftCheck'];
export type Fault = Check['faults'][number];

const MOST_UNDONE = 100;
const TYPING_PAUSE_MS = 350;

export interface Draft {
  draft: Fields | null;
  /** Keystrokes in one field are undone together. */
  set: (path: Path, value: unknown) => void;
  replace: (draft: Fields) => void;
  undo: (() => void) | null;
}

function stored(): Fields | null {
  const draft = readStored('draft');
  return isFields(draft) ? draft : null;
}

/** The browser's one draft, which its tabs share. */
export function useDraft(): Draft {
  const [, redraw] = useState(0);
  const state = useRef({ draft: stored(), past: [] as Fields[], typingAt: '' }).current;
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
      state.past = [...state.past, state.draft].slice(-MOST_UNDONE);
    keep(draft, typingAt);
  };
  useEffect(() => {
    const follow = ({ key }: StorageEvent): void => void (key?.endsWith(':draft') && show(stored()));
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, []);
  return {
    draft: state.draft,
    set: (path, value) =>
      change(fieldsOf(withValue(state.draft, path, value)), typeof value === 'object' ? '' : pathText(path)),
    replace: (draft) => change(draft),
    undo: state.past.length === 0 ? null : () => keep(fieldsOf(state.past.pop())),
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
        setLast({ of: draft, check: await api().post('/v1/drafts/check', { body: draft, signal: stop.signal }) });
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
