import type { JSX } from 'preact';
import { say } from '../language.js';

interface Props {
  title: string;
  /** The names that this browser and the link play as. */
  yours: string;
  theirs: string;
  /** What follows from a switch. */
  consequence: string;
  /** Where the browser goes on as before. After `onSwitch`, the caller leads on. */
  href: string;
  onSwitch: () => void;
}

/** Asks what to do with a link that is for somebody else than this browser plays as. */
export function SwitchPlayer({ title, yours, theirs, consequence, href, onSwitch }: Props): JSX.Element {
  const enter = (): void => location.replace(href);
  return (
    <section class="panel stack page">
      <h1>{title}</h1>
      <p>
        {say(
          `This browser plays as ${yours}, and the link plays as ${theirs}. ${consequence}`,
          `Denne browser spiller som ${yours}, og linket spiller som ${theirs}. ${consequence}`,
        )}
      </p>
      <button type="button" class="main" onClick={enter}>
        {say('Go on as', 'Fortsæt som')} {yours}
      </button>
      <button type="button" onClick={onSwitch}>
        {say('Play as', 'Spil som')} {theirs}
      </button>
    </section>
  );
}
