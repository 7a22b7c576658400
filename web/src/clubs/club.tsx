import type { Schemas } from 'finans/client';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useInAddress } from '../address.js';
import { clubTokens } from '../club-tokens.js';
import { DeadClubLink, detailOf } from '../errors.js';
import { useLoaded, useTitle } from '../hooks.js';
import { figure, inLine, say } from '../language.js';
import { GameList } from '../pages/games.js';
import { FigureTable } from '../parts/figure-table.js';
import { Field, Form } from '../parts/form.js';
import { ErrorNotice, Pending } from '../parts/notices.js';
import { Pages } from '../parts/pages.js';
import { tieToClub } from '../tokens.js';
import { clubApi, readClub } from './club-api.js';
import { Devices } from './devices.js';
import { Organiser } from './organiser.js';

const PAGE = 20;
/** A stream would hold one of the browser's few connections, which the games need. */
const LOOK_MS = 5000;

async function readGames(id: string, query: { awaiting?: string; after?: string }): Promise<Schemas['GamePage']> {
  const params = { path: { id }, query: { ...query, limit: PAGE } };
  const page = await clubApi(id).get('/v1/clubs/{id}/games', { params });
  for (const game of page.items) tieToClub(game.id, id);
  return page;
}

function Waiting({ id, member }: { id: string; member: string }): JSX.Element {
  const [looks, setLooks] = useState(0);
  const loaded = useLoaded(async () => (await readGames(id, { awaiting: member })).items, [looks]);
  const { value: games, error } = loaded;
  useEffect(() => {
    const timer = setTimeout(() => setLooks(looks + 1), LOOK_MS);
    return () => clearTimeout(timer);
  }, [loaded]);
  useTitle(!!games?.length && `${say('Your move', 'Dit træk')} (${games.length})`);
  return (
    <section class="panel stack waiting">
      <h2>{say('Waiting for you', 'Venter på dig')}</h2>
      {games ? <GameList games={games} /> : <Pending error={error} />}
      {games?.length === 0 && (
        <p class="remarks">{say('It is not your turn in any game.', 'Det er ikke din tur i noget spil.')}</p>
      )}
    </section>
  );
}

function Lines({ lines, you }: { lines: Schemas['TableLine'][]; you?: string }): JSX.Element {
  const heads = [
    say('Member', 'Medlem'),
    say('Games', 'Spil'),
    say('Wins', 'Sejre'),
    say('Mean place', 'Snitplads'),
    'Rating',
  ];
  return (
    <FigureTable class="sums" heads={heads}>
      {lines.map(({ place, member, name, games, wins, meanRank, rating }) => (
        <tr key={member} aria-current={member === you}>
          <th scope="row">{`${place}. ${inLine(name)}`}</th>
          {[games, wins, meanRank, rating].map((value, column) => (
            <td key={column}>{figure(value)}</td>
          ))}
        </tr>
      ))}
    </FigureTable>
  );
}

function ClubTable({ id, you }: { id: string; you?: string }): JSX.Element {
  const [season, setSeason] = useInAddress('season');
  const page = (after?: string): Promise<Schemas['TablePage']> =>
    clubApi(id).get('/v1/clubs/{id}/table', { params: { path: { id }, query: { season, after, limit: PAGE } } });
  return (
    <section class="panel stack">
      <h2>{say('The table', 'Stillingen')}</h2>
      <Form class="row" onSend={(field) => setSeason(field('season').trim() || undefined)}>
        <Field label={say('Only this season', 'Kun denne sæson')}>
          <input type="search" name="season" defaultValue={season} placeholder={say('all seasons', 'alle sæsoner')} />
        </Field>
        <button>{say('Show', 'Vis')}</button>
      </Form>
      <Pages key={season} load={page}>
        {(lines) => <Lines lines={lines} you={you} />}
      </Pages>
    </section>
  );
}

export function ClubPage({ id }: { id: string }): JSX.Element {
  const { value, error } = useLoaded(() => readClub(id), [id]);
  const [changes, setChanges] = useState(0);
  if (!value) return <Pending error={error} />;
  const { club, lost } = value;
  const { organiser, member } = clubTokens(id);
  return (
    <div class="stack page">
      <h1>{inLine(club.name)}</h1>
      {lost && <ErrorNotice error={detailOf(new DeadClubLink())} />}
      {member && <Waiting key={member.id} id={id} member={member.id} />}
      {organiser && <Organiser id={id} token={organiser} onChange={() => setChanges((before) => before + 1)} />}
      <ClubTable key={`table ${changes}`} id={id} you={member?.id} />
      <section class="panel stack">
        <h2>{say('The club’s games', 'Klubbens spil')}</h2>
        <Pages key={changes} load={(after) => readGames(id, { after })}>
          {(games) => <GameList games={games} />}
        </Pages>
      </section>
      {member && !organiser && <Devices key={member.id} id={id} member={member.id} />}
    </div>
  );
}
