import type { Schemas } from 'finans/client';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLoaded } from '../hooks.js';
import { inLine, say } from '../language.js';
import { Field, Select } from '../parts/form.js';
import { clubApi } from './club-api.js';

/** No season has this name, since a name holds no control character. */
const NEW = '\t';

async function readSeasons(id: string, after?: string): Promise<Schemas['Season'][]> {
  const params = { path: { id }, query: { after, limit: 100 } };
  const { items, next } = await clubApi(id).get('/v1/clubs/{id}/seasons', { params });
  return next === null ? items : [...items, ...(await readSeasons(id, next))];
}

/** The club's seasons as options, and the chosen one among them even if it has no game. */
export function useSeasons(id: string, chosen: string | undefined, news = 0): [string, string][] {
  const names = (useLoaded(() => readSeasons(id), [id, news]).value ?? []).map(({ season }) => season);
  return [...new Set(chosen ? [...names, chosen] : names)].map((name) => [name, inLine(name)]);
}

/** The form's field `season`. It starts on the season of the club's latest game. */
export function SeasonFields(props: { id: string; latest?: string; children: ComponentChildren }): JSX.Element {
  const { id, latest, children } = props;
  const [picked, pick] = useState<string>();
  const seasons = useSeasons(id, latest);
  const value = picked ?? latest ?? '';
  return (
    <div class="fields">
      <Select
        label={say('Season', 'Sæson')}
        name={value === NEW ? '' : 'season'}
        options={[['', say('None', 'Ingen')], ...seasons, [NEW, say('A new season…', 'En ny sæson …')]]}
        value={value}
        onPick={pick}
      />
      {value === NEW && (
        <Field label={say('Name of the new season', 'Den nye sæsons navn')}>
          <input name="season" required />
        </Field>
      )}
      {children}
    </div>
  );
}
