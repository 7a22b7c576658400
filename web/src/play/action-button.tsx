import type { Action } from 'finans/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { say, unbroken } from '../language.js';
import { Icon } from '../parts/icon.js';
import { Sheet } from '../parts/sheet.js';
import type { Table } from '../table.js';

/** These are kept out of the way. */
export const DRASTIC = ['resign', 'finish', 'cancel', 'leave', 'remove-player'];
/** These are asked about twice, with their consequences. */
export const ASKED_TWICE = [...DRASTIC, 'propose-syndicate', 'demand-sale'];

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
  /** Has it asked about twice, with this text. */
  warning?: string;
}

export function ActionButton({ action, send, short, warning, class: look }: Props): JSX.Element {
  const { command, label, consequence = warning } = action;
  const [asking, setAsking] = useState(false);
  const confirm = (): void => {
    setAsking(false);
    send(command);
  };
  const press = (): void => (warning || ASKED_TWICE.includes(command.type) ? setAsking(true) : send(command));
  return (
    <>
      <button
        type="button"
        class={look}
        data-command={command.type}
        aria-label={short && label}
        onClick={command.type === 'undo' ? press : singleClick(press)}
      >
        {command.type === 'undo' && <Icon name="undo" />}
        <span>{short ?? unbroken(label)}</span>
      </button>
      {asking && (
        <Sheet title={say('Are you sure?', 'Er du sikker?')} onClose={() => setAsking(false)}>
          {consequence && <p class="consequence">{unbroken(consequence)}</p>}
          <button type="button" class="main" onClick={confirm}>
            {unbroken(label)}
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
