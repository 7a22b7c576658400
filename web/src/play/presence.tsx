import type { JSX } from 'preact';
import { say } from '../language.js';
import type { Player } from '../table.js';

/** A filled dot for a person who has the game open, and a ring for one who has not. Only a live game says which. */
export function Presence({ player: { bot, online } }: { player: Player }): JSX.Element | null {
  if (bot || online === undefined) return null;
  const label = online ? 'Online' : say('Not online', 'Ikke online');
  return <span class={`presence ${online ? 'online' : ''}`} role="img" aria-label={label} title={label} />;
}
