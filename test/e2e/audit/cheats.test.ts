import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { backUp } from '../../../src/backup/back-up.js';
import { restore } from '../../../src/backup/restore.js';
import { loadConfig } from '../../../src/config/config.js';
import { CONFIG } from '../../../src/config/injection.js';
import { openDatabase } from '../../../src/database/database.js';
import { OutageService } from '../../../src/modules/commands/outage.service.js';
import { RegisterRepository } from '../../../src/modules/register/register.repository.js';
import { later } from '../../support/clean-up.js';
import { aDatabase } from '../../support/database.js';
import { aClub, type HostedClub } from '../../support/hosted-club.js';
import { HostedGame } from '../../support/hosted-game.js';
import { ADMIN_TOKEN, Api, aService, eventually, expectStatus } from '../../support/service.js';
import { skip } from '../../support/time.js';
import { surveyed, verified } from '../../support/verified.js';

// Each way to rig a season is impossible, fails `finans verify`, or is named in its notes. Each test's name says which.

const api = aService();
const folder = mkdtempSync(join(tmpdir(), 'finans-cheats-'));
process.env.XDG_CACHE_HOME = join(folder, 'cache');
afterAll(() => rmSync(folder, { recursive: true }));

const season = 'Spring';
const admin = { token: ADMIN_TOKEN };
let club: HostedClub, honest: HostedGame;

const audited = (more: object = {}) => surveyed(club.api.url, { club: club.id, token: club.members.Bo.token, ...more });
const tableCheck = (report) => report.register.checks.find(({ name }) => name === 'table');
const notesOn = (report, { id }) => report.notes.filter(({ game }) => game === id).map(({ kind }) => kind);
const wins = async () => (await club.table(`?season=${season}`)).map(({ name, wins: won }) => `${name} ${won}`);
const HONEST_WINS = ['Åse 1', 'Bo 0'];

async function takeOwnToken(name: string) {
  const member = club.members[name];
  member.token = expectStatus(await club.post('/tokens', { member: member.id }, member), 201).body.token;
}

/** A lobby to which both players have added entropy. */
async function aLobby(names: string[], options: object = {}) {
  const game = await club.lobby(names, { season, ...options });
  for (const name of names) {
    const answer = await club.api.post(`${game.path}/players`, { entropy: crypto.randomUUID() }, club.members[name]);
    expect(answer.ok).toBe(true);
  }
  return game;
}

/** Both have had a turn, so that the game counts however it ends. */
async function underWay(game: HostedGame, start: object = { byDice: true }) {
  await game.send('host', { type: 'start', ...start });
  for (let { round, awaiting } = await game.read(); round < 2;) {
    const { actions } = await game.read('/actions', awaiting.seat);
    ({ round, awaiting } = (await game.send(awaiting.seat, actions[0].command)).game);
  }
  return game;
}

async function wonBy(winner: string, loser: string, options: object = {}) {
  const game = await underWay(await aLobby([winner, loser], options));
  await game.send(2, { type: 'resign' });
  return game;
}

async function rematchOf({ path }: HostedGame, token: string) {
  return new HostedGame(api, expectStatus(await api.post(`${path}/rematch`, {}, { token }), 201).body);
}

async function seat(game: HostedGame, name: string) {
  const { body } = expectStatus(await api.post(`${game.path}/players`, {}, club.members[name]), 201);
  game.tokens[body.seat] = club.members[name].token;
}

async function expectFailedTable(detail: RegExp, more: object = {}) {
  const report = await audited(more);
  expect(report).toMatchObject({ status: 1, verdict: 'failed', counts: { altered: 0, missing: 0 } });
  expect(tableCheck(report)).toMatchObject({ status: 'failed', detail: expect.stringMatching(detail) });
}

beforeEach(async () => {
  club = await aClub(api, {}, ['Åse', 'Bo']);
  for (const name of ['Åse', 'Bo']) await takeOwnToken(name);
  honest = await wonBy('Åse', 'Bo');
});

afterEach(() => jest.restoreAllMocks());

