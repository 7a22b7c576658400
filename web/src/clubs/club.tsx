import type { Game, Schemas } from 'finans/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useInAddress } from '../address.js';
import { clubTokens } from '../club-tokens.js';
import { DeadClubLink, detailOf } from '../errors.js';
import { useLoaded, useTitle } from '../hooks.js';
import { figure, inLine, language, say } from '../language.js';
import { GameList } from '../pages/games.js';
import { FigureTable } from '../parts/figure-table.js';
import { Select } from '../parts/form.js';
import { ErrorNotice, Pending } from '../parts/notices.js';
import { Pages } from '../parts/pages.js';
import { SheetButton } from '../parts/sheet.js';
import { clubApi, readClub, readGames, readMember, type Club } from './club-api.js';
import { Devices } from './devices.js';
import { useClubFeed } from './feed.js';
import { NewClubGame } from './new-club-game.js';
import { Organiser } from './organiser.js';
import { useSeasons } from './seasons.js';
import { Strike } from './strike.js';

const PAGE = 20;
/** Lobbies have a list of their own. */
const PAST_LOBBY: Game['status'][] = ['playing', 'finished', 'cancelled'];

interface PartProps {
  id: string;
  /** It rises whenever something may have changed in the club. */
  news: number;
}

function PlayingAs({ id, news, member }: PartProps & { member: string }): JSX.Element {
  const { value } = useLoaded(() => readMember(id, member), [member, news]);
  return <p class="playing-as">{value && `${say('You play as', 'Du spiller som')} ${inLine(value.name)}.`}</p>;
}

function Waiting({ id, news, member }: PartProps & { member: string }): JSX.Element {
  const { value: games, error } = useLoaded(async () => (await readGames(id, { awaiting: member })).items, [news]);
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

function Lobbies({ id, news }: PartProps): JSX.Element | null {
  const { value: games } = useLoaded(
    async () => (await readGames(id, { status: ['lobby'], limit: 100 })).items,
    [news],
  );
  return games?.length ? (
    <section class="panel stack lobbies">
      <h2>{say('About to begin', 'Skal til at begynde')}</h2>
      <p class="remarks">
        {say(
          'Open a game to take a seat, or to wait for its start.',
          'Åbn et spil for at tage plads eller vente på starten.',
        )}
      </p>
      <GameList games={games} />
    </section>
  ) : null;
}

/** Always two, so that a column lines up. */
function withDecimals(value: number): string {
  return value.toLocaleString(language(), { minimumFractionDigits: 2, maximumFractionDigits: 2 }).replace('-', '−');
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
          {[figure(games), figure(wins), withDecimals(meanRank), withDecimals(rating)].map((value, column) => (
            <td key={column}>{value}</td>
          ))}
        </tr>
      ))}
    </FigureTable>
  );
}

function RatingHelp(): JSX.Element {
  return (
    <details class="rating-help">
      <summary>{say('How the rating works', 'Sådan virker ratingen')}</summary>
      <p>
        {say(
          'The rating is a cautious estimate of your strength. It starts at 0. It rises when you finish ahead of other members, and most when they are strong. Only the places count, not the money.',
          'Ratingen er et forsigtigt skøn over din styrke. Den begynder på 0. Den stiger, når du slutter foran andre medlemmer, og mest når de er stærke. Kun placeringerne tæller, ikke pengene.',
        )}
      </p>
      <p>
        {say(
          'Each game makes the estimate less cautious, so many games can outweigh a few wins. A rating can be below 0.',
          'Hvert spil gør skønnet mindre forsigtigt, så mange spil kan veje tungere end få sejre. En rating kan være under 0.',
        )}
      </p>
      <p>
        {say(
          'Unrated and struck games do not count, nor does one that ends before everybody has had a turn. Bots and guests change no rating. Each season starts afresh.',
          'Spil, der ikke er ratet eller er strøget, tæller ikke, og det gør et spil, der slutter, før alle har haft en tur, heller ikke. Botter og gæster ændrer ingen rating. Hver sæson begynder forfra.',
        )}
      </p>
    </details>
  );
}

/** The table and the games, of all seasons or of one. */
function Results({ id, news, onChange }: PartProps & { onChange: () => void }): JSX.Element {
  const { organiser, member } = clubTokens(id);
  const [season, setSeason] = useInAddress('season');
  const seasons = useSeasons(id, season, news);
  const page = (after?: string): Promise<Schemas['TablePage']> =>
    clubApi(id).get('/v1/clubs/{id}/table', { params: { path: { id }, query: { season, after, limit: PAGE } } });
  return (
    <>
      <section class="panel stack">
        <h2>{say('The table', 'Stillingen')}</h2>
        {seasons.length > 0 && (
          <Select
            label={say('Show', 'Vis')}
            name="shown"
            options={[['', say('All seasons', 'Alle sæsoner')], ...seasons]}
            value={season ?? ''}
            onPick={(picked) => setSeason(picked || undefined)}
          />
        )}
        <Pages key={season} name={`table ${season}`} news={news} load={page}>
          {(lines) => <Lines lines={lines} you={member?.id} />}
        </Pages>
        <RatingHelp />
      </section>
      <section class="panel stack club-games">
        <h2>{[say('The club’s games', 'Klubbens spil'), season && inLine(season)].filter(Boolean).join(' · ')}</h2>
        <Pages
          key={season}
          name={`games ${season}`}
          news={news}
          load={(after) => readGames(id, { status: PAST_LOBBY, season, after })}
        >
          {(games) => (
            <GameList games={games} below={(game) => organiser && <Strike id={id} game={game} onStruck={onChange} />} />
          )}
        </Pages>
      </section>
    </>
  );
}

function OpenClub({ club, lost, onTurnedAway }: { club: Club; lost: boolean; onTurnedAway: () => void }): JSX.Element {
  const { id } = club;
  const [news, setNews] = useState(0);
  const [wasEmpty] = useState(club.members === 0);
  const refresh = (): void => setNews((before) => before + 1);
  useClubFeed(id, refresh, onTurnedAway);
  const { organiser, member } = clubTokens(id);
  const members = organiser && <Organiser id={id} token={organiser} news={news} onChange={refresh} />;
  return (
    <div class="stack page">
      <header class="club-head">
        <div>
          <h1>{inLine(club.name)}</h1>
          {member && <PlayingAs id={id} news={news} member={member.id} />}
        </div>
        {(organiser ?? member) && (
          <SheetButton class="main" title={say('A new game in the club', 'Et nyt spil i klubben')}>
            {() => <NewClubGame club={club} />}
          </SheetButton>
        )}
      </header>
      {lost && <ErrorNotice error={detailOf(new DeadClubLink())} />}
      {member && <Waiting key={member.id} id={id} news={news} member={member.id} />}
      <Lobbies id={id} news={news} />
      {wasEmpty && members}
      <Results id={id} news={news} onChange={refresh} />
      {!wasEmpty && members}
      {member && !organiser && <Devices key={`devices ${member.id}`} id={id} member={member.id} />}
    </div>
  );
}

export function ClubPage({ id }: { id: string }): JSX.Element {
  const [refusals, setRefusals] = useState(0);
  const { value, error } = useLoaded(() => readClub(id), [id, refusals]);
  if (!value) return <Pending error={error} />;
  return <OpenClub key={value.club.id} {...value} onTurnedAway={() => setRefusals((before) => before + 1)} />;
}
