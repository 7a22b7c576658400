import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { say, wordsFor } from '../language.js';
import { Icon } from '../parts/icon.js';
import { DEALINGS, isOwnMove, ofType, type Table } from '../table.js';
import { singleClick } from './action-button.js';
import { offersIn, routineMove } from './routine.js';

/** Long enough to see the last piece arrive, and to read what it met. */
const PACE_MS = 1000;

type Seen = Pick<Table, 'game' | 'seat' | 'actions' | 'send'>;

export interface Rolling {
  isOn: boolean;
  /** The version at which the player handed over, until they next move by hand. */
  since: number | undefined;
  start: () => void;
  stop: () => void;
  /** Sends a move of the player's own, which ends the rolling. */
  send: Table['send'];
}

/** Makes the viewer's routine moves until there is something to decide, or anything goes wrong. */
export function useRolling({ game, seat, actions, send }: Seen, isReady: boolean, hasFailed: boolean): Rolling {
  const [declined, setDeclined] = useState<string[]>();
  const [since, setSince] = useState<number>();
  const stop = (): void => setDeclined(undefined);
  const isOn = declined !== undefined;
  const own = game.players.find((player) => player.seat === seat);
  const isOver = hasFailed || game.paused || !game.awaiting || !own || own.out || own.standIn !== null;
  const isDue = isReady && isOwnMove({ game, seat });

  useEffect(() => {
    if (!declined) return;
    if (isOver) return stop();
    if (!isDue) return;
    const move = routineMove(actions, declined);
    if (!move) return stop();
    const timer = setTimeout(() => {
      // An offer that has gone away is news when it comes back.
      if (move.command.type === 'roll') setDeclined(offersIn(actions));
      send(move.command);
    }, PACE_MS);
    return () => clearTimeout(timer);
  }, [isOn, isOver, isDue, game.version]);

  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent): void => void (key === 'Escape' && stop());
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  return {
    isOn,
    since,
    stop,
    start: () => {
      const [roll] = ofType(actions, 'roll');
      if (!roll) return;
      setDeclined(offersIn(actions));
      setSince(game.version);
      send(roll.command);
      // On a phone the board is above the buttons.
      scrollTo(0, 0);
    },
    send: (command) => {
      stop();
      setSince(undefined);
      send(command);
    },
  };
}

/** At a real board the dice are not the page's to throw. With a purchase on offer, the choice is already here. */
export function canRollOn({ game, actions }: Table): boolean {
  return game.chance === 'server' && routineMove(actions, offersIn(actions))?.command.type === 'roll';
}

export function RollOn({ rolling }: { rolling: Rolling }): JSX.Element {
  return (
    <button type="button" class="roll-on" onClick={singleClick(rolling.start)}>
      <span>
        <Icon name="forward" /> {say('Roll on', 'Slå videre')}
      </span>{' '}
      <small>{say('until I have a choice', 'til jeg har et valg')}</small>
    </button>
  );
}

/** Rolling on says no to these for as long as they are offered, which may cost the game. */
export function PassedOver({ table: { actions } }: { table: Table }): JSX.Element | null {
  const names = [...new Set(offersIn(actions))].map((type) => wordsFor(type, DEALINGS)).join(', ');
  if (!names) return null;
  return (
    <p class="remarks">{say(`If you roll on, you pass up: ${names}.`, `Slår du videre, går du glip af: ${names}.`)}</p>
  );
}

/** It stands above the question, which changes all the time, so that it stays under the finger. */
export function StopRolling({ rolling }: { rolling: Rolling }): JSX.Element | null {
  if (!rolling.isOn) return null;
  return (
    <button type="button" class="main" onClick={rolling.stop}>
      <Icon name="pause" />
      {say('Stop rolling for me', 'Hold op med at slå for mig')}
    </button>
  );
}
