import { startFinans, storeMany } from '../contenders/finans.js';
import { commandLatencies, medianLatency } from '../harness/alone.js';
import { get } from '../harness/connection.js';
import { figure, interleave, median, ratio } from '../harness/figures.js';
import { Lanes } from '../harness/lanes.js';
import { recordings } from '../harness/recordings.js';

const COUNTS = [1000, 10_000];
const MEMBERS = 20;
/** A game that is stored whole tells of its creation, its start, and its end or the turn that it is in. */
const ITEMS_PER_GAME = 3;

/** What is read of a club. Every page is full in both. */
const READS = {
  'A member’s games': ({ path, members }, read) => `${path}/games?member=${members[read % MEMBERS].id}`,
  'A page of the feed': ({ path, latest }, read) => `${path}/feed?after=${Math.floor(((latest - 100) * read) / 100)}`,
  'A page of a member’s feed': ({ path, members }, read) => `${path}/feed?member=${members[read % MEMBERS].id}`,
  'The table': ({ path }, read) => `${path}/table${read % 2 ? '?season=A' : ''}`,
};

async function created({ port }, path, body, token) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const answer = await fetch(`http://127.0.0.1:${port}${path}`, {
    method: 'POST',
    headers,
    body: JSON.stringify(body),
  });
  if (answer.status !== 201) throw new Error(await answer.text());
  return answer.json();
}

/** Each request has the instance number more notes. */
async function endOfFeed({ port, path }, least) {
  for (let tries = 0; tries < least; tries++) {
    const { latest } = await (await fetch(`http://127.0.0.1:${port}${path}/feed?limit=1`)).json();
    if (latest >= least) return latest;
  }
  throw new Error(`The feed does not reach ${least}`);
}

/** An instance with one club. Its `store` makes the game the club's, with four of the members in its seats. */
async function startClub(stage) {
  const finans = await startFinans(stage);
  const { club, clubToken: token } = await created(finans, '/v1/clubs', { name: 'League', access: 'public' });
  const path = `/v1/clubs/${club.id}`;
  const members = [];
  for (let number = 0; number < MEMBERS; number++) {
    const added = await created(finans, `${path}/members`, { name: `Player ${number}` }, token);
    members.push({ ...added.member, token: added.token });
  }
  let games = 0;
  const store = (recording, version) => {
    const number = games++;
    const seated = [0, 1, 3, 7].map((step) => members[(number + step) % MEMBERS]);
    return finans.store(recording, version, { id: club.id, season: number % 3 ? 'A' : 'B', seated });
  };
  return { ...finans, store, storePlain: finans.store, path, token, members };
}

/** Two instances, with a club of 1,000 and one of 10,000 games of one round. Every tenth is still being played. */
export async function clubs(stage, { rounds }) {
  const short = recordings(100, 1);
  const instances = [];
  let counting;
  for (const count of COUNTS) {
    const club = await startClub(stage);
    await storeMany(club, count, (number) => {
      const recording = short[number % short.length];
      return [recording, number % 10 === 0 ? recording.moves.at(-1).version : Infinity];
    });
    counting = await medianLatency(club.port, [get(`${club.path}/table`, club.token)]);
    club.latest = await endOfFeed(club, count * ITEMS_PER_GAME);
    await stage.settle(club.url);
    instances.push(club);
  }

  const figures = [];
  for (const [name, pathOf] of Object.entries(READS)) {
    const contestants = instances.map((club) => {
      const requests = Array.from({ length: 100 }, (_, read) => get(pathOf(club, read), club.token));
      return () => medianLatency(club.port, requests);
    });
    const [few, many] = await interleave(rounds, contestants);
    figures.push(
      figure(`${name} in a club of 1,000 games`, median(few), 'ms'),
      ratio('  of 10,000 over 1,000', many, few, { atMost: 1.2 }),
    );
  }

  const large = instances.at(-1);
  const games = recordings(8, 120);
  const fields = [{ ...large, store: large.storePlain }, large].map(
    (contender) => new Lanes(contender, games, { count: 1, from: 0, to: Infinity }),
  );
  const [plain, ofClub] = await commandLatencies(stage, rounds, fields);
  return [
    ...figures,
    figure('Counting the table of 10,000 games from nothing', counting / 1000, 's'),
    figure('A plain game’s command', median(plain), 'ms'),
    ratio('  a club game’s over it', ofClub, plain, { atMost: 1.15 }),
  ];
}
