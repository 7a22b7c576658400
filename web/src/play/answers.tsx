import type { ComponentChildren, JSX } from 'preact';
import { unbroken, wordsFor } from '../language.js';
import { SheetButton } from '../parts/sheet.js';
import { actionsOnPlot, actionsOnShare, DEALINGS, ofType, type Table } from '../table.js';
import { ActionButton, ActionButtons, ASKED_TWICE, DRASTIC, keyOf } from './action-button.js';
import { AmountEntry, CardEntry, DiceEntry } from './entries.js';
import { NewsInForce, Papers, Purse } from './papers.js';

/** What answers a question, as against the dealings that may come first. */
const MAIN = ['roll', 'end-turn', 'pass', 'take-note', 'join-syndicate', 'use-salary'];
/** Answers that come as a list of equals. */
const OPTIONS = ['choose', 'vote'];

/** The actions of one of these types stand behind one button. A purchase is as plain as the answer itself. */
const PURCHASES = ['buy-plot', 'buy-share', 'build'];
const DRAWERS = ['redeem', 'deposit', 'withdraw', 'mortgage', 'sell-plot', 'sell-share'];

const SHOWN_APART = [
  ...MAIN,
  ...OPTIONS,
  ...DRASTIC,
  ...PURCHASES,
  ...DRAWERS,
  'undo',
  'buy-bond',
  'enter-dice',
  'enter-card',
];

function Drawer({ table, type, main }: { table: Table; type: string; main: boolean }): JSX.Element | null {
  const { edition } = table;
  const actions = ofType(table.actions, type);
  const [first] = actions;
  if (!first) return null;
  const title = wordsFor(type, DEALINGS);
  const label = (
    <>
      {title}
      {first.range ? ' …' : <span class="count">{actions.length}</span>}
    </>
  );
  return (
    <SheetButton class={main ? 'main' : ''} label={label} title={title} note={<Purse game={table.game} />}>
      {(close) => {
        const send: Table['send'] = (command) => {
          close();
          table.send(command);
        };
        return first.range ? (
          <AmountEntry command={first.command} range={first.range} send={send} verb={title} />
        ) : (
          <>
            <NewsInForce table={table} />{' '}
            <Papers
              table={{ ...table, actions, send, unavailable: [], refused: [] }}
              deeds={edition.deeds.filter(({ square }) => actionsOnPlot(actions, square).length > 0)}
              shares={edition.shares.filter(({ id }) => actionsOnShare(actions, id).length > 0)}
            />
          </>
        );
      }}
    </SheetButton>
  );
}

/** Every listed action but undo and the drastic ones, with the answer to the question first and largest. The children stand beside it. */
export function Answers({ table, children }: { table: Table; children: ComponentChildren }): JSX.Element {
  const { actions, send, game } = table;
  const [dice] = ofType(actions, 'enter-dice');
  const cards = ofType(actions, 'enter-card');
  const bonds = ofType(actions, 'buy-bond');
  const main = ofType(actions, ...MAIN);
  const others = actions.filter(({ command }) => !SHOWN_APART.includes(command.type));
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
      <div class="plain">
        {main.map((action) => (
          <ActionButton
            key={keyOf(action)}
            action={action}
            send={send}
            class={isOffer && action.command.type === 'pass' ? '' : 'main'}
          />
        ))}
        {children}
      </div>
      <div class="dealings purchases">
        {PURCHASES.map((type) => (
          <Drawer key={type} table={table} type={type} main />
        ))}
      </div>
      <div class="dealings">
        {DRAWERS.map((type) => (
          <Drawer key={type} table={table} type={type} main={game.awaiting?.kind === 'raise-money'} />
        ))}
        <ActionButtons actions={others} send={send} />
      </div>
      {others.map(
        ({ command, consequence }) =>
          consequence &&
          !ASKED_TWICE.includes(command.type) && (
            <p key={consequence} class="remarks">
              {unbroken(consequence)}
            </p>
          ),
      )}
    </div>
  );
}
