import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api } from '../api.js';
import { clubTokens, keepClub } from '../club-tokens.js';
import { DeadClubLink, isTurnedAway } from '../errors.js';
import { useLoaded } from '../hooks.js';
import { inLine, say } from '../language.js';
import { ErrorNotice, Pending } from '../parts/notices.js';
import { SwitchPlayer } from '../parts/switch-player.js';
import { clubHref } from '../routes.js';
import { readClubWith, readMember } from './club-api.js';
import { isReplacing, takeOwnToken } from './own-token.js';

interface Link {
  id: string;
  token: string;
  member?: string;
  /** It says that the member made it, for another device. */
  forDevice?: boolean;
}

/** What the visitor has said about the link. */
interface Answers {
  switches?: true;
  madeIt?: boolean;
}

/** Why the link leads no further yet. */
type Question = { about: 'member'; names: string[] } | { about: 'maker' } | { about: 'used' };

async function keepMember({ id, token, forDevice }: Link, member: string, { madeIt }: Answers): Promise<void> {
  // The organiser's browser would only use up the member's link, and see the new token too.
  const staysAsItIs = forDevice ? madeIt : clubTokens(id).organiser !== undefined;
  if (staysAsItIs && !isReplacing(id, token)) return keepClub(id, { member: { id: member, token } });
  await takeOwnToken(id, member, token).catch((error: unknown) => {
    throw isTurnedAway(error) ? new DeadClubLink() : error;
  });
}

/** A member's first link works once, since the organiser has seen it. The browser that used it may open it again. */
async function acceptMember(link: Link, member: string, answers: Answers): Promise<Question | null> {
  const { id, token, forDevice } = link;
  const kept = clubTokens(id).member;
  const own = kept && (await readClubWith(id, kept.token)) ? kept : undefined;
  if (!isReplacing(id, token)) {
    const isLive = (await readClubWith(id, token)) !== null;
    if (own?.id === member && (forDevice || !isLive)) return null;
    if (!isLive && forDevice) throw new DeadClubLink();
    if (!isLive) return { about: 'used' };
    if (own && own.id !== member && !answers.switches) {
      const nameOf = async (one: string): Promise<string> => (await readMember(id, one, api(token))).name;
      return { about: 'member', names: await Promise.all([own.id, member].map(nameOf)) };
    }
    if (forDevice && answers.madeIt === undefined) return { about: 'maker' };
  }
  await keepMember(link, member, answers);
  return null;
}

/** Tries a link's token before keeping it, so that a broken link cannot replace a good token. */
async function accept(link: Link, answers: Answers): Promise<Question | null> {
  const { id, token, member } = link;
  const question = member ? await acceptMember(link, member, answers) : null;
  if (question) return question;
  const club = await readClubWith(id, member ? clubTokens(id).member?.token : token);
  if (!club) throw new DeadClubLink();
  keepClub(id, { name: club.name, ...(!member && { organiser: token }) });
  location.replace(clubHref(id));
  return null;
}

function UsedLink(): JSX.Element {
  const warning = say(
    'This link works only once, and it has been used or replaced. If you opened it on another device, make a link for this one there. If you did not, somebody else may be playing as you. Then ask the organiser for a new link, which shuts them out, and look through your games.',
    'Dette link virker kun én gang, og det er brugt eller skiftet ud. Hvis du har åbnet det på en anden enhed, så lav dér et link til denne. Hvis ikke, spiller en anden måske som dig. Bed så arrangøren om et nyt link, som lukker vedkommende ude, og se dine spil igennem.',
  );
  return <ErrorNotice error={warning} />;
}

/** Whoever made a link for another device can go on playing as the member, so it matters who did. */
function WhoMadeIt({ onAnswer }: { onAnswer: (madeIt: boolean) => void }): JSX.Element {
  return (
    <section class="panel stack page">
      <h1>{say('Did you make this link yourself?', 'Har du selv lavet dette link?')}</h1>
      <p>
        {say(
          'It was made on a device that can play as you. If that device is not yours, it will be signed out.',
          'Det er lavet på en enhed, der kan spille som dig. Hvis den enhed ikke er din, bliver den logget ud.',
        )}
      </p>
      <button type="button" class="main" onClick={() => onAnswer(true)}>
        {say('Yes, on my other device', 'Ja, på min anden enhed')}
      </button>
      <button type="button" onClick={() => onAnswer(false)}>
        {say('No, somebody sent it to me', 'Nej, nogen har sendt mig det')}
      </button>
    </section>
  );
}

/** Keeps a link's token, or one in its place, and takes it out of the address bar and the history. */
export function OpenClubLink(link: Link): JSX.Element {
  const { id, token, member, forDevice } = link;
  const [answers, setAnswers] = useState<Answers>({});
  const { value: question, error } = useLoaded(() => accept(link, answers), [id, token, member, forDevice, answers]);
  if (!question) return <Pending error={error} />;
  if (question.about === 'used') return <UsedLink />;
  if (question.about === 'maker') return <WhoMadeIt onAnswer={(madeIt) => setAnswers({ ...answers, madeIt })} />;
  const [yours = '', theirs = ''] = question.names.map(inLine);
  return (
    <SwitchPlayer
      title={say('This link is for another member', 'Dette link er til et andet medlem')}
      yours={yours}
      theirs={theirs}
      consequence={say(
        `If you switch, you need a new link for ${yours} to come back.`,
        `Hvis du skifter, skal du bruge et nyt link til ${yours} for at komme tilbage.`,
      )}
      href={clubHref(id)}
      onSwitch={() => setAnswers({ switches: true })}
    />
  );
}
