import type { Game } from 'finans/client';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { figure, money, printed, say } from '../language.js';
import { percent } from '../parts/chance.js';
import { Icon } from '../parts/icon.js';
import { Badge } from '../parts/marks.js';
import {
  groupColours,
  groupLetter,
  groupOf,
  isInSyndicate,
  nameAt,
  ownersIn,
  type Owner,
  type Table,
} from '../table.js';
import { Presence } from './presence.js';
import { TimeLeft } from './time-left.js';

function remarksOn({ who, wealth, deposit, note }: Owner, game: Game): string[] {
  const player = game.players.find(({ seat }) => seat === who);
  const { syndicate } = game;
  const remarks = [
    `${say('wealth', 'formue')} ${figure(wealth)}`,
    player?.out && say('out', 'ude'),
    player?.standIn && say('a bot stands in', 'en bot afløser'),
    player?.away && say('away', 'fraværende'),
    player?.jailTurns && `${say('turns in jail', 'ture i fængsel')}: ${player.jailTurns}`,
    player?.missedTurns && `${say('turns to miss', 'står over')}: ${player.missedTurns}`,
    isInSyndicate(game, player?.seat) && say('in the syndicate', 'i sammenslutningen'),
    !player && syndicate && `${say('director', 'direktør')}: ${nameAt(game, syndicate.director)}`,
    !player && syndicate && `${say('laps', 'omgange')}: ${syndicate.laps}`,
    deposit && `${say('deposit', 'indskud')} ${figure(deposit)}`,
    note && `${say('note', 'veksel')} ${figure(note)}`,
  ];
  return remarks.filter((remark) => typeof remark === 'string');
}

/** The cash, and for a moment by how much it changed. */
function Cash({ amount }: { amount: number }): JSX.Element {
  const before = useRef(amount);
  const change = useMemo(() => amount - before.current, [amount]);
  before.current = amount;
  return (
    <span class="cash">
      <b>{money(amount)}</b>
      {change !== 0 && (
        <span key={amount} class={`change ${change < 0 ? 'loss' : ''}`} aria-hidden="true">
          {change > 0 && '+'}
          {figure(change)}
        </span>
      )}
    </span>
  );
}

function Account({
  table: { game, edition, seat, chances, show },
  owner,
}: {
  table: Table;
  owner: Owner;
}): JSX.Element {
  const player = game.players.find((one) => one.seat === owner.who);
  const win =
    player && !player.out && game.awaiting ? chances?.find((one) => one.seat === player.seat)?.win : undefined;
  const bot = player?.bot === 'expert' ? say('expert', 'ekspert') : 'bot';
  const role = player?.bot ? bot : owner.who === seat && say('you', 'dig');
  const deeds = edition.deeds.filter(({ square }) => owner.deeds.includes(square));
  const shares = edition.shares.filter(({ id }) => owner.shares.includes(id));
  return (
    <button
      type="button"
      class={`account seat-${owner.who} ${player?.out ? 'out' : ''}`}
      aria-current={game.awaiting?.seat === owner.who}
      aria-haspopup="dialog"
      onClick={() => show({ owner: owner.who })}
    >
      <span class="account-name">
        <Badge who={owner.who} />
        <b>{owner.name}</b>
        {player && game.chance === 'server' && <Presence player={player} />}
        {player?.car && (
          <span role="img" aria-label={say('has a car', 'har bil')}>
            <Icon name="car" />
          </span>
        )}
        {role && <small>{role}</small>}
      </span>
      <span class="fortune">
        <Cash amount={owner.cash} />
        {win !== undefined && (
          <span class="win" style={{ '--win': `${win * 100}%` }} title={say('Chance of winning', 'Vinderchance')}>
            <b>{percent(win)}</b> <span>{say('to win', 'chance')}</span>
          </span>
        )}
      </span>
      <span class="remarks">
        {remarksOn(owner, game).map((remark) => (
          <span key={remark}>{remark}</span>
        ))}
        {player && <TimeLeft player={player} />}
      </span>
      <span class="chips">
        {deeds.map((deed) => (
          <span
            key={deed.square}
            class={`chip ${owner.mortgaged.includes(deed.square) ? 'struck' : ''}`}
            style={groupColours(groupOf(edition, deed))}
          >
            {deed.square}
            {owner.built.includes(deed.square) && <Icon name={groupOf(edition, deed)?.kind ?? 'other'} />}
          </span>
        ))}
        {shares.map((share) => (
          <span
            key={share.id}
            class="chip round"
            title={printed(share.name)}
            style={groupColours(groupOf(edition, share))}
          >
            <Icon name="tip" />
            {groupLetter(edition, groupOf(edition, share))}
          </span>
        ))}
        {owner.bonds.map((number) => (
          <span key={number} class="chip">
            <Icon name="bond" />
            {number}
          </span>
        ))}
      </span>
    </button>
  );
}

export function Players({ table }: { table: Table }): JSX.Element {
  return (
    <section class="players" aria-label={say('Players', 'Spillere')}>
      {ownersIn(table.game).map((owner) => (
        <Account key={owner.who} table={table} owner={owner} />
      ))}
    </section>
  );
}
