import type { Edition, Game, Schemas } from 'finans/client';
import { Fragment, type ComponentChildren, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import { readerOf } from '../api.js';
import { pause, useLoaded } from '../hooks.js';
import { figure, printed, say } from '../language.js';
import { FigureTable } from '../parts/figure-table.js';
import { Badge } from '../parts/marks.js';
import { Pending } from '../parts/notices.js';
import { nameAt, squareAt, syndicateName } from '../table.js';

type Statement = Schemas['Statement'];

interface Props {
  game: Game;
  edition: Edition;
}

function Figures({ amounts }: { amounts: number[] }): JSX.Element {
  return (
    <>
      {amounts.map((amount, column) => (
        <td key={column} class={amount < 0 ? 'debit' : ''}>
          {figure(amount)}
        </td>
      ))}
    </>
  );
}

function Sums({ heads, rows }: { heads: string[]; rows: [name: string, ...amounts: number[]][] }): JSX.Element | null {
  if (rows.length === 0) return null;
  return (
    <FigureTable class="sums" heads={heads}>
      {rows.map(([name, ...amounts], row) => (
        <tr key={row}>
          <th scope="row">{name}</th>
          <Figures amounts={amounts} />
        </tr>
      ))}
    </FigureTable>
  );
}

type Holding = Pick<Statement['plots'][number], 'cost' | 'earned' | 'raised' | 'gain'> & { name: string };

/** The first three figures of a row add up to the last. Beside four of them, a name has no room. */
function Holdings({ held }: { held: Holding[] }): JSX.Element | null {
  if (held.length === 0) return null;
  const heads = [say('Cost', 'Udgift'), say('Brought in', 'Indbragt'), say('Worth', 'Værdi'), say('Gain', 'Gevinst')];
  return (
    <FigureTable class="sums holdings" heads={heads}>
      {held.map(({ name, cost, earned, raised, gain }, row) => (
        <Fragment key={row}>
          <tr>
            <th colSpan={heads.length}>{name}</th>
          </tr>
          <tr>
            <Figures amounts={[0 - cost, earned + raised, gain + cost - earned - raised, gain]} />
          </tr>
        </Fragment>
      ))}
    </FigureTable>
  );
}

function Accounts({ game, edition, statement }: Props & { statement: Statement }): JSX.Element {
  const { lines, wealth, plots, shares, rivals } = statement;
  const held = [
    ...plots.map((plot) => ({ ...plot, name: printed(squareAt(edition, plot.square)?.name) })),
    ...shares.map((share) => ({ ...share, name: printed(edition.shares.find(({ id }) => id === share.share)?.name) })),
  ];
  const rivalName = (rival: string): string =>
    rival === 'syndicate' ? syndicateName() : nameAt(game, Number(rival.split(':')[1]));
  return (
    <>
      <div class="causes">
        <Sums
          heads={[say('Cause', 'Årsag'), 'Kr.']}
          rows={[
            ...lines.map(({ label, amount }): [string, number] => [label, amount]),
            [say('Wealth', 'Formue'), wealth],
          ]}
        />
      </div>
      <details>
        <summary>{say('Plots, shares and rivals', 'Grunde, aktier og modspillere')}</summary>
        <Holdings held={held} />
        <Sums
          heads={[say('Rival', 'Modspiller'), say('Paid to', 'Betalt til'), say('Got from', 'Fået fra')]}
          rows={rivals.map(({ rival, paid, received }) => [rivalName(rival), paid, received])}
        />
      </details>
    </>
  );
}

/** A statement reads the whole log up to its moment, so none is asked for while the moment keeps changing. */
const REST_MS = 300;

/** Why each player had the wealth that the chart shows at this moment. */
export function Statements({ game, edition, children }: Props & { children: ComponentChildren }): JSX.Element {
  const [picked, pick] = useState<number>();
  const [latest] = useState({ version: game.version });
  latest.version = game.version;
  const { value: statements, error } = useLoaded(async () => {
    await pause(REST_MS);
    const params = { path: { id: game.id }, query: { at: game.version } };
    return latest.version === game.version
      ? (await readerOf(game.id).get('/v1/games/{id}/statement', { params })).items
      : [];
  }, [game.version]);
  const shown = statements?.find(({ seat, rank }) => (picked ? seat === picked : rank === 1));
  return (
    <section class="panel stack statement">
      <h2>{say('Where the wealth came from', 'Hvor formuen kom fra')}</h2>
      {children}
      <div class="seats">
        {game.players.map(({ seat }) => (
          <button key={seat} type="button" class="quiet" aria-pressed={seat === shown?.seat} onClick={() => pick(seat)}>
            <Badge who={seat} /> {nameAt(game, seat)}
          </button>
        ))}
      </div>
      {shown ? <Accounts game={game} edition={edition} statement={shown} /> : !statements && <Pending error={error} />}
    </section>
  );
}
