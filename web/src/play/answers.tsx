import type { Action } from 'finans/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { money, say, wordsFor } from '../language.js';
import { Sheet } from '../parts/sheet.js';
import { actionsOnPlot, actionsOnShare, cashAt, type Table } from '../table.js';
import { ActionButton, ActionButtons, DRASTIC, keyOf } from './action-button.js';
import { AmountEntry, CardEntry, DiceEntry } from './entries.js';
import { Papers } from './papers.js';

/** What answers a question, as against the dealings that may come first. */
const MAIN = ['roll', 'end-turn', 'pass', 'take-note', 'join-syndicate', 'use-salary'];
/** Answers that come as a list of equals. */
const OPTIONS = ['choose', 'vote'];

/** The actions of one of these types stand behind one button. */
const DRAWERS: Record<string, [string, string]> = {
  'buy-plot': ['Buy a plot', 'Køb grund'],
  'buy-share': ['Buy a share', 'Køb aktie'],
  build: ['Build', 'Byg'],
  redeem: ['Redeem', 'Indløs'],
  deposit: ['Deposit', 'Indsæt'],
  withdraw: ['Withdraw', 'Hæv'],
  mortgage: ['Mortgage', 'Belån'],
  'sell-plot': ['Sell a plot', 'Sælg grund'],
  'sell-share': ['Sell a share', 'Sælg aktie'],
};

const SHOWN_APART = [
  ...MAIN,
  ...OPTIONS,
  ...DRASTIC,
  ...Object.keys(DRAWERS),
  'undo',
  'buy-bond',
  'enter-dice',
  'enter-card',
];

export function ofType(actions: Action[], ...types: string[]): Action[] {
  return actions.filter(({ command }) => types.includes(command.type));
}

function Drawer({ table, type, main }: { table: Table; type: string; main: boolean }): JSX.Element {
  const [open, setOpen] = useState(false);
  const { edition, game } = table;
  const actions = ofType(table.actions, type);
  const [first] = actions;
  const title = wordsFor(type, DRAWERS);
  const send: Table['send'] = (command) => {
    setOpen(false);
    table.send(command);
  };
  return (
    <>
      <button type="button" class={main ? 'main' : ''} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {title}
        {first?.range ? ' …' : <span class="count">{actions.length}</span>}
      </button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <p>
            {say('Cash in hand', 'Kontanter')}: <b>{money(cashAt(game, game.awaiting?.seat))}</b>
          </p>
          {first?.range ? (
            <AmountEntry command={first.command} range={first.range} send={send} verb={title} />
          ) : (
            <Papers
              table={{ ...table, actions, send }}
              deeds={edition.deeds.filter(({ square }) => actionsOnPlot(actions, square).length > 0)}
              shares={edition.shares.filter(({ id }) => actionsOnShare(actions, id).length > 0)}
            />
          )}
        </Sheet>
      )}
    </>
  );
}

/** Every listed action but undo and the drastic ones, with the answer to the question first and largest. */
export function Answers({ table }: { table: Table }): JSX.Element {
  const { actions, send, game } = table;
  const [dice] = ofType(actions, 'enter-dice');
  const cards = ofType(actions, 'enter-card');
  const bonds = ofType(actions, 'buy-bond');
  const main = ofType(actions, ...MAIN);
  const isOffer = bonds.length > 0 || main.length > 1;
  return (
    <div class="answers">
      {dice?.range && <DiceEntry key={game.version} command={dice.command} range={dice.range} send={send} />}
      {cards.length > 0 && <CardEntry key={game.version} actions={cards} edition={table.edition} send={send} />}
      <div class="options">
        <ActionButtons actions={ofType(actions, ...OPTIONS)} send={send} />
      </div>
      <div class="numbers">
        {bonds.map((action) => (
          <ActionButton
            key={keyOf(action)}
            action={action}
            send={send}
            short={'number' in action.command ? String(action.command.number) : undefined}
          />
        ))}
      </div>
      {main.map((action) => (
        <ActionButton
          key={keyOf(action)}
          action={action}
          send={send}
          class={isOffer && action.command.type === 'pass' ? '' : 'main'}
        />
      ))}
      <div class="dealings">
        {Object.keys(DRAWERS)
          .filter((type) => ofType(actions, type).length > 0)
          .map((type) => (
            <Drawer key={type} table={table} type={type} main={game.awaiting?.kind === 'raise-money'} />
          ))}
        <ActionButtons actions={actions.filter(({ command }) => !SHOWN_APART.includes(command.type))} send={send} />
      </div>
    </div>
  );
}
