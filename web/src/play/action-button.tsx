import type { Action } from 'finans/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { say } from '../language.js';
import { Icon } from '../parts/icon.js';
import { Sheet } from '../parts/sheet.js';
import type { Table } from '../table.js';

/** These are asked about twice, and kept out of the way. */
export const DRASTIC = ['resign', 'finish', 'cancel', 'leave', 'remove-player'];

/** The next question's button takes this one's place, so the second half of a double click must not reach it. */
export function singleClick(act: () => void): (event: MouseEvent) => void {
  return ({ detail }) => void (detail < 2 && act());
}

/** The same for the same move at every version. Two moves may have one label. */
export function keyOf({ command }: Action): string {
  return JSON.stringify({ ...command, expectedVersion: undefined });
}

interface Props {
  action: Action;
  send: Table['send'];
  class?: string;
  /** Shown in place of the label, where many alike stand together. */
  short?: string;
}

export function ActionButton({ action: { command, label }, send, short, class: look }: Props): JSX.Element {
  const [asking, setAsking] = useState(false);
  const confirm = (): void => {
    setAsking(false);
    send(command);
  };
  return (
    <>
      <button
        type="button"
        class={look}
        data-command={command.type}
        aria-label={short && label}
        onClick={singleClick(() => (DRASTIC.includes(command.type) ? setAsking(true) : send(command)))}
      >
        {command.type === 'undo' && <Icon name="undo" />}
        {short ?? label}
      </button>
      {asking && (
        <Sheet title={say('Are you sure?', 'Er du sikker?')} onClose={() => setAsking(false)}>
          <button type="button" class="main" onClick={confirm}>
            {label}
          </button>
        </Sheet>
      )}
    </>
  );
}

export function ActionButtons({ actions, ...rest }: Omit<Props, 'action'> & { actions: Action[] }): JSX.Element {
  return (
    <>
      {actions.map((action) => (
        <ActionButton key={keyOf(action)} action={action} {...rest} />
      ))}
    </>
  );
}
