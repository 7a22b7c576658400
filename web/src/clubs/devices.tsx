import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api } from '../api.js';
import { clubTokens } from '../club-tokens.js';
import { useTask } from '../hooks.js';
import { say } from '../language.js';
import { ErrorNotice } from '../parts/notices.js';
import { CopyLink } from '../play/links.js';
import { deviceLink } from './club-api.js';
import { takeOwnToken } from './own-token.js';

export function deviceLinkLabel(): string {
  return say('Your link, for another device of yours', 'Dit link, til en anden af dine enheder');
}

/** Lets a member play from another device too, or from this one alone. */
export function Devices({ id, member }: { id: string; member: string }): JSX.Element {
  const [link, setLink] = useState<string>();
  const [isAlone, setAlone] = useState(false);
  const task = useTask();
  const token = (): string => clubTokens(id).member?.token ?? '';
  const add = async (): Promise<void> => {
    const body = { member, keep: true };
    const added = await api(token()).post('/v1/clubs/{id}/tokens', { params: { path: { id } }, body });
    setLink(deviceLink(id, added.token, member));
    setAlone(false);
  };
  const endOthers = async (): Promise<void> => {
    await takeOwnToken(id, member, token());
    setLink(undefined);
    setAlone(true);
  };
  return (
    <section class="panel stack">
      <h2>{say('Your devices', 'Dine enheder')}</h2>
      <button type="button" onClick={() => task.run(add)}>
        {say('Make a link for another device', 'Lav et link til en anden enhed')}
      </button>
      {link && <CopyLink label={deviceLinkLabel()} link={link} />}
      <button type="button" onClick={() => task.run(endOthers)}>
        {say('Sign out all other devices', 'Log alle andre enheder ud')}
      </button>
      <p class="remarks" role="status">
        {isAlone && say('Only this device can play as you now.', 'Nu kan kun denne enhed spille som dig.')}
      </p>
      <ErrorNotice error={task.error} />
    </section>
  );
}
