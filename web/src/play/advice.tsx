import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { api } from '../api.js';
import { useLoaded } from '../hooks.js';
import { say, unbroken } from '../language.js';
import { Icon } from '../parts/icon.js';
import { Pending } from '../parts/notices.js';
import { isBanker, ofType, type Table } from '../table.js';
import { tokensFor } from '../tokens.js';
import { ActionButton, DRASTIC, keyOf } from './action-button.js';

function BestMove({ table: { game, actions, send }, onShown }: { table: Table; onShown: () => void }): JSX.Element {
  const { id, version, awaiting } = game;
  const { host, player } = tokensFor(id);
  const { value: advice, error } = useLoaded(
    () =>
      api(isBanker(game) ? host : player).get('/v1/games/{id}/advice', {
        params: { path: { id }, query: { seat: awaiting?.seat, at: version } },
      }),
    [version],
  );
  useEffect(() => void (advice && onShown()), [advice]);
  if (advice?.version !== version) return <Pending error={error} />;
  const [best] = advice.items;
  if (!best) return <p>{say('There is nothing to decide.', 'Der er intet at tage stilling til.')}</p>;
  const listed = actions.find((action) => keyOf(action) === keyOf(best));
  return (
    <>
      <ActionButton action={{ ...listed, ...best }} send={send} />
      <p>{unbroken(best.why)}</p>
    </>
  );
}

/** The expert's move and its reason. It stays open from move to move, since a plan may take several. */
export function Advice({ table }: { table: Table }): JSX.Element | null {
  const { game, actions } = table;
  const [isOpen, setOpen] = useState(false);
  const whole = useRef<HTMLDivElement>(null);
  const isAskedFor = useRef(false);
  const toggle = (): void => {
    isAskedFor.current = !isOpen;
    setOpen(!isOpen);
  };
  // Later advice moves nothing, since a finger may be on its way to a button.
  const reveal = (): void => {
    if (isAskedFor.current) whole.current?.scrollIntoView({ block: 'nearest' });
    isAskedFor.current = false;
  };
  const choices = actions.length - ofType(actions, 'undo', 'enter-dice', 'enter-card', ...DRASTIC).length;
  if (!game.advice || choices < 2) return null;
  return (
    <div ref={whole} class={`advice ${isOpen ? 'open' : ''}`} aria-live="polite">
      <button type="button" class="link" aria-expanded={isOpen} onClick={toggle}>
        <Icon name="star" />
        {isOpen
          ? say('Hide the expert’s advice', 'Skjul ekspertens råd')
          : say('What would the expert do?', 'Hvad ville eksperten gøre?')}
      </button>
      {isOpen && <BestMove table={table} onShown={reveal} />}
    </div>
  );
}
