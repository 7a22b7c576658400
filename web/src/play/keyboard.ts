import type { RefObject } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Table } from '../table.js';

let usesKeyboard = false;
addEventListener('keydown', () => (usesKeyboard = true));
addEventListener('pointerdown', () => (usesKeyboard = false));

/**
 * The button that was pressed is gone, and the keyboard's place with it. The place goes to the plain answer, which the
 * service lists first, so that one Enter too many buys nothing.
 */
export function useFocusOnAnswer(
  panel: RefObject<HTMLElement | null>,
  actions: Table['actions'],
  version: number,
): void {
  useEffect(() => {
    if (!usesKeyboard || document.activeElement !== document.body) return;
    const answers = [...(panel.current?.querySelectorAll<HTMLElement>('.answers :is(button, input)') ?? [])];
    const plain = answers.find(({ dataset }) => dataset.command === actions[0]?.command.type);
    (plain ?? answers[0])?.focus({ preventScroll: true });
  }, [version, actions.length]);
}
