import type { Game, Schemas } from 'finans/client';
import type { ComponentChildren, JSX } from 'preact';
import { useInAddress } from '../address.js';
import { api } from '../api.js';
import { dateAndTime, inLine, say, wordsFor } from '../language.js';
import { Field, Form, Select } from '../parts/form.js';
import { Badge } from '../parts/marks.js';
import { Pages } from '../parts/pages.js';
import { useGlances } from '../review/glances.js';
import { gameHref } from '../routes.js';

type Listed = Schemas['GameSummary'] | Game;

const PAGE = 20;

const STATUSES: Record<Game['status'], [string, string]> = {
  lobby: ['Waiting', 'Venter'],
  playing: ['In play', 'I gang'],
  finished: ['Finished', 'Afsluttet'],
  cancelled: ['Cancelled', 'Aflyst'],
};

const MARKS: Record<string, [string, string]> = {
  fork: ['Copy', 'Kopi'],
  import: ['Imported copy', 'Importeret kopi'],
  unrated: ['Unrated', 'Ikke ratet'],
  struck: ['Struck', 'Strøget'],
  private: ['Private', 'Privat'],
};

/** A club's members see all its games, so there it says nothing that one is private. */
function marksOn({ origin, access, club, rated, struck }: Listed): string[] {
  const counting = struck ? 'struck' : club && !rated ? 'unrated' : '';
  const copied = typeof origin === 'string' ? origin : (origin?.kind ?? '');
  return [copied, counting, club ? '' : access].filter((mark) => mark in MARKS);
}

/** What tells a game from its neighbours, beside its title and its players. */
function remarksOn({ name, createdAt, season, status, round }: Listed): string {
  return [
    name && dateAndTime(createdAt),
    season && inLine(season),
    status === 'playing' && `${say('round', 'runde')}\u00a0${round}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function GameLink({ game }: { game: Listed }): JSX.Element {
  const { id, name, status, createdAt, players } = game;
  const remarks = remarksOn(game);
  return (
    <a href={gameHref(id, status === 'finished' ? 'replay' : '')}>
      <b>{name ? inLine(name) : dateAndTime(createdAt)}</b>
      <span>
        {marksOn(game).map((mark) => (
          <span key={mark} class="status mark">
            {wordsFor(mark, MARKS)}
          </span>
        ))}
        <span class={`status ${status}`}>{wordsFor(status, STATUSES)}</span>
      </span>
      <span class="names">
        {players.map((player) => (
          <span key={player.seat}>
            <Badge who={player.seat} /> {inLine(player.name)}
            {status === 'finished' && player.rank === 1 && <em> {say('won', 'vandt')}</em>}
          </span>
        ))}
        {remarks && <small>{remarks}</small>}
      </span>
    </a>
  );
}

export function GameList({
  games,
  below,
}: {
  games: Listed[];
  below?: (game: Listed) => ComponentChildren;
}): JSX.Element | null {
  if (games.length === 0) return null;
  return (
    <ul class="games">
      {games.map((game) => (
        <li key={game.id}>
          <GameLink game={game} />
          {below?.(game)}
        </li>
      ))}
    </ul>
  );
}

export function Games(): JSX.Element {
  const [picked, setStatus] = useInAddress('status');
  const status = picked as Game['status'] | undefined;
  const [q, setQ] = useInAddress('q');
  const page = (after?: string): Promise<Schemas['GamePage']> =>
    api().get('/v1/games', { params: { query: { status, q, after, limit: PAGE } } });
  const glances = useGlances();
  const list = `${status} ${q ?? ''}`;
  const statuses = Object.keys(STATUSES).map((code): [string, string] => [code, wordsFor(code, STATUSES)]);
  return (
    <section class="panel stack page">
      <h1>{say('Games', 'Spil')}</h1>
      <Form class="row" onSend={(field) => setQ(field('q').trim() || undefined)}>
        <Select
          label="Status"
          name="status"
          options={[['', say('All', 'Alle')], ...statuses]}
          value={status ?? ''}
          onPick={(chosen) => setStatus(chosen || undefined)}
        />
        <Field label={say('Game or player', 'Spil eller spiller')}>
          <input type="search" name="q" defaultValue={q} maxLength={80} />
        </Field>
        <button>{say('Search', 'Søg')}</button>
      </Form>
      <Pages key={list} name={list} news={glances} load={page}>
        {(games) => <GameList games={games} />}
      </Pages>
      <p class="remarks">
        {say(
          'Private games are not listed. Your latest are on the front page, and a club’s are on its own page.',
          'Private spil står ikke her. Dine seneste er på forsiden, og en klubs er på dens egen side.',
        )}
      </p>
    </section>
  );
}
