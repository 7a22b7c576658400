import type { JSX } from 'preact';
import { api } from '../api.js';
import { clubsKept, keepClub } from '../club-tokens.js';
import { useTask } from '../hooks.js';
import { inLine, say } from '../language.js';
import { Checkbox, Field, Form } from '../parts/form.js';
import { ErrorNotice } from '../parts/notices.js';
import { clubHref } from '../routes.js';

async function found(name: string, isPrivate: boolean): Promise<void> {
  const { club, clubToken } = await api().post('/v1/clubs', {
    body: { name, access: isPrivate ? 'private' : 'public' },
  });
  keepClub(club.id, { name: club.name, organiser: clubToken });
  location.hash = clubHref(club.id);
}

/** The clubs that this browser has a link for, and a form for a new one. */
export function Clubs(): JSX.Element {
  const task = useTask();
  return (
    <section class="panel stack page">
      <h1>{say('Clubs', 'Klubber')}</h1>
      <p>
        {say(
          'A club is people who play many games. Each gets one link for them all, and the club keeps a table.',
          'En klub er folk, der spiller mange spil. Hver får ét link til dem alle, og klubben fører en stilling.',
        )}
      </p>
      <ul class="games">
        {Object.entries(clubsKept()).map(([id, { name = id }]) => (
          <li key={id}>
            <a href={clubHref(id)}>
              <b>{inLine(name)}</b>
            </a>
          </li>
        ))}
      </ul>
      <Form class="stack" onSend={(field) => task.run(() => found(field('name'), field('private') !== ''))}>
        <h2>{say('A new club', 'En ny klub')}</h2>
        <Field label={say('Name of the club', 'Klubbens navn')}>
          <input name="name" required />
        </Field>
        <Checkbox
          name="private"
          label={say('Only members can see it and its games', 'Kun medlemmer kan se den og dens spil')}
          defaultChecked
        />
        <ErrorNotice error={task.error} />
        <button class="main">{say('Create the club', 'Opret klubben')}</button>
      </Form>
    </section>
  );
}
