import type { Schemas } from 'finans/client';
import type { JSX } from 'preact';
import { api } from '../api.js';
import { useLoaded } from '../hooks.js';
import { figure, money, say } from '../language.js';
import { FigureTable } from '../parts/figure-table.js';
import { Badge } from '../parts/marks.js';
import { ErrorNotice } from '../parts/notices.js';
import { useEditing } from './draft.js';
import { fieldLabel, nameOf, squareName } from './labels.js';
import { unmarked } from './outdated.js';
import { fieldsOf, itemsOf } from './values.js';

type Trial = Schemas['Trial'];

interface FiguresProps {
  heads: string[];
  rows: [name: string, ...figures: number[]][];
}

function Figures({ heads, rows }: FiguresProps): JSX.Element {
  const unused = rows.filter(([, uses]) => uses === 0).length;
  return (
    <details>
      <summary>
        {heads[0]}
        {unused > 0 && ` · ${say('never used', 'aldrig brugt')}: ${unused}`}
      </summary>
      <FigureTable class="trial-figures" heads={heads}>
        {rows.map(([name, ...figures], row) => (
          <tr key={row} class={figures[0] === 0 ? 'unused' : ''}>
            <th scope="row">{name}</th>
            {figures.map((one, column) => (
              <td key={column}>{figure(one)}</td>
            ))}
          </tr>
        ))}
      </FigureTable>
    </details>
  );
}

function Results({
  trial: { games, rounds, bankruptcies, seats, squares, deeds, shares, cards },
}: {
  trial: Trial;
}): JSX.Element {
  const { draft } = useEditing();
  const named = (id: string, ...lists: string[]): string =>
    nameOf(lists.flatMap((list) => itemsOf(draft[list])).find((entry) => fieldsOf(entry).id === id));
  const place = (square: number): string => `${square} ${squareName(draft, square)}`;
  const [bought, spent, net] = [say('Bought', 'Købt'), say('Spent', 'Brugt'), say('From the bank', 'Fra banken')];
  const mean = Math.round(rounds / games);
  return (
    <>
      <p>
        {say(
          `Games played: ${games}. Rounds a game, on average: ${mean}. Games with a bankruptcy: ${bankruptcies}.`,
          `Spil i alt: ${games}. Runder i et gennemsnitligt spil: ${mean}. Spil med en fallit: ${bankruptcies}.`,
        )}
      </p>
      <ul>
        {seats.map(({ seat, wins, wealth }) => (
          <li key={seat}>
            <Badge who={seat} /> {say(`Seat ${seat} won`, `Plads ${seat} vandt`)} {figure(Math.round(wins * 10) / 10)} ·{' '}
            {say('mean wealth', 'formue i snit')} {money(Math.round(wealth / games))}
          </li>
        ))}
      </ul>
      <p class="remarks">
        {say(
          'Totals over all the games. What was never used is marked. People play differently from bots.',
          'Samlet for alle spillene. Det, der aldrig blev brugt, er markeret. Mennesker spiller anderledes end botter.',
        )}
      </p>
      <Figures
        heads={[fieldLabel('squares'), say('Landings', 'Landinger'), net]}
        rows={squares.map((one) => [place(one.square), one.landings, one.net])}
      />
      <Figures
        heads={[fieldLabel('deeds'), bought, fieldLabel('built'), spent, fieldLabel('rent')]}
        rows={deeds.map((one) => [place(one.square), one.bought, one.built, one.spent, one.rent])}
      />
      <Figures
        heads={[fieldLabel('shares'), say('Bought or given', 'Købt eller givet'), spent, fieldLabel('dividend')]}
        rows={shares.map((one) => [named(one.share, 'shares'), one.bought + one.granted, one.spent, one.dividends])}
      />
      <Figures
        heads={[say('Cards', 'Kort'), say('Drawn', 'Trukket'), net]}
        rows={cards.map((one) => [named(one.card, 'news', 'tips'), one.drawn, one.net])}
      />
    </>
  );
}

export function TrialReport(): JSX.Element {
  const body = unmarked(useEditing().draft) as Schemas['EditionDraft'];
  const { value: trial, error } = useLoaded(() => api().post('/v1/drafts/trial', { body }), []);
  if (error) return <ErrorNotice error={error} />;
  if (!trial) return <p class="pending">{say('The bots are playing…', 'Botterne spiller …')}</p>;
  return (
    <>
      {trial.cutShort && (
        <p>
          {say(
            'The trial was stopped early, since these games are very long.',
            'Prøven blev stoppet før tid, da disse spil er meget lange.',
          )}
        </p>
      )}
      {trial.failures.map(({ seed, error: cause }) => (
        <ErrorNotice key={seed} error={`${say('A game failed', 'Et spil slog fejl')}: ${cause}`} />
      ))}
      {trial.games > 0 && <Results trial={trial} />}
    </>
  );
}
