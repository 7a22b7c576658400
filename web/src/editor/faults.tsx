import type { JSX } from 'preact';
import { figure, say } from '../language.js';
import { amountsIn } from '../amounts.js';
import { takesNumber } from './changes.js';
import { useEditing, type Fault } from './draft.js';
import { entryName, fieldLabel } from './labels.js';
import { MARK, outdatedIn } from './outdated.js';
import type { Shape } from './shapes.js';
import { fieldsOf, isWithin, pathIn, pathText, valueAt, withValue, type Fields, type Path } from './values.js';

export function useFaultsWithin(path: Path): Fault[] {
  const outer = pathText(path);
  return useEditing().faults.filter((fault) => isWithin(fault.path, outer));
}

export function outdatedFaults(draft: Fields): Fault[] {
  return outdatedIn(draft).map((path) => {
    const [list = '', index] = path;
    const detail =
      path.at(-1) === 'da'
        ? say(
            'The English has changed. Is the Danish still right?',
            'Det engelske er ændret. Passer det danske stadig?',
          )
        : say(
            'The Danish has changed. Is the English still right?',
            'Det danske er ændret. Passer det engelske stadig?',
          );
    const subject = typeof index === 'number' ? entryName(draft, valueAt(draft, [list, index]), index) : null;
    return { path: pathText(path), code: 'outdated', subject, detail };
  });
}

/** The other language then serves both. */
function withoutWords(draft: Fields, path: Path): Fields {
  return fieldsOf(withValue(withValue(draft, path, undefined), path.with(-1, MARK), undefined));
}

function Outdated({ path, detail }: { path: Path; detail: string }): JSX.Element {
  const { draft, set, replace } = useEditing();
  return (
    <>
      {detail}
      <button type="button" class="quiet" onClick={() => set(path.with(-1, MARK), undefined)}>
        {say('It is right', 'Det passer')}
      </button>
      <button type="button" class="quiet" onClick={() => replace(withoutWords(draft, path))}>
        {say('Use the new text for both', 'Brug den nye tekst til begge')}
      </button>
    </>
  );
}

/** The service speaks of JSON. Of an empty field, and of what was typed for an amount, the form can say more. */
function Cause({ fault }: { fault: Fault }): JSX.Element {
  const { draft, edition, set } = useEditing();
  const path = pathIn(fault.path);
  const value = valueAt(draft, path);
  if (fault.code === 'outdated') return <Outdated path={path} detail={fault.detail} />;
  if (value === '' || value === null) return <>{say('Fill this in.', 'Udfyld dette.')}</>;
  if (fault.code !== 'wrong-type' || typeof value !== 'string' || !takesNumber(draft, edition, path))
    return <>{fault.detail}</>;
  const amounts = amountsIn(value);
  if (amounts.length === 0) return <>{say('Type a whole number, such as 10,000.', 'Skriv et helt tal, fx 10.000.')}</>;
  return (
    <>
      {say(`What do you mean by “${value}”?`, `Hvad mener du med ”${value}”?`)}
      {amounts.map((amount) => (
        <button key={amount} type="button" class="quiet" onClick={() => set(path, amount)}>
          {figure(amount)}
        </button>
      ))}
    </>
  );
}

export function noteId(path: Path): string {
  return `fault-${pathText(path)}`;
}

interface NotesProps {
  path: Path;
  /** For a part whose own parts show their faults. */
  exact?: boolean;
  /** Where the note does not stand right by its field. */
  label?: string;
}

export function Notes({ path, exact, label }: NotesProps): JSX.Element | null {
  const faults = useFaultsWithin(path).filter((fault) => !exact || fault.path === pathText(path));
  return faults.length === 0 ? null : (
    <div class="notes" id={noteId(path)}>
      {faults.map((fault) => (
        <p key={`${fault.path} ${fault.code}`}>
          {label && <b>{label}:</b>} <Cause fault={fault} />
        </p>
      ))}
    </div>
  );
}

/** A file's fields that the schema lacks have no input, so each gets a button. */
export function Strangers({ path, shape }: { path: Path; shape: Shape }): JSX.Element {
  const { draft, set } = useEditing();
  const strangers = Object.keys(fieldsOf(valueAt(draft, path))).filter(
    (key) => key !== MARK && !Object.hasOwn(shape.properties ?? {}, key),
  );
  return (
    <>
      {strangers.map((key) => (
        <div key={key} class="notes" data-path={pathText([...path, key])}>
          <p>
            {say(`“${key}” does not belong here.`, `”${key}” hører ikke til her.`)}
            <button type="button" class="quiet" onClick={() => set([...path, key], undefined)}>
              {say('Remove', 'Fjern')}
            </button>
          </p>
        </div>
      ))}
    </>
  );
}

const FAULTS_LISTED = 20;

export function placeOf({ path, subject }: Fault): string {
  const fields = pathIn(path).filter((key) => typeof key === 'string');
  const labels = fields
    .slice(subject ? 1 : 0)
    .slice(-2)
    .map((field) => fieldLabel(field));
  return [subject, ...labels].filter(Boolean).join(' · ') || say('The edition', 'Udgaven');
}

export function FaultList({ onPick }: { onPick: (path: string) => void }): JSX.Element {
  const { faults, draft, replace } = useEditing();
  const outdated = faults.filter(({ code }) => code === 'outdated').map(({ path }) => pathIn(path));
  const rest = faults.length - FAULTS_LISTED;
  return (
    <ul class="fault-list">
      {outdated.length > 1 && (
        <li>
          <button type="button" class="quiet" onClick={() => replace(outdated.reduce(withoutWords, draft))}>
            {say('Use every new text for both languages', 'Brug alle nye tekster til begge sprog')}
          </button>
        </li>
      )}
      {faults.slice(0, FAULTS_LISTED).map((fault) => (
        <li key={`${fault.path} ${fault.code}`}>
          <button type="button" class="link" onClick={() => onPick(fault.path)}>
            <span>{placeOf(fault)}</span>
          </button>
          <p>
            <Cause fault={fault} />
          </p>
        </li>
      ))}
      {rest > 0 && <li>{say(`and ${figure(rest)} more`, `og ${figure(rest)} til`)}</li>}
    </ul>
  );
}
