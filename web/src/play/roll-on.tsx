import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { say } from '../language.js';
import { Icon } from '../parts/icon.js';
import { isOwnMove, ofType, type Table } from '../table.js';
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
    },
    send: (command) => {
      stop();
      setSince(undefined);
      send(command);
    },
  };
}

/** At a real board the dice are not the page's to throw. */
export function RollOn({ table, rolling }: { table: Table; rolling: Rolling }): JSX.Element | null {
  if (rolling.isOn || table.game.chance !== 'server' || ofType(table.actions, 'roll').length === 0) return null;
  return (
    <button type="button" class="roll-on" onClick={singleClick(rolling.start)}>
      <Icon name="forward" />
      {say('Roll on until I have a choice', 'Slå videre, til jeg har et valg')}
    </button>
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
