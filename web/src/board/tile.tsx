import type { Edition } from 'finans/client';
import type { JSX } from 'preact';
import { figure, inLine, printed, say } from '../language.js';
import { Icon, type IconName } from '../parts/icon.js';
import { Badge } from '../parts/marks.js';
import {
  actionsOnPlot,
  deedAt,
  groupColours,
  groupLetter,
  groupOf,
  plotOwner,
  type Square,
  type Table,
} from '../table.js';
import { placedAt, scaleOf, type Box } from './layout.js';
import { lettering } from './lettering.js';

const EFFECT_ICONS: Record<string, IconName> = {
  dividend: 'coins',
  receive: 'coins',
  'collect-from-each': 'coins',
  pay: 'pay',
  'pay-each': 'pay',
  'pay-dividends': 'pay',
  interest: 'bank',
  profit: 'profit',
  note: 'note',
  'bond-offer': 'bond',
  'bond-draw': 'bond',
  jail: 'jail',
};

export function iconFor(square: Square, edition: Edition): IconName {
  const [effect] = square.effects ?? [];
  if (square.number === edition.startSquare) return 'start';
  if (square.build) return 'build';
  if (effect?.type === 'draw') return effect.deck === 'news' ? 'news' : 'tip';
  return EFFECT_ICONS[effect?.type ?? ''] ?? (square.bank === 'branch' ? 'bank' : 'star');
}

interface Props {
  table: Table;
  square: Square;
  box: Box;
  /** The board is one stop for the Tab key, and the arrows move within it. */
  tabStop: boolean;
}

export function Tile({ table: { game, edition, actions, show }, square, box, tabStop }: Props): JSX.Element {
  const { number } = square;
  const name = printed(square.name);
  const deed = deedAt(edition, number);
  const group = groupOf(edition, deed);
  const owner = plotOwner(game, number);
  const built = owner?.built.includes(number);
  const mortgaged = owner?.mortgaged.includes(number);
  const icon = group?.kind ?? iconFor(square, edition);
  const offered = actionsOnPlot(actions, number).some(({ cashChange = 0 }) => cashChange < 0);
  const facts = [
    group && printed(group.name),
    owner && `${say('owned by', 'ejet af')} ${owner.name}`,
    built && say('built on', 'bebygget'),
    mortgaged && say('mortgaged', 'belånt'),
    ...game.players.map(
      (player) => !player.out && player.square === number && `${inLine(player.name)} ${say('is here', 'står her')}`,
    ),
  ];
  const classes = ['tile', deed ? 'plot' : `tile-${icon}`, square.bank, mortgaged && 'mortgaged', offered && 'offered'];
  const scale = scaleOf(box);
  const shape = [scale < 0.7 && 'tiny', scale > 1.6 && 'roomy', box.width > box.height * 1.5 && 'flat'];
  const { text, fit } = lettering(name);
  return (
    <button
      type="button"
      class={[...classes, ...shape].filter(Boolean).join(' ')}
      style={{ ...placedAt(box), ...groupColours(group), '--scale': scale, '--fit': fit }}
      data-square={number}
      tabIndex={tabStop ? 0 : -1}
      onClick={() => show({ square: number })}
    >
      <span class="tile-head">
        <b>{number}</b>
        {group && <i class="group-letter">{groupLetter(edition, group)}</i>}
        {deed?.price !== undefined && <small>{figure(deed.price)}</small>}
      </span>
      {!deed && <Icon name={icon} />}
      <span class="tile-name">{text}</span>
      {mortgaged && (
        <em class="stamp" aria-hidden="true">
          {say('Mortgaged', 'Belånt')}
        </em>
      )}
      {deed && (
        <span class={`tile-ground ${owner ? `owned seat-${owner.who}` : ''} ${built ? 'built' : ''}`}>
          {owner && <Badge who={owner.who} />}
          {(built || !owner) && <Icon name={icon} />}
        </span>
      )}
      <span class="unseen">{facts.filter(Boolean).join(', ')}</span>
    </button>
  );
}
