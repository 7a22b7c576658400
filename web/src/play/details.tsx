import type { JSX } from 'preact';
import { iconFor } from '../board/tile.js';
import { money, printed, say, unbroken } from '../language.js';
import { Topic } from '../learn/guide.js';
import { topicOf } from '../learn/topics.js';
import { Icon } from '../parts/icon.js';
import { Sheet } from '../parts/sheet.js';
import {
  cardWithId,
  deedAt,
  ownersIn,
  squareAt,
  type Card,
  type Owner,
  type Square,
  type Subject,
  type Table,
} from '../table.js';
import { Papers, Purse } from './papers.js';
import { AboutTimeLeft } from './time-left.js';

function CardText({ card }: { card: Card }): JSX.Element {
  return <p class="printed">{unbroken(printed(card.text))}</p>;
}

function SquareDetails({ table, square }: { table: Table; square: Square }): JSX.Element {
  const deed = deedAt(table.edition, square.number);
  const topic = topicOf(table, square);
  return (
    <>
      {square.text && (
        <p class="printed">
          <Icon name={iconFor(square, table.edition)} />
          {unbroken(printed(square.text))}
        </p>
      )}
      {topic && <Topic game={table.game.id} rule={topic} folded={deed !== undefined} />}
      {square.bank && (
        <details>
          <summary>
            {say('This square is in the bank. See all shares', 'Dette felt ligger i banken. Se alle aktier')}
          </summary>
          <Papers table={table} deeds={[]} shares={table.edition.shares} />
        </details>
      )}
      {deed && (
        <Papers
          table={table}
          deeds={[deed]}
          shares={table.edition.shares.filter(({ group }) => group === deed.group)}
        />
      )}
    </>
  );
}

function OwnerDetails({ table, owner }: { table: Table; owner: Owner }): JSX.Element {
  const { game, edition } = table;
  const player = game.players.find(({ seat }) => seat === owner.who);
  const kept = player?.keptTips ?? [];
  const figures = [
    [say('Cash', 'Kontanter'), money(owner.cash)],
    [say('Deposit', 'Indskud'), money(owner.deposit)],
    [say('Owed on notes', 'Vekselgæld'), money(owner.note)],
    [say('Bonds', 'Obligationer'), owner.bonds.join(', ') || '–'],
    [say('Kept tips', 'Gemte børstips'), kept.map((id) => printed(cardWithId(edition, id)?.title)).join(', ') || '–'],
    [say('Wealth', 'Formue'), money(owner.wealth)],
  ];
  return (
    <>
      <dl class="figures">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {player && <AboutTimeLeft player={player} />}
      <Papers
        table={table}
        deeds={edition.deeds.filter(({ square }) => owner.deeds.includes(square))}
        shares={edition.shares.filter(({ id }) => owner.shares.includes(id))}
      />
    </>
  );
}

function describe(table: Table, subject: Subject): [title: string, body: JSX.Element] | undefined {
  if ('square' in subject) {
    const square = squareAt(table.edition, subject.square);
    return square && [`${square.number} ${printed(square.name)}`, <SquareDetails table={table} square={square} />];
  }
  if ('card' in subject) {
    const card = cardWithId(table.edition, subject.card);
    return card && [printed(card.title), <CardText card={card} />];
  }
  const owner = ownersIn(table.game).find(({ who }) => who === subject.owner);
  return owner && [owner.name, <OwnerDetails table={table} owner={owner} />];
}

interface Props {
  table: Table;
  subject: Subject | null;
  onClose: () => void;
}

export function Details({ table, subject, onClose }: Props): JSX.Element | null {
  const described = subject && describe(table, subject);
  const mayPay = table.actions.some(({ cashChange }) => cashChange !== undefined);
  return described ? (
    <Sheet title={described[0]} note={mayPay && <Purse game={table.game} />} onClose={onClose}>
      {described[1]}
    </Sheet>
  ) : null;
}
