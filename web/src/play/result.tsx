import type { Game } from 'finans/client';
import type { JSX } from 'preact';
import { api, giveSeat, takeSeat } from '../api.js';
import { hasCode, isOutage } from '../errors.js';
import { inLine, money, say, wordsFor } from '../language.js';
import { Icon } from '../parts/icon.js';
import { Badge } from '../parts/marks.js';
import { gameHref } from '../routes.js';
import { isBanker, type Sitting } from '../table.js';
import { keepOpened, keepTokens, ownTokens, tieToClub, tokensFor } from '../tokens.js';

const ENDINGS: Record<string, [string, string]> = {
  minutes: ['The time is up', 'Tiden er gået'],
  rounds: ['The last round is played', 'Sidste runde er spillet'],
  'last-player': ['No opponent is left', 'Der er ingen modstandere tilbage'],
  banker: ['The host has finished the game', 'Værten har afsluttet spillet'],
  'event-limit': ['The log is full', 'Loggen er fuld'],
  'size-limit': ['The log has no room for the last move', 'Loggen har ikke plads til det sidste træk'],
  host: ['The host has cancelled the game', 'Værten har aflyst spillet'],
  expired: ['The game was never started', 'Spillet kom aldrig i gang'],
};

export function Standings({ game }: { game: Game }): JSX.Element {
  return (
    <ol class="result">
      {game.players
        .toSorted((a, b) => a.rank - b.rank)
        .map(({ seat, rank, name, wealth, out }) => (
          <li key={seat}>
            <b>{rank}.</b>
            <Badge who={seat} />
            <span>{inLine(name)}</span>
            <b>{out ? say('out', 'ude') : money(wealth)}</b>
          </li>
        ))}
    </ol>
  );
}

/** A screen learns up to a second late that a rematch has been cancelled, or followed by another. */
async function currentRematch({ id }: Game, token: string): Promise<string | null> {
  return (await api(token).get('/v1/games/{id}', { params: { path: { id } } })).rematch;
}

/** The id of the rematch, which somebody else may have opened a moment ago. */
async function openRematch(game: Game, token: string): Promise<string> {
  const params = { path: { id: game.id } };
  try {
    const opened = await api(token).post('/v1/games/{id}/rematch', { params, body: {} });
    keepOpened(opened);
    const people = isBanker(game) ? game.players.filter(({ bot }) => !bot) : [];
    for (const { name } of people) await giveSeat(opened.game.id, name);
    return opened.game.id;
  } catch (error) {
    if (!hasCode(error, 'rematch-exists')) throw error;
    return (await currentRematch(game, token)) as string;
  }
}

async function playAgain(game: Game, token: string, name: string | undefined): Promise<void> {
  const id = (await currentRematch(game, token)) ?? (await openRematch(game, token));
  tieToClub(id, game.club);
  const { player, host } = ownTokens(id);
  keepTokens(id, { before: game.id, ...(!player && !host && { inherited: token }) });
  // If no seat can be had, the new game's own page says why.
  if (!player && name) await takeSeat(id, name).catch((error: unknown) => isOutage(error) && Promise.reject(error));
  location.hash = gameHref(id);
}

function PlayAgain({ table: { game, seat }, change }: Sitting): JSX.Element | null {
  const { player, host, before } = tokensFor(game.id);
  // The others are still at the game before, so that is where the next rematch must be opened.
  if (game.status === 'cancelled' && before) {
    return (
      <a class="button main" href={gameHref(before)}>
        {say('Back to the last game', 'Tilbage til sidste spil')}
      </a>
    );
  }
  const token = isBanker(game) || seat === null ? host : player;
  const name = game.players.find((one) => one.seat === seat)?.name;
  return (
    <>
      {game.rematch && (
        <p class="notice" role="status">
          {say('A new game is open for the same table.', 'Der er åbnet et nyt spil for det samme bord.')}
        </p>
      )}
      {token && (
        <button type="button" class="main" onClick={() => change(() => playAgain(game, token, name))}>
          {game.rematch ? say('Join the new game', 'Gå med i det nye spil') : say('Play again', 'Spil igen')}
        </button>
      )}
      {!token && game.rematch && game.access !== 'private' && (
        <a class="button" href={gameHref(game.rematch)}>
          {say('Watch the new game', 'Se det nye spil')}
        </a>
      )}
    </>
  );
}

export function Result(sitting: Sitting): JSX.Element {
  const { game } = sitting.table;
  const finished = game.status === 'finished';
  const winners = game.players
    .filter(({ rank, out }) => finished && rank === 1 && !out)
    .map(({ name }) => inLine(name));
  return (
    <>
      <p class="ending">{wordsFor(game.endReason ?? '', ENDINGS)}.</p>
      {winners.length > 0 && (
        <h2 class="winner">
          <Icon name="cup" />
          {winners.join(' & ')} {winners.length > 1 ? say('win', 'vinder') : say('wins', 'vinder')}
        </h2>
      )}
      {finished && <Standings game={game} />}
      <div class="dealings">
        <PlayAgain {...sitting} />
        {finished && (
          <a class="button" href={gameHref(game.id, 'review')}>
            {say('Luck or skill?', 'Held eller dygtighed?')}
          </a>
        )}
        {game.round > 0 && (
          <a class="button" href={gameHref(game.id, 'replay')}>
            {say('Replay the game', 'Se spillet igen')}
          </a>
        )}
      </div>
    </>
  );
}
