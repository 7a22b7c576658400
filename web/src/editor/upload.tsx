import type { Schemas } from 'finans/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api } from '../api.js';
import { useTask } from '../hooks.js';
import { say } from '../language.js';
import { ErrorNotice } from '../parts/notices.js';
import { useEditing } from './draft.js';
import { nameOf } from './labels.js';

export function Upload({ tableOnly }: { tableOnly: boolean }): JSX.Element {
  const { draft } = useEditing();
  const [id, setId] = useState('');
  const task = useTask();
  const upload = async (): Promise<void> =>
    setId((await api().post('/v1/editions', { body: draft as Schemas['EditionDraft'] })).id);
  const name = nameOf(draft);
  if (id) {
    return (
      <>
        <p role="status">{say(`“${name}” is uploaded.`, `”${name}” er lagt op.`)}</p>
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
    <>
      <p class="warning">
        {say(
          `Anybody on this server can read “${name}” once it is uploaded, and it can never be changed or removed. Your draft stays here.`,
          `Alle på denne server kan læse ”${name}”, når den er lagt op, og den kan aldrig ændres eller fjernes. Din kladde bliver her.`,
        )}
      </p>
      <ErrorNotice error={task.error} />
      <button type="button" class="main" aria-busy={task.busy} onClick={() => task.run(upload)}>
        {say('Upload it for good', 'Læg den op for altid')}
      </button>
    </>
  );
}
