import { randomUUID } from 'node:crypto';
import { RefereeService } from '../../../src/modules/commands/referee.service.js';
import { aClub, type HostedClub } from '../../support/hosted-club.js';
import type { HostedGame } from '../../support/hosted-game.js';
import { join, names, you } from '../../support/in-a-club.js';
import { aService, expectStatus } from '../../support/service.js';

const api = aService();

const STAND_IN = { type: 'stand-in', bot: 'cautious' } as const;
const stranger = { token: undefined };

async function marksIn(game: HostedGame) {
  const events = await game.all('/events?type=token-replaced,organisers-token-used');
  return events.map(({ type, actor, data }) => `${actor} ${type} ${data.seat}`);
}

async function newToken(club: HostedClub, name: string, token = club.token, more = {}) {
  return expectStatus(await club.post('/tokens', { member: club.members[name].id, ...more }, { token }), 201).body
    .token;
}

describe('a token from the organiser', () => {
  it('is logged in each unfinished game of the member, and its first use is marked', async () => {
    const club = await aClub(api);
    const [ended, others] = [await club.play(['Carl', 'Bo']), await club.lobby(['Bo'])];
    await club.ownToken('Åse');
    const [lobby, game] = [await club.lobby(['Åse']), await club.start(['Bo', 'Åse'], { botPauseMs: 60_000 })];
    const paused = await club.start(['Åse', 'Bo'], { hostControls: true });
    await paused.send('host', { type: 'pause' });
    await game.send(2, STAND_IN);
    await newToken(club, 'Åse', club.token, { role: 'watch' });
    const token = await newToken(club, 'Åse');
    await newToken(club, 'Carl');
    expect(await Promise.all([lobby, game, paused, others].map(marksIn))).toEqual([
      ['host token-replaced 1'],
      ['host token-replaced 2'],
      ['host token-replaced 1'],
      [],
    ]);
    expect(await ended.all('/events?type=token-replaced')).toEqual([]);

    const { events } = expectStatus(await game.try(2, { type: 'resign' }, { token }), 200).body;
    expect(events[1]).toMatchObject({ type: 'organisers-token-used', data: { seat: 2 } });
    expect((await game.all('/story')).map(({ text }) => text).join(' ')).toMatch(
      /The organiser replaces the token for .*Åse.* seat\..*a token that the organiser has seen/,
    );
    expect((await game.read('/audit')).verdict).toBe('proved');
  });

  it('is logged before the next command if the service died before it could tell the game', async () => {
    const club = await aClub(api);
    const game = await club.start(['Åse', 'Bo']);
    const { prototype } = RefereeService;
    const { submit } = prototype;
    prototype.submit = () => Promise.reject(new Error('Died'));
    const token = await newToken(club, 'Åse')
      .then(() => newToken(club, 'Åse'))
      .finally(() => (prototype.submit = submit));
    expect(await marksIn(game)).toEqual([]);
    expectStatus(await game.try(1, { type: 'resign' }, { token: await newToken(club, 'Åse', token) }), 200);
    expect(await marksIn(game)).toEqual(['host token-replaced 1', 'host token-replaced 1']);
  });

  it('is not logged in a game where the member was seated afterwards', async () => {
    const club = await aClub(api);
    const left = await club.lobby(['Åse']);
    await club.ownToken('Bo');
    expectStatus(await left.try(1, { type: 'leave' }, { token: await club.ownToken('Åse') }), 200);
    const token = await newToken(club, 'Åse');
    const later = await club.start(['Åse', 'Bo']);
    expectStatus(await join(left, token), 201);
    expect([await marksIn(left), await marksIn(later)]).toEqual([[], []]);
  });
});

describe('a token for another device', () => {
  it('is the organiser’s if the one that asked was, and all die with a replacement', async () => {
    const club = await aClub(api);
    const { Åse, Bo } = club.members;
    await club.ownToken('Bo');
    const game = await club.start(['Åse', 'Bo'], { botPauseMs: 60_000 });
    const keep = { keep: true };
    const added = [await newToken(club, 'Åse', Åse.token, keep), await newToken(club, 'Bo', Bo.token, keep)];
    for (const token of added) expectStatus(await game.try(1, STAND_IN, { token }), 200);
    expect(await marksIn(game)).toEqual(['seat:1 organisers-token-used 1']);
    expect(await you(game, Bo.token)).toBe('seat 2');
    await newToken(club, 'Bo', added[1]);
    expect([await you(game, Bo.token), await you(game, added[1])]).toEqual([401, 401]);
  });

  it('is the member’s alone to ask for, up to ten', async () => {
    const club = await aClub(api);
    const { Åse, Bo } = club.members;
    const ask = (token: string, more = {}) => club.post('/tokens', { member: Åse.id, keep: true, ...more }, { token });
    const refused = [await ask(club.token), await ask(Bo.token), await ask(Åse.token, { role: 'watch' })];
    expect(refused.map(({ status }) => status)).toEqual([403, 403, 400]);
    for (let held = 1; held < 10; held++) expectStatus(await ask(Åse.token), 201);
    expect((await ask(Åse.token)).body).toMatchObject({ code: 'too-many-tokens', limit: 10 });
  });
});

