import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api } from '../api.js';
import { useLoaded } from '../hooks.js';
import { dateAndTime, inLine, printed, say } from '../language.js';
import { ownEditions, uploadNumber, type NamedEdition } from '../own-editions.js';
import { Field } from './form.js';

const HASH_SHOWN = 6;
const MORE = 'more';

/** Anybody may upload any name, so the start of the hash follows it. A narrow list shows only the first words. */
export function editionLabel(edition: NamedEdition): string {
  const { id, hash, name, addedAt } = edition;
  const mark = id === 'standard' ? say('built in', 'indbygget') : `#${hash.slice(0, HASH_SHOWN)}`;
  const number = uploadNumber(edition);
  const remark = ownEditions().find((own) => own.hash === hash)?.remark;
  const title = number ? `${say('No.', 'Nr.')} ${number}: ${printed(name)}` : printed(name);
  return [title, remark && inLine(remark), addedAt && dateAndTime(addedAt), mark].filter(Boolean).join(' · ');
}

async function firstPages(pages: number, after?: string): Promise<{ items: NamedEdition[]; next: string | null }> {
  const page = await api().get('/v1/editions', { params: { query: { after } } });
  if (pages === 1 || page.next === null) return page;
  const { items, next } = await firstPages(pages - 1, page.next);
  return { items: [...page.items, ...items], next };
}

/** The form's field `edition`. It starts on the one in the address, as in `#/new?edition=…`, or else on `usual`. */
export function EditionSelect({ label, usual = 'standard' }: { label: string; usual?: string }): JSX.Element {
  const [picked, setChosen] = useState(new URLSearchParams(location.hash.split('?')[1]).get('edition'));
  const [pages, setPages] = useState(1);
  const { value: { items: listed = [], next = null } = {} } = useLoaded(() => firstPages(pages), [pages]);
  const own = ownEditions().filter(({ hash }) => hash !== listed[0]?.hash);
  const others = listed.slice(1).filter(({ hash }) => own.every((edition) => edition.hash !== hash));
  const items = [...listed.slice(0, 1), ...own, ...others];
  const chosen = picked ?? items.find(({ hash }) => hash === usual)?.id ?? usual;
  const unlisted = items.every(({ id }) => id !== chosen);
  return (
    <Field label={label}>
      <select
        name="edition"
        value={chosen}
        onChange={({ currentTarget: { value } }) => (value === MORE ? setPages(pages + 1) : setChosen(value))}
      >
        {unlisted && (
          <option value={chosen}>{chosen === 'standard' ? 'Finans' : `#${chosen.slice(0, HASH_SHOWN)}`}</option>
        )}
        {items.map((edition) => (
          <option key={edition.id} value={edition.id}>
            {editionLabel(edition)}
          </option>
        ))}
        {next !== null && <option value={MORE}>{say('Show older…', 'Vis ældre …')}</option>}
      </select>
    </Field>
  );
}
