import type { Game } from 'finans/client';
import type { ComponentChildren, JSX } from 'preact';
import { figure, money, printed, say, unbroken } from '../language.js';
import { WhyNotThis } from '../learn/why-not.js';
import { Icon } from '../parts/icon.js';
import { Badge } from '../parts/marks.js';
import {
  actionsOnPlot,
  actionsOnShare,
  cardWithId,
  cashAt,
  cashLabel,
  groupColours,
  groupLetter,
  groupOf,
  isBanker,
  isInSyndicate,
  ownersIn,
  plotOwner,
  squareAt,
  type Deed,
  type Group,
  type Owner,
  type Share,
  type Table,
} from '../table.js';
import { ActionButtons } from './action-button.js';

interface PaperProps extends Pick<Table, 'actions' | 'send'> {
  kind: 'deed' | 'share';
  title: string;
  edition: Table['edition'];
  group?: Group;
  owner?: Owner;
  remarks: (string | false | undefined)[];
  whyNot: JSX.Element;
  children: ComponentChildren;
}

function Paper(props: PaperProps): JSX.Element {
  const { kind, title, edition, group, owner, remarks, actions, send, whyNot, children } = props;
  return (
    <article class={`paper ${kind}`} style={groupColours(group)}>
      <header>
        <small>
          {group && <Icon name={group.kind} />}
          {kind === 'deed' ? say('Deed', 'Skøde') : say('Share', 'Aktie')} · {printed(group?.name)}
          {group && <i class="group-letter">{groupLetter(edition, group)}</i>}
        </small>
        <h3>{title}</h3>
      </header>
      <table>{children}</table>
      <p>
        {owner && <Badge who={owner.who} />}
        {[owner?.name ?? say('Held by the bank', 'Ligger i banken'), ...remarks].filter(Boolean).join(' · ')}
      </p>
      <ActionButtons actions={actions} send={send} />
      {whyNot}
    </article>
  );
}

function Amounts({ label, amounts }: { label: string; amounts: (number | undefined)[] }): JSX.Element {
  const written = amounts.length > 1 ? figure : money;
  return (
    <tr>
      <th scope="row">{label}</th>
      {amounts.map((amount, column) => (
        <td key={column}>{amount === undefined ? '–' : written(amount)}</td>
      ))}
    </tr>
  );
}

/** The cash of whoever is asked, and what they have yet to raise. */
export function Purse({ game }: { game: Game }): JSX.Element {
  const { awaiting } = game;
  return (
    <>
      {cashLabel(game, awaiting?.seat, say('Cash in hand', 'Kontanter'))}: <b>{money(cashAt(game, awaiting?.seat))}</b>
      {awaiting?.kind === 'raise-money' && (
        <strong class="missing">
          {say('Still missing', 'Mangler stadig')}: {money(awaiting.shortfall)}
        </strong>
      )}
    </>
  );
}

/** A paper has its printed figures, and the news may be why a button has others. */
export function NewsInForce({ table: { game, edition } }: { table: Table }): JSX.Element | null {
  const news = cardWithId(edition, game.news);
  if (!news) return null;
  return (
    <p class="notice in-force">
      <Icon name="news" /> <b>{printed(news.title)}:</b> {unbroken(printed(news.text))}
    </p>
  );
}

/** The dealings that the viewer would look for on a paper: buying what the bank has, and the rest on their own. */
function dealingsOn({ game, seat }: Table, owner: Owner | undefined, buying: string, own: string[]): string[] {
  if (!owner) return [buying];
  const dealer = isBanker(game) ? game.awaiting?.seat : seat;
  return owner.who === dealer || (owner.who === 'syndicate' && isInSyndicate(game, dealer ?? undefined)) ? own : [];
}

function DeedPaper({ table, deed }: { table: Table; deed: Deed }): JSX.Element {
  const { square, unbuilt, built } = deed;
  const owner = plotOwner(table.game, square);
  const types = dealingsOn(table, owner, 'buy-plot', [
    ...(built && !owner?.built.includes(square) ? ['build'] : []),
    owner?.mortgaged.includes(square) ? 'redeem' : 'mortgage',
    'sell-plot',
  ]);
  const columns = built ? [unbuilt, built] : [unbuilt];
  return (
    <Paper
      kind="deed"
      title={`${square} ${printed(squareAt(table.edition, square)?.name)}`}
      edition={table.edition}
      group={groupOf(table.edition, deed)}
      owner={owner}
      remarks={[
        owner?.built.includes(square) && say('built on', 'bebygget'),
        owner?.mortgaged.includes(square) && say('mortgaged', 'belånt'),
        deed.rentFrom && say('rent from car owners only', 'kun leje fra bilejere'),
      ]}
      actions={actionsOnPlot(table.actions, square)}
      send={table.send}
      whyNot={<WhyNotThis table={table} types={types} thing={{ square }} />}
    >
      {built && (
        <thead>
          <tr>
            <td>kr.</td>
            <th scope="col">{say('Plot', 'Grund')}</th>
            <th scope="col">{say('Built', 'Bebygget')}</th>
          </tr>
        </thead>
      )}
      <tbody>
        <Amounts
          label={built ? say('Price, and extra to build', 'Pris, og tillæg for at bygge') : say('Price', 'Pris')}
          amounts={built ? [deed.price, deed.buildingPrice] : [deed.price]}
        />
        <Amounts label={say('Rent', 'Leje')} amounts={columns.map(({ rent }) => rent)} />
        <Amounts label={say('Mortgage', 'Lån')} amounts={columns.map(({ loan }) => loan)} />
        <Amounts label={say('Redemption', 'Indløsning')} amounts={columns.map(({ redemption }) => redemption)} />
        <Amounts label={say('Buy-back', 'Tilbagekøb')} amounts={columns.map(({ buyBack }) => buyBack)} />
      </tbody>
    </Paper>
  );
}

function SharePaper({ table, share }: { table: Table; share: Share }): JSX.Element {
  const owner = ownersIn(table.game).find(({ shares }) => shares.includes(share.id));
  const types = dealingsOn(table, owner, 'buy-share', ['sell-share']);
  return (
    <Paper
      kind="share"
      title={printed(share.name)}
      edition={table.edition}
      group={groupOf(table.edition, share)}
      owner={owner}
      remarks={[share.bonus && say('bonus share', 'fondsaktie')]}
      actions={actionsOnShare(table.actions, share.id)}
      send={table.send}
      whyNot={<WhyNotThis table={table} types={types} thing={{ share: share.id }} />}
    >
      <tbody>
        <Amounts label={say('Price', 'Pris')} amounts={[share.price]} />
        <Amounts label={say('Dividend', 'Udbytte')} amounts={[share.dividend]} />
        <Amounts label={say('Buy-back', 'Tilbagekøb')} amounts={[share.buyBack]} />
      </tbody>
    </Paper>
  );
}

/** These deeds and shares, each with the table's actions on it. */
export function Papers({ table, deeds, shares }: { table: Table; deeds: Deed[]; shares: Share[] }): JSX.Element {
  return (
    <div class="papers">
      {deeds.map((deed) => (
        <DeedPaper key={deed.square} table={table} deed={deed} />
      ))}
      {shares.map((share) => (
        <SharePaper key={share.id} table={table} share={share} />
      ))}
    </div>
  );
}