test('a seated member adds entropy before the start, and the dice follow from it', async () => {
  const club = await aClub(api);
  const token = await club.ownToken('Åse');
  const game = await club.lobby(['Åse', 'Bo']);
  expect((await join(game, token)).body).toMatchObject({ status: 409, code: 'already-seated' });
  const key = randomUUID();
  for (let repeat = 0; repeat < 2; repeat++)
    expect((await join(game, token, { entropy: 'held' }, key)).body.seat).toBe(1);
  expectStatus(await join(game, club.members.Bo.token, { entropy: 'lykke' }), 201);
  expect(await game.all('/events?type=entropy-added')).toMatchObject([
    { actor: 'seat:1', data: { seat: 1, entropy: 'held' } },
    { actor: 'seat:2', data: { seat: 2, entropy: 'lykke' } },
  ]);
  expect(await marksIn(game)).toEqual(['seat:2 organisers-token-used 2']);
  await game.send('host', { type: 'start', byDice: true });
  expect((await join(game, token, { entropy: 'late' })).body.code).toBe('game-already-started');
  await game.send(1, { type: 'resign' });
  expect((await game.read('/audit')).verdict).toBe('proved');
});

test('a member is found by ref, and renamed everywhere, by the club token alone', async () => {
  const club = await aClub(api, {}, ['Bo']);
  const { id, token } = await club.add('Åse Rask', { ref: 'user-17' });
  const game = await club.start(['Åse Rask', 'Bo']);
  expect([names(await club.all('/members?ref=user-17')), await club.all('/members?ref=user-1')]).toEqual([
    ['Åse Rask'],
    [],
  ]);
  const others = [await club.get('/members?ref=user-17', { token }), await club.get('/members?ref=user-17', stranger)];
  expect(others.map(({ status }) => status)).toEqual([403, 401]);

  const rename = (name: string, by = club.token) =>
    api['send']('patch', `${club.path}/members/${id}`, { name }, { token: by });
  const { etag } = (await api.get(game.path)).headers;
  expect([(await rename('Åse Holm', token)).status, (await rename('Member 0123abcd')).status]).toEqual([403, 400]);
  expect((await rename('Åse Holm')).body).toMatchObject({ id, name: 'Åse Holm', ref: 'user-17' });
  const after = await api.get(game.path, { headers: { 'if-none-match': etag } });
  expect(names(after.body.players)).toEqual(['Åse Holm', 'Bo']);
  expect([(await api.all('/v1/games?q=holm')).length, await api.all('/v1/games?q=rask')]).toEqual([1, []]);
  await club.forget('Åse Rask');
  expect((await rename('Åse Rask')).body.code).toBe('member-not-found');
});

describe('a stranger', () => {
  it('finds nothing of a new club', async () => {
    const club = await aClub(api, { access: undefined }, ['Åse Skovgaard', 'Bo']);
    await club.start(['Åse Skovgaard', 'Bo']);
    expect((await club.get('')).body.access).toBe('private');
    expect([await api.all('/v1/games?q=skovgaard'), (await club.get('/members', stranger)).status]).toEqual([[], 404]);
  });

  it('finds in a public club only those who have played in a public game', async () => {
    const club = await aClub(api, {}, ['Åse', 'Bo', 'Carl Vinther', 'Dan']);
    await club.play(['Åse', 'Bo']);
    await club.play(['Åse', 'Dan'], { access: 'private' });
    await club.lobby(['Carl Vinther']);
    expect(names(await club.all('/members', stranger))).toEqual(['Åse', 'Bo']);
    expect([(await club.get('', stranger)).body.members, (await club.get('')).body.members]).toEqual([2, 4]);
    expect(names((await club.get(`/members/${club.members.Åse.id}`, stranger)).body.opponents)).toEqual(['Bo']);
    expect([await api.all('/v1/games?q=vinther'), await api.all('/v1/games?player=Carl%20Vinther')]).toEqual([[], []]);
    for (const { id, token } of [club.members['Carl Vinther'], club.members.Dan]) {
      for (const route of [`/members/${id}`, `/games?member=${id}`, `/games?awaiting=${id}`, `/feed?member=${id}`]) {
        expect([(await club.get(route, stranger)).status, (await club.get(route, { token })).status]).toEqual([
          404, 200,
        ]);
      }
    }
  });
});
