import './editor.css';
import './forms.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { saveFile } from '../api.js';
import { useLoaded } from '../hooks.js';
import { language, say } from '../language.js';
import { Icon } from '../parts/icon.js';
import { ErrorNotice, Pending } from '../parts/notices.js';
import { Sheet } from '../parts/sheet.js';
import { EditingContext, useCheck, useDraft, type Draft } from './draft.js';
import { FaultList, outdatedFaults } from './faults.js';
import { nameOf } from './labels.js';
import { unmarked } from './outdated.js';
import { Preview } from './preview.js';
import { Section, sectionOf, Sections } from './sections.js';
import { editionShape, type Shape } from './shapes.js';
import { Start } from './start.js';
import { TrialReport } from './trial.js';
import { Upload } from './upload.js';
import { pathIn, pathText, type Fields } from './values.js';

async function loadShape(): Promise<Shape> {
  return editionShape(await (await fetch('openapi.json')).json());
}

function download(draft: Fields): void {
  const name =
    nameOf(draft)
      .toLowerCase()
      .match(/[\p{L}\d]+/gu)
      ?.join('-') ?? 'edition';
  saveFile(`${name}.json`, new Blob([`${JSON.stringify(unmarked(draft), null, 2)}\n`], { type: 'application/json' }));
}

/** Goes to the control at a path, or else to the nearest part around it. */
function focusOn(within: HTMLElement, text: string): void {
  const parts = Array.from(within.querySelectorAll<HTMLElement>('[data-path]'));
  const around = pathIn(text).map((_key, index, path) => pathText(path.slice(0, path.length - index)));
  const part = around.flatMap((path) => parts.filter(({ dataset }) => dataset.path === path))[0];
  const control = part?.querySelector<HTMLElement>('input, select, textarea, button') ?? part;
  control?.focus({ preventScroll: true });
  control?.scrollIntoView({ block: 'center', inline: 'nearest' });
}

/** What a button removes gives its place to the next, so a second click would remove that too. */
function dropRepeatedClick(event: MouseEvent): void {
  const button = event.target instanceof Element && event.target.closest('button');
  if (event.detail > 1 && button && !button.matches('.add, .editor-head *')) event.stopPropagation();
}

/** A key that is held down clicks again and again. */
function dropHeldKey(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter' && event.target instanceof HTMLButtonElement) event.preventDefault();
}

function verdictOf(count: number, fresh: boolean): string {
  if (count > 0) return `${count} ${count === 1 ? say('fault', 'fejl') : say('faults', 'fejl')}`;
  return fresh ? say('No faults', 'Ingen fejl') : say('Checking…', 'Kontrollerer …');
}

type Dialog = 'start' | 'trial' | 'upload';

function Workbench({ shape, draft, set, replace, undo }: Draft & { shape: Shape; draft: Fields }): JSX.Element {
  const checked = useCheck(draft);
  const { faults: found = [], sentences = [], tableOnly = false } = checked.check ?? {};
  const faults = [...found, ...useMemo(() => outdatedFaults(draft), [draft, language()])];
  const [section, setSection] = useState('');
  const [opened, open] = useState('');
  const [dialog, setDialog] = useState<Dialog | null>(null);
  const [sought, seek] = useState<{ path: string } | null>(null);
  const form = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (sought && form.current && focusOn(form.current, sought.path)), [sought]);

  const goTo = (path: string): void => {
    setSection(sectionOf(shape, path));
    open(pathText(pathIn(path).slice(0, 2)));
    seek({ path });
  };
  const restart = (other: Fields): void => {
    replace(other);
    setDialog(null);
  };
  const ready = checked.fresh && faults.length === 0;
  const titles: Record<Dialog, string> = {
    start: say('Start afresh', 'Begynd forfra'),
    trial: say('Let bots try it', 'Lad botter prøve den'),
    upload: say('Upload and play', 'Læg op og spil'),
  };
  return (
    <EditingContext.Provider value={{ draft, edition: shape, set, replace, faults, sentences, opened, open }}>
      <div class="editor" onClickCapture={dropRepeatedClick} onKeyDown={dropHeldKey}>
        <header class="panel editor-head">
          <h1>{nameOf(draft) || say('An edition', 'En udgave')}</h1>
          <div class="buttons">
            <button type="button" class="quiet" disabled={!undo} onClick={() => undo?.()}>
              <Icon name="undo" />
              {say('Undo', 'Fortryd')}
            </button>
            <button type="button" class="quiet" onClick={() => setDialog('start')}>
              {titles.start}
            </button>
            <button type="button" class="quiet" onClick={() => download(draft)}>
              {say('Download', 'Hent som fil')}
            </button>
            <button type="button" disabled={!ready} onClick={() => setDialog('trial')}>
              {titles.trial}
            </button>
            <button type="button" class="main" disabled={!ready} onClick={() => setDialog('upload')}>
              {titles.upload}
            </button>
          </div>
        </header>
        <div class="editor-side">
          <Preview onPick={goTo} />
          <section class={`panel stack draft-verdict ${faults.length > 0 || checked.error ? 'in-sight' : ''}`}>
            <h2 aria-live="polite" class={faults.length > 0 ? 'debit' : ''}>
              {verdictOf(faults.length, checked.fresh)}
            </h2>
            <ErrorNotice error={checked.error} />
            <FaultList onPick={goTo} />
            <p class="remarks">
              {tableOnly &&
                say(
                  'The banker applies a text, so it is for real boards only. ',
                  'Bankøren udfører en tekst, så den er kun til rigtige brætter. ',
                )}
              {say('The draft is kept in this browser alone.', 'Kladden gemmes kun i denne browser.')}
            </p>
          </section>
        </div>
        <div ref={form} class="panel stack editor-form">
          <Sections current={section} onPick={setSection} />
          <Section key={section} list={section} />
        </div>
        {dialog && (
          <Sheet title={titles[dialog]} onClose={() => setDialog(null)}>
            {dialog === 'start' && (
              <>
                <p>
                  {say(
                    'This replaces your draft. “Undo” brings it back, and “Download” keeps it for good.',
                    'Det erstatter din kladde. ”Fortryd” henter den tilbage, og ”Hent som fil” gemmer den for altid.',
                  )}
                </p>
                <Start shape={shape} onStart={restart} />
              </>
            )}
            {dialog === 'trial' && <TrialReport />}
            {dialog === 'upload' && <Upload tableOnly={tableOnly} />}
          </Sheet>
        )}
      </div>
    </EditingContext.Provider>
  );
}

export function Editor(): JSX.Element {
  const { value: shape, error } = useLoaded(loadShape, []);
  const { draft, ...drafting } = useDraft();
  if (!shape) return <Pending error={error} />;
  if (draft) return <Workbench shape={shape} draft={draft} {...drafting} />;
  return (
    <section class="panel stack page">
      <h1>{say('Enter your own box', 'Indtast din egen æske')}</h1>
      <p>
        {say(
          'Type in the squares, deeds, shares and cards as they are printed. Nothing is stored on the server until you upload it.',
          'Skriv felter, skøder, aktier og kort ind, som de er trykt. Intet gemmes på serveren, før du lægger det op.',
        )}
      </p>
      <Start shape={shape} onStart={drafting.replace} />
    </section>
  );
}
