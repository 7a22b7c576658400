import type { JSX } from 'preact';
import { say } from '../language.js';
import type { Player } from '../table.js';
import { asClock, Countdown } from './countdown.js';

/** A person's time bank, in a game that has them. */
export function TimeLeft({ player: { timeLeft, timeRunsOutAt } }: { player: Player }): JSX.Element | null {
  const label = say('time left', 'tid tilbage');
  if (timeRunsOutAt) return <Countdown until={timeRunsOutAt} label={label} />;
  return timeLeft === null ? null : (
    <span class="countdown">
      {label} {asClock(Math.ceil(timeLeft / 1000))}
    </span>
  );
}

export function AboutTimeLeft({ player }: { player: Player }): JSX.Element | null {
  if (player.timeLeft === null) return null;
  return (
    <p class="remarks consequence">
      {say(
        'The time left is this player’s own, as on a chess clock. It runs while the game waits for them, and each turn adds a little. Once it is used up, the clock soon answers for them.',
        'Tiden tilbage er spillerens egen, som på et skakur. Den går, mens spillet venter på spilleren, og hver tur giver lidt mere. Når den er brugt, svarer uret snart i stedet.',
      )}
    </p>
  );
}