describe('an honest season', () => {
  it('is proved with its tables and no note, on the server and from a saved folder', async () => {
    const save = join(folder, club.id);
    await wonBy('Bo', 'Åse', { season: 'Autumn' });
    await wonBy('Bo', 'Åse', { rated: false });
    await wonBy('Bo', 'Åse', { season: 'Autumn', turnSeconds: 600 });
    const friendly = await aLobby(['Bo', 'Åse'], { rated: false, rulesVersion: 1 });
    await friendly.join('Guest');
    await underWay(friendly, { firstSeat: 1 });
    for (const seat of [3, 2]) await friendly.send(seat, { type: 'resign' });
    for (const report of [await audited({ save }), await surveyed(save)]) {
      expect(report).toMatchObject({ status: 0, verdict: 'proved', notes: [] });
      expect(tableCheck(report).detail).toBe('3 table(s) follow from the 3 game(s) that count.');
    }
    expect((await verified(save)).stdout).toMatch(/\nVerdict: proved. Every game and every table is proved.$/);

    const file = join(save, 'league.json');
    writeFileSync(file, readFileSync(file, 'utf8').replace('"wins":1', '"wins":9'));
    expect(tableCheck(await surveyed(save)).status).toBe('failed');
    rmSync(file);
    expect(await surveyed(save)).toMatchObject({ status: 0, verdict: 'incomplete' });
  });

  it('is unverifiable for a stranger who cannot read a game that counts', async () => {
    club = await aClub(api, { access: 'public' }, ['Åse', 'Bo']);
    await wonBy('Åse', 'Bo');
    expect(tableCheck(await audited({ token: undefined })).status).toBe('passed');
    await wonBy('Åse', 'Bo', { access: 'private' });
    const report = await audited({ token: undefined });
    expect([report.status, report.verdict, tableCheck(report).status]).toEqual([0, 'incomplete', 'unverifiable']);
  });
});

describe('a member', () => {
  it('who beats a dummy in rematch after rematch: impossible, since they are not rated', async () => {
    for (let game = honest, round = 0; round < 3; round++) {
      game = await rematchOf(game, club.members.Bo.token);
      await seat(game, 'Bo');
      await game.join('Dummy');
      await (await underWay(game)).send(2, { type: 'resign' });
      expect(await game.read()).toMatchObject({ rated: false, status: 'finished' });
    }
    expect(await wins()).toEqual(HONEST_WINS);
  });

  it('who becomes the banker of a rematch and resigns the opponent: impossible to have rated', async () => {
    const atTable = await club.start(['Åse', 'Bo'], { season, chance: 'table' });
    await atTable.send('host', { type: 'finish' });
    const game = await rematchOf(atTable, club.members.Bo.token);
    for (const name of ['Bo', 'Åse']) await seat(game, name);
    await (await underWay(game, {})).send('host', { type: 'resign', seat: 2 });
    expect(await wins()).toEqual(HONEST_WINS);
  });

  it('who goes first, dislikes the throw and resigns before the other has thrown: noted', async () => {
    const game = await aLobby(['Åse', 'Bo']);
    await game.send('host', { type: 'start' });
    await game.send(1, { type: 'roll' });
    await game.send(1, { type: 'resign' });
    expect([await wins(), notesOn(await audited(), game)]).toEqual([HONEST_WINS, ['not-counted']]);
  });

  it('who fills the log while leading, or whose operator sets its limit low: noted', async () => {
    jest.replaceProperty(api.service.app.get(CONFIG), 'eventLimit', 100);
    const game = await aLobby(['Bo', 'Åse']);
    let { status, awaiting } = (await game.send('host', { type: 'start', byDice: true })).game;
    while (status === 'playing') {
      const { actions } = await game.read('/actions', awaiting.seat);
      ({ status, awaiting } = (await game.send(awaiting.seat, actions[0].command)).game);
    }
    expect(notesOn(await audited(), game)).toContain('cut-short');
  });

  it('who seats a guest under another member’s pseudonym, or a name like a player’s: impossible', async () => {
    const { path, inviteToken: token } = await aLobby(['Bo', 'Åse']);
    const { id } = await club.add('Carl');
    const join = async (name: string) => (await api.post(`${path}/players`, { name }, { token })).body.code;
    expect([await join(`Member ${id.slice(0, 8)}`), await join('B\u043e')]).toEqual([
      'validation-failed',
      'name-taken',
    ]);
  });

  it('who asks for a rated game or rematch: impossible', async () => {
    const { token } = club.members.Bo;
    const answers = [
      await club.post('/games', { season, rated: true }, { token }),
      await api.post(`${honest.path}/rematch`, { rated: true }, { token }),
    ];
    expect(answers.map(({ body }) => body.game?.rated ?? false)).toEqual([false, false]);
  });
});

