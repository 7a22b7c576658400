import type { Action } from 'finans/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { language, money, printed, say } from '../language.js';
import { HeldAmountField, type Amount } from '../parts/amount-field.js';
import { Form } from '../parts/form.js';
import { Die } from '../parts/marks.js';
import { cardWithId, type Card, type Table } from '../table.js';
import { ActionButtons, singleClick } from './action-button.js';

interface RangeProps {
  command: Action['command'];
  range: NonNullable<Action['range']>;
  send: Table['send'];
}

/** A row of faces for each die. The throw is sent as soon as every row has one. */
export function DiceEntry({ command, range: { min, max }, send }: RangeProps): JSX.Element {
  const blank = 'dice' in command ? command.dice.map(() => 0) : [];
  const [picked, setPicked] = useState(blank);
  const faces = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  const pick = (die: number, pips: number): void => {
    const dice = picked.with(die, pips);
    // A whole throw leaves no face marked, so that one that does not get through cannot pass for saved.
    setPicked(dice.includes(0) ? dice : blank);
    if (!dice.includes(0)) send({ ...command, dice } as Action['command']);
  };
  return (
    <>
      {picked.map((chosen, die) => (
        <div key={die} class="faces" role="group" aria-label={`${say('Die', 'Terning')} ${die + 1}`}>
          {faces.map((pips) => (
            <button
              key={pips}
              type="button"
              aria-pressed={chosen === pips}
              onClick={singleClick(() => pick(die, pips))}
            >
              <Die pips={pips} />
            </button>
          ))}
        </div>
      ))}
    </>
  );
}

export function AmountEntry({ command, range: { min, max }, send, verb }: RangeProps & { verb: string }): JSX.Element {
  const [amount, setAmount] = useState<Amount>('amount' in command ? command.amount : max);
  return (
    <Form class="stack" onSend={() => send({ ...command, amount } as Action['command'])}>
      <HeldAmountField
        label={`${say('Amount, at most', 'Beløb, højst')} ${money(max)}`}
        name="amount"
        required
        range={{ min, max }}
        value={amount}
        onValue={setAmount}
      />
      <input
        type="range"
        aria-label={say('Amount', 'Beløb')}
        min={min}
        max={max}
        value={typeof amount === 'number' ? amount : min}
        onInput={({ currentTarget }) => setAmount(currentTarget.valueAsNumber)}
      />
      <button class="main">
        {verb} {typeof amount === 'number' && money(amount)}
      </button>
    </Form>
  );
}

/** One button for each different card. Cards that only share a title are told apart by their texts. */
function cardsAmong(actions: Action[], edition: Table['edition']): Action[] {
  const cardOf = ({ command }: Action): Card | undefined =>
    cardWithId(edition, 'card' in command ? command.card : null);
  const different = [
    ...new Map(actions.map((action) => [JSON.stringify({ ...cardOf(action), id: null }), action])).values(),
  ];
  return different.map((action) =>
    different.some((other) => other !== action && other.label === action.label)
      ? { ...action, label: `${action.label}: ${printed(cardOf(action)?.text)}` }
      : action,
  );
}

/** The cards that may have been drawn, in alphabetical order. */
export function CardEntry({ actions, edition, send }: Pick<Table, 'actions' | 'edition' | 'send'>): JSX.Element {
  const [search, setSearch] = useState('');
  const found = cardsAmong(actions, edition)
    .filter(({ label }) => label.toLowerCase().includes(search.trim().toLowerCase()))
    .sort((a, b) => a.label.localeCompare(b.label, language()));
  const hint = say('Find the card by its title', 'Find kortet på dets titel');
  return (
    <>
      <input type="search" aria-label={hint} placeholder={hint} onInput={(e) => setSearch(e.currentTarget.value)} />
      <div class="options card-list">
        <ActionButtons actions={found} send={send} />
      </div>
    </>
  );
}
