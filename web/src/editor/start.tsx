import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api } from '../api.js';
import { useTask } from '../hooks.js';
import { say } from '../language.js';
import { EditionSelect } from '../parts/edition-select.js';
import { Field, Form } from '../parts/form.js';
import { ErrorNotice } from '../parts/notices.js';
import { asDraft, isEdition } from './changes.js';
import { placeOf } from './faults.js';
import type { Shape } from './shapes.js';
import { isFields, type Fields } from './values.js';

/** JSON reads an unquoted 10.000 as ten. As a text, it is read as if it was typed. */
function asWritten(_key: string, value: unknown, context?: { source?: string }): unknown {
  return typeof value === 'number' && /^\d+\.\d{3}$/.test(context?.source ?? '') ? context?.source : value;
}

/** FileReader heeds a byte order mark, and so reads UTF-16 too. */
function textIn(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(String(reader.result)), onerror: reject });
    reader.readAsText(file);
  });
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text, asWritten);
  } catch {
    return undefined;
  }
}

/** The edition, or why there is none. The service sees the very bytes, and names the cause if they are no JSON. */
async function readFile(file: File, shape: Shape): Promise<Fields | string> {
  const content = parsed(await textIn(file));
  if (isFields(content) && !isEdition(content, shape)) {
    return 'events' in content
      ? say(
          `${file.name} is a saved game, not an edition. Import it on the front page. Nothing was changed here.`,
          `${file.name} er et gemt spil, ikke en udgave. Importér det på forsiden. Intet er ændret her.`,
        )
      : say(
          `${file.name} is not an edition: it does not list squares, deeds or cards as one does. Nothing was changed.`,
          `${file.name} er ikke en udgave: den har ikke felter, skøder eller kort som en udgave. Intet er ændret.`,
        );
  }
  const { faults } = await api().post('/v1/drafts/check', { body: {}, bodySerializer: () => file });
  // Reading the file has dropped one of the two values, and the fault with it.
  const repeated = faults.find(({ code }) => code === 'repeated-key');
  if (repeated) return `${file.name}, ${placeOf(repeated)}: ${repeated.detail}`;
  const refusal = say(
    `${file.name} holds no edition. It must be a JSON object in UTF-8.`,
    `${file.name} rummer ingen udgave. Den skal være et JSON-objekt i UTF-8.`,
  );
  return isFields(content) ? content : refusal;
}

/** Under another name, so that an upload is not taken for its original. */
async function copyOf(id: string, shape: Shape): Promise<Fields> {
  const edition = await api().get('/v1/editions/{id}', { params: { path: { id } } });
  const longest = shape.properties?.name?.properties?.en?.maxLength ?? Infinity;
  const marked = (name: string, mark: string): string => (name.length + mark.length > longest ? name : name + mark);
  return { ...edition, name: { en: marked(edition.name.en, ' (copy)'), da: marked(edition.name.da, ' (kopi)') } };
}

export function Start({ shape, onStart }: { shape: Shape; onStart: (draft: Fields) => void }): JSX.Element {
  const task = useTask();
  const [refused, setRefused] = useState('');
  const begin = (read: () => Promise<Fields | string>): void =>
    task.run(async () => {
      setRefused('');
      const edition = await read();
      if (typeof edition === 'string') setRefused(edition);
      else onStart(asDraft(edition, shape));
    });
  const pick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const [file] = Array.from(input.files ?? []);
    input.value = '';
    if (file) begin(() => readFile(file, shape));
  };
  return (
    <>
      <Form class="row" onSend={(field) => begin(() => copyOf(field('edition') || 'standard', shape))}>
        <EditionSelect label={say('Start from an edition', 'Begynd med en udgave')} />
        <button class="main">{say('Edit a copy', 'Redigér en kopi')}</button>
      </Form>
      <Field label={say('Or from a file', 'Eller med en fil')}>
        <input type="file" accept=".json,application/json" onChange={pick} />
      </Field>
      <ErrorNotice error={task.error ?? refused} />
    </>
  );
}