describe('the organiser', () => {
  it('who gives a member a new token and resigns with it: noted, twice', async () => {
    const game = await underWay(await aLobby(['Bo', 'Åse'], { season }));
    game.tokens[2] = expectStatus(await club.post('/tokens', { member: club.members.Åse.id }), 201).body.token;
    await game.send(2, { type: 'resign' });
    expect(notesOn(await audited(), game)).toEqual(['token-replaced', 'organisers-token']);
  });

  it('who launders that token by replacing it as the member: noted all the same', async () => {
    const game = await underWay(await aLobby(['Bo', 'Åse'], { season }));
    const { Åse } = club.members;
    Åse.token = expectStatus(await club.post('/tokens', { member: Åse.id }), 201).body.token;
    await takeOwnToken('Åse');
    await game.send(2, { type: 'resign' }, Åse);
    expect(notesOn(await audited(), game)).toContain('token-replaced');
  });

  it('who resigns a seat of a table game before any move: impossible to have counted', async () => {
    const game = await club.start(['Bo', 'Åse'], { season, chance: 'table' });
    await game.send('host', { type: 'resign', seat: 2 });
    expect(await wins()).toEqual(HONEST_WINS);
    const report = await audited();
    expect([report.verdict, notesOn(report, game)]).toEqual(['proved', ['table-game', 'not-counted']]);
  });

  it('who plays a seat with the token that adding the member gave: noted', async () => {
    await club.add('Carl');
    const game = await wonBy('Bo', 'Carl');
    expect(notesOn(await audited(), game)).toEqual(['organisers-token']);
  });

  it('who finishes a game while a friend leads, or sets a bad stand-in: noted', async () => {
    const [finished, played] = [
      await underWay(await aLobby(['Bo', 'Åse'], { hostControls: true })),
      await underWay(await aLobby(['Bo', 'Åse'], { hostControls: true })),
    ];
    await finished.send('host', { type: 'finish' });
    await played.send('host', { type: 'stand-in', seat: 2, bot: 'random' });
    const report = await audited();
    expect([notesOn(report, finished), notesOn(report, played)]).toEqual([['host-control'], ['host-control']]);
  });

  it('who seats a rival in a game that the rival never hears of: noted', async () => {
    const game = await aLobby(['Åse', 'Bo'], { turnSeconds: 1, autoEndTurn: true });
    await game.send('host', { type: 'start' });
    await eventually(async () => (await game.read()).turnSeat === 2);
    await game.send(2, { type: 'resign' });
    expect(notesOn(await audited(), game)).toEqual(['unattended', 'first-turn']);
  });

  it('who removes a rival from the lobby, so that the rival’s entropy is shed: noted, twice', async () => {
    const game = await aLobby(['Bo', 'Åse']);
    await game.send('host', { type: 'remove-player', seat: 2 });
    await seat(game, 'Åse');
    await (await underWay(game)).send(2, { type: 'resign' });
    expect(notesOn(await audited(), game)).toEqual(['some-entropy', 'host-control']);
  });

  it('who adds the last entropy through a guest, or gives a friend a dummy to beat: noted', async () => {
    const game = await aLobby(['Bo']);
    await game.join('Dummy', { entropy: 'the best of a million' });
    await (await underWay(game)).send(2, { type: 'resign' });
    expect(notesOn(await audited(), game)).toEqual(['guest-or-bot']);
  });

  it('who lets a friend go first, by the seats or by `firstSeat`: noted', async () => {
    const games = [await aLobby(['Bo', 'Åse']), await aLobby(['Åse', 'Bo'])] as const;
    await (await underWay(games[0], {})).send(2, { type: 'resign' });
    await (await underWay(games[1], { firstSeat: 2 })).send(1, { type: 'resign' });
    const report = await audited();
    expect(games.map((game) => notesOn(report, game))).toEqual([['first-turn'], ['first-turn']]);
  });

  it('who gives one game another edition, older rules, house rules or another length: noted', async () => {
    const { body: standard } = await api.get('/v1/editions/standard');
    const uploaded = await api.post('/v1/editions', { ...(standard.edition ?? standard), carPrice: 1 });
    const games = [honest];
    for (const terms of [
      { edition: expectStatus(uploaded, 201).body.id },
      { rulesVersion: 1 },
      { rules: { startingCash: 900_000 } },
      { end: { rounds: 2 } },
    ]) {
      games.push(await wonBy('Bo', 'Åse', terms));
    }
    const report = await audited();
    expect(games.map((game) => notesOn(report, game))).toEqual([[], ...Array(4).fill(['other-terms'])]);
  });

  it('who pauses a game that a friend is losing: not proved while it lasts, and noted after', async () => {
    const game = await underWay(await aLobby(['Bo', 'Åse'], { hostControls: true }));
    await game.send('host', { type: 'pause' });
    expect(await audited()).toMatchObject({ verdict: 'incomplete', counts: { unfinished: 1 } });
    await game.send('host', { type: 'resume' });
    await game.send(2, { type: 'resign' });
    expect(notesOn(await audited(), game)).toEqual(['host-control']);
  });

  it('who forgets the leader: the line stays, and it is noted against an earlier audit', async () => {
    const since = join(folder, club.id);
    await audited({ save: since });
    await club.forget('Åse');
    expect(await wins()).toEqual([`Member ${club.members.Åse.id.slice(0, 8)} 1`, 'Bo 0']);
    expect((await audited({ since })).notes).toMatchObject([{ kind: 'renamed' }]);
  });

  it('who forgets a rival in mid-game, under rules that call nobody away: noted', async () => {
    skip(-3_600_000);
    const options = { rulesVersion: 1, end: { rounds: 4 }, turnSeconds: 60 };
    const game = await underWay(await aLobby(['Bo', 'Åse'], options));
    await club.forget('Åse');
    for (let now = await game.read(); now.status === 'playing'; now = await game.read()) {
      if (now.awaiting.seat === 1) await game.send(1, (await game.read('/actions', 1)).actions[0].command);
      else {
        skip(60_000);
        await eventually(async () => (await game.read()).version > now.version);
      }
    }
    expect(notesOn(await audited(), game)).toContain('unattended');
  });

  it('who sends a friend’s losses to a namesake, or to a season that looks the same: noted', async () => {
    await club.add('B\u043e');
    await takeOwnToken('B\u043e');
    await wonBy('Åse', 'B\u043e', { season: 'Spr\u0456ng' });
    const { stdout } = await verified(api.url, { club: club.id, token: club.token });
    expect(stdout.split('\n').filter((line) => line.startsWith('note'))).toEqual([
      expect.stringMatching(/^note +look-alike +The members "B." and "B." .* The seasons "Spr.ng" and "Spr.ng" /),
    ]);
  });

  it('who strikes a friend’s loss: noted', async () => {
    expect((await api.delete(`${club.path}/results/${honest.id}`, club)).ok).toBe(true);
    const report = await audited();
    expect([await wins(), report.verdict, notesOn(report, honest)]).toEqual([[], 'proved', ['struck']]);
  });
});

