import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import type { Game, Schemas } from 'finans/client';
import type { JSX } from 'preact';
import { api, everyPage, readerOf } from '../api.js';
import { useLoaded } from '../hooks.js';
import { dateAndTime, figure, say, wordsFor } from '../language.js';
import { Pending } from '../parts/notices.js';

/** `agrees` says whether the log has the entry's hash at the entry's version, if it has one. */
type Place = Schemas['RegisterItem'] & { agrees?: boolean };

const TYPES: Record<Place['entry']['type'], [string, string]> = {
  opened: ['The game was opened', 'Spillet blev oprettet'],
  closed: ['The game ended', 'Spillet sluttede'],
  purged: ['The game was purged', 'Spillet blev slettet'],
  struck: ['The result was struck from the club’s table', 'Resultatet blev strøget af klubbens stilling'],
  hidden: ['The game was hidden from the public', 'Spillet blev skjult for offentligheden'],
  unhidden: ['The game was shown again', 'Spillet blev vist igen'],
};

async function placeOf(id: string, item: Schemas['RegisterItem']): Promise<Place> {
  const { version, hash } = item.entry;
  if (version === undefined) return item;
  const params = { path: { id }, query: { after: version - 1, limit: 1 } };
  const { items } = await readerOf(id).get('/v1/games/{id}/events', { params });
  return { ...item, agrees: items[0]?.hash === hash };
}

async function readPlaces(id: string): Promise<Place[]> {
  // A page on plain http has no `crypto.subtle`.
  const gameHash = bytesToHex(sha256(id));
  const items = await everyPage(
    (after) =>
      // An index counts from 0, so the first page comes after none.
      api().get('/v1/register/entries', { params: { query: { gameHash, after: after < 0 ? undefined : after } } }),
    -1,
  );
  return Promise.all(items.map((item) => placeOf(id, item)));
}

/** Where the game stands in the server's list of all its games. */
export function RegisterPlace({ game }: { game: Game }): JSX.Element {
  const { value: places, error } = useLoaded(() => readPlaces(game.id), []);
  return (
    <section class="stack register">
      <h2>{say('In the register', 'I registret')}</h2>
      <p>
        {say(
          'The server enters every game in a signed list that can only grow, so that none can vanish or change unnoticed.',
          'Serveren fører hvert spil ind i en underskrevet liste, der kun kan vokse, så intet kan forsvinde eller ændres ubemærket.',
        )}{' '}
        <a href="v1/register/checkpoint" download="finans.checkpoint">
          {say('Save its checkpoint', 'Gem dens kontrolpunkt')}
        </a>
      </p>
      {!places && <Pending error={error} />}
      {places?.length === 0 && (
        <p class="remarks">
          {say(
            'The game has no entry yet. One takes up to two seconds.',
            'Spillet er ikke ført ind endnu. Det tager op til to sekunder.',
          )}
        </p>
      )}
      <ul class="checks">
        {places?.map(({ index, entry, agrees }) => (
          <li key={index}>
            <b>
              {say('No.', 'Nr.')} {figure(index)}: {wordsFor(entry.type, TYPES)}
              {entry.beforeRegister && say(' before the register began', ', før registret begyndte')}
            </b>
            {agrees !== undefined && (
              <span class={`status ${agrees ? 'passed' : 'failed'}`}>
                {agrees
                  ? say('Fits the log', 'Passer med loggen')
                  : say('Does not fit the log', 'Passer ikke med loggen')}
              </span>
            )}
            <span class="remarks">
              {dateAndTime(entry.at)}
              {entry.hash && (
                <>
                  {` · version ${figure(entry.version ?? 0)}`}
                  <code>{entry.hash}</code>
                </>
              )}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
