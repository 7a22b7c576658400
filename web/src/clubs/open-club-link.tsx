import type { JSX } from 'preact';
import { api } from '../api.js';
import { clubTokens, keepClub } from '../club-tokens.js';
import { DeadClubLink } from '../errors.js';
import { useLoaded } from '../hooks.js';
import { inLine, say } from '../language.js';
import { Pending } from '../parts/notices.js';
import { SwitchPlayer } from '../parts/switch-player.js';
import { clubHref } from '../routes.js';
import { readClubWith } from './club-api.js';

/**
 * Tries a link's token before keeping it, so that a broken link cannot replace a good token. Where it is for another
 * member than this browser's, nothing is kept, and both names are given.
 */
async function accept(id: string, token: string, member: string | undefined): Promise<string[] | null> {
  const club = await readClubWith(id, token);
  if (!club) throw new DeadClubLink();
  const own = clubTokens(id).member;
  if (member && own && own.id !== member && (await readClubWith(id, own.token))) {
    const nameOf = async (one: string): Promise<string> =>
      (await api(token).get('/v1/clubs/{id}/members/{member}', { params: { path: { id, member: one } } })).name;
    return Promise.all([own.id, member].map(nameOf));
  }
  keepClub(id, { name: club.name, ...(member ? { member: { id: member, token } } : { organiser: token }) });
  location.replace(clubHref(id));
  return null;
}

/** Keeps a link's token, and takes it out of the address bar and the history. */
export function OpenClubLink({ id, token, member }: { id: string; token: string; member?: string }): JSX.Element {
  const { value: names, error } = useLoaded(() => accept(id, token, member), [id, token, member]);
  if (!names || !member) return <Pending error={error} />;
  const [yours = '', theirs = ''] = names.map(inLine);
  return (
    <SwitchPlayer
      title={say('This link is for another member', 'Dette link er til et andet medlem')}
      yours={yours}
      theirs={theirs}
      consequence={say(
        `If you switch, you need the link for ${yours} to come back.`,
        `Hvis du skifter, skal du bruge linket til ${yours} for at komme tilbage.`,
      )}
      href={clubHref(id)}
      onSwitch={() => keepClub(id, { member: { id: member, token } })}
    />
  );
}