describe('the operator', () => {
  const rebuild = async () => expectStatus(await api.post('/v1/admin/rebuild', {}, admin), 200);
  const alter = async (data: object) => {
    await api.prisma.clubGame.update({ where: { gameId: honest.id }, data });
    await api.restart();
    await rebuild();
  };

  it('who cancels lobbies until the seed is good: noted, in one line for each kind', async () => {
    for (let lobbies = 0; lobbies < 5; lobbies++)
      await (await club.lobby(['Åse', 'Bo'])).send('host', { type: 'cancel' });
    const game = await underWay(await club.lobby(['Bo', 'Åse'], { season }));
    await game.send(2, { type: 'resign' });
    const { stdout } = await verified(api.url, { club: club.id, token: club.token });
    expect(stdout.split('\n').filter((line) => line.startsWith('note'))).toEqual([
      expect.stringMatching(`^note +no-entropy +1 game.* ${game.id}$`),
      expect.stringMatching(/^note +cancelled +5 game.*, and 2 more$/),
    ]);
  });

  it('who moves a loss to another season: fails', async () => {
    await alter({ season: 'Autumn' });
    expect(await wins()).toEqual([]);
    await expectFailedTable(/another club, season/);
  });

  it('who makes a loss unrated: fails', async () => {
    await alter({ rated: false });
    expect(await wins()).toEqual([]);
    await expectFailedTable(/another club, season/);
  });

  it('who drops a loss from the results: fails', async () => {
    await wins();
    await api.prisma.clubResult.delete({ where: { gameId: honest.id } });
    await expectFailedTable(/"Åse".* as line 1 .* the server has -/);
  });

  it('who edits a rating: fails', async () => {
    await wins();
    await api.prisma.clubTableRow.updateMany({ where: { memberId: club.members.Bo.id, season }, data: { rating: 99 } });
    await expectFailedTable(/line 1 of the table of "Spring", but the server has "Bo"/);
  });

  it('who swaps two members’ names: noted, against an earlier audit', async () => {
    const since = join(folder, club.id);
    await audited({ save: since });
    for (const [name, other] of [
      ['Åse', 'Bo'],
      ['Bo', 'Åse'],
    ]) {
      await api.prisma.clubMember.update({ where: { id: club.members[name].id }, data: { name: other } });
    }
    const { notes } = await audited({ since });
    expect(notes.map(({ kind, detail }) => `${kind} ${detail.replace(/^.* was/, '')}`)).toEqual([
      'renamed  called "Åse", and is now called "Bo".',
      'renamed  called "Bo", and is now called "Åse".',
    ]);
  });

  it('who gives the winner’s line to a new member with the same pseudonym: fails', async () => {
    await wins();
    const memberId = club.members.Åse.id;
    const id = `${memberId.slice(0, 8)}${crypto.randomUUID().slice(8)}`;
    await api.prisma.clubMember.create({ data: { id, clubId: club.id, name: 'Carl', createdAt: new Date() } });
    await api.prisma.clubTableRow.updateMany({ where: { memberId }, data: { memberId: id } });
    expect(await wins()).toEqual(['Carl 1', 'Bo 0']);
    await expectFailedTable(/two members whom the logs would both call/);
  });

  it('who backdates an end, so that the games are rated in another order: noted', async () => {
    // The register takes ends that wait together in the order of their times.
    expect(notesOn(await audited(), honest)).toEqual([]);
    skip(-600_000);
    const game = await wonBy('Bo', 'Åse');
    const report = await audited();
    expect([notesOn(report, honest), notesOn(report, game)]).toEqual([[], ['out-of-order']]);
  });

  it('who invents an outage, to give a friend time to catch up: noted', async () => {
    const game = await underWay(await aLobby(['Bo', 'Åse']));
    const outages = api.service.app.get(OutageService);
    const [from, to] = [0, 10_000].map((ms) => new Date(Date.now() + ms).toISOString());
    skip(10_000);
    jest.spyOn(outages, 'isQuiet').mockReturnValue(false);
    jest.spyOn(outages, 'lostSince').mockResolvedValueOnce({ from: from!, to: to! });
    await game.send(2, { type: 'resign' });
    expect(notesOn(await audited(), game)).toEqual(['time-given']);
  });

  it('who keeps a loss’s `closed` entry out of the register: not proved', async () => {
    const game = await underWay(await aLobby(['Åse', 'Bo']));
    await audited();
    jest.spyOn(RegisterRepository.prototype, 'append').mockResolvedValue();
    await game.send(2, { type: 'resign' });
    await wins();
    await expectFailedTable(/line 1/);
    await api.prisma.clubResult.delete({ where: { gameId: game.id } });
    expect(await audited()).toMatchObject({ verdict: 'incomplete', counts: { unfinished: 1 } });
  });

  it('who purges a loss: the tables are not proved', async () => {
    expectStatus(await api.delete(`/v1/admin/games/${honest.id}`, admin), 204);
    const report = await audited();
    expect([report.verdict, tableCheck(report).status]).toEqual(['incomplete', 'unverifiable']);
  });

  it('who hides a public loss: it still counts, and a stranger’s audit names it', async () => {
    club = await aClub(api, { access: 'public' }, ['Åse', 'Bo']);
    const game = await wonBy('Åse', 'Bo');
    expectStatus(await api.patch(`/v1/admin/games/${game.id}`, { hidden: true }, admin), 200);
    expect(await audited({ token: undefined })).toMatchObject({
      status: 0,
      verdict: 'incomplete',
      counts: { hidden: 1 },
    });
    expect([(await audited()).verdict, await wins()]).toEqual(['proved', HONEST_WINS]);
  });

  it('who restores a backup only to get a new seed: noted', async () => {
    const [file, database] = [join(folder, 'backup'), await aDatabase()];
    const game = await underWay(await aLobby(['Bo', 'Åse']));
    await backUp(api.service.database, file);
    const opened = await openDatabase(loadConfig(database.env));
    await restore(opened, file).finally(opened.close);
    const restored = await new Api().start(database);
    later(() => restored.service.stop().then(() => database.drop()));
    club.api = game.api = restored;
    await game.send(2, { type: 'resign' });
    const report = await audited();
    expect([report.verdict, notesOn(report, game)]).toEqual(['proved', ['reseeded']]);
  });

  it('who dates a timeout five minutes ahead: fails', async () => {
    const game = await underWay(await aLobby(['Bo', 'Åse'], { end: { minutes: 4 } }));
    skip(300_000);
    await eventually(async () => (await game.read()).status === 'finished');
    const report = await audited();
    expect(report.games.find((one) => one.game === game.id)).toMatchObject({
      outcome: 'altered',
      detail: expect.stringContaining('has not come yet'),
    });
    expect(report.status).toBe(1);
  });
});
