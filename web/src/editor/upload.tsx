import type { Schemas } from 'finans/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api } from '../api.js';
import { useTask } from '../hooks.js';
import { say } from '../language.js';
import { keepEdition, type NamedEdition } from '../own-editions.js';
import { Checkbox, Field, Form } from '../parts/form.js';
import { editionLabel } from '../parts/edition-select.js';
import { ErrorNotice } from '../parts/notices.js';
import { useEditing } from './draft.js';
import { nameOf } from './labels.js';
import { unmarked } from './outdated.js';

export function Upload({ tableOnly }: { tableOnly: boolean }): JSX.Element {
  const { draft } = useEditing();
  const [uploaded, setUploaded] = useState<NamedEdition>();
  const task = useTask();
  const upload = async (listed: boolean, note: string): Promise<void> => {
    const body = unmarked(draft) as Schemas['EditionDraft'];
    const edition = await api().post('/v1/editions', { params: { query: { listed } }, body });
    keepEdition(edition, note);
    setUploaded(edition);
  };
  const name = nameOf(draft);
  if (uploaded) {
    const { id } = uploaded;
    return (
      <>
        <p role="status">{say(`“${name}” is uploaded.`, `”${name}” er lagt op.`)}</p>
        <p class="remarks">
          {say('In the list of editions it is', 'På listen over udgaver hedder den')} {editionLabel(uploaded)}
        </p>
        {!tableOnly && (
          <a class="button main" href={`#/new?edition=${id}`}>
            {say('Play it with friends or bots', 'Spil den med venner eller botter')}
          </a>
        )}
        <a class={tableOnly ? 'button main' : 'button'} href={`#/new/table?edition=${id}`}>
          {say('Play it at a real board', 'Spil den ved et rigtigt bræt')}
        </a>
      </>
    );
  }
  return (
    <Form class="stack" onSend={(field) => task.run(() => upload(field('listed') !== '', field('note').trim()))}>
      <p class="warning">
        {say(
          `Once “${name}” is uploaded, whoever has its id or can see a game on it can read it, and you cannot change or remove it. Your draft stays here.`,
          `Når ”${name}” er lagt op, kan alle, der har dens id eller kan se et spil med den, læse den, og du kan ikke ændre eller fjerne den. Din kladde bliver her.`,
        )}
      </p>
      <Field label={say('A note to tell this upload from your others', 'En note, så du kan kende den fra dine andre')}>
        <input
          name="note"
          maxLength={40}
          placeholder={say('optional, such as “higher rents”', 'valgfrit, fx ”højere leje”')}
        />
      </Field>
      <Checkbox
        label={say('List it for everybody on this server', 'Vis den på listen for alle på denne server')}
        name="listed"
      />
      <ErrorNotice error={task.error} />
      <button class="main" aria-busy={task.busy}>
        {say('Upload it for good', 'Læg den op for altid')}
      </button>
    </Form>
  );
}
