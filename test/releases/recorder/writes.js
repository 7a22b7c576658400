// The requests that change something. None depends on the server's dice, so any later build must take them in this order.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { send } from '../exchange.js';
import { administer } from './admin.js';
import { gameOf } from './client.js';
import { writeClubs } from './clubs.js';
import { NO_CLOCK, started } from './games.js';
import { controlled, rematchOf, withNewTokens } from './keeping-going.js';

const EDITION = readFileSync(new URL('edition.json', import.meta.url), 'utf8');
const on = (type, square) => ({ type, square });

/** A table game with every dealing, and an undo. */
async function dealings(client, edition) {
  const rules = { startingCash: 100_000, carBuyBack: 5000 };
  const game = await started(client, { name: 'Fredag', chance: 'table', edition, rules });
  const play = client.play.bind(client, game);
  for (const seat of [1, 2, 3]) await play(seat, 'roll', [1], 'end-turn');
  await play(1, on('buy-plot', 5), { type: 'buy-share', share: 'shipyard' });
  await play(1, { type: 'deposit', amount: 5000 }, { type: 'withdraw', amount: 1 }, 'roll', [2], 'end-turn');
  await play(2, on('buy-plot', 7), { type: 'buy-share', share: 'ferry' }, { type: 'sell-share', share: 'ferry' });
  await play(2, 'roll', [2], 'end-turn');
  await play(3, on('buy-plot', 3), on('mortgage', 3), on('redeem', 3), 'roll', [2], on('build', 3), 'end-turn');
  await play(1, { type: 'demand-sale', group: 'harbour' }, on('sell-plot', 5), 'buy-car', 'sell-car');
  await play('host', 'undo');
  return game;
}

/** Two players go round the board, past the note desk and the bonds, until the first must draw a tip. */
async function lapped(client, edition) {
  const options = { chance: 'table', edition, rules: { startingCash: 100_000, carBuyBack: 5000 } };
  const game = await started(client, options, ['Åse', 'Bo']);
  const play = client.play.bind(client, game);
  const toProfit = ['buy-car', 'roll', [4, 5], [1, 2], 'sell-car'];
  for (const seat of [1, 2]) await play(seat, ...toProfit, 'end-turn');
  for (const seat of [1, 2]) await play(seat, 'roll', [2], seat === 1 ? 'take-note' : 'pass', 'end-turn');
  for (const seat of [1, 2]) await play(seat, 'roll', [1], { type: 'buy-bond', number: seat }, [1, 2], 'end-turn');
  for (const seat of [1, 2]) await play(seat, 'roll', [1], 'end-turn');
  for (const seat of [1, 2]) await play(seat, ...toProfit, 'end-turn');
  await play(1, 'roll', [1]);
  return { game, play };
}

async function lap(client, edition) {
  const { game, play } = await lapped(client, edition);
  await play('host', { type: 'enter-card', card: 'inheritance' }, { type: 'choose', option: '3', seat: 1 });
  return game;
}

/** A syndicate that owes 19,500 kr. and has 19,000 kr. besides its salary. */
async function syndicate(client, edition) {
  const game = await started(client, { chance: 'table', edition, rules: { startingCash: 10_000 } });
  const play = client.play.bind(client, game);
  const vote = { type: 'vote', candidate: 1 };
  for (const seat of [1, 2]) await play(seat, 'roll', [2], 'end-turn');
  await play(3, 'roll', [1], 'end-turn');
  for (const seat of [1, 2]) await play(seat, 'roll', [1], 'end-turn');
  await play(3, on('buy-plot', 5), { type: 'buy-share', share: 'shipyard' }, 'roll', [1], 'end-turn');
  await play(1, { type: 'propose-syndicate', election: 'vote' });
  await play(2, 'join-syndicate');
  await play(1, vote);
  await play(2, vote);
  await play(1, 'roll', [4], 'use-salary');
  await play('host', 'finish');
  return game;
}

/** A card that is kept and played, and one that the banker applies by hand. */
async function cards(client) {
  const tip = (id, effect) => ({ id, title: { en: id, da: id }, text: { en: id, da: id }, effects: [effect] });
  const tips = [
    tip('taxi', { type: 'keep', play: 'in-turn', effects: [{ type: 'move-to', square: 1 }] }),
    tip('auction', { type: 'manual' }),
  ];
  const { id: edition } = await client.post('/v1/editions', { ...JSON.parse(EDITION), tips });
  const { game, play } = await lapped(client, edition);
  await play('host', { type: 'enter-card', card: 'taxi' });
  await play(1, { type: 'play-card', card: 'taxi' }, 'end-turn');
  await play(2, 'roll', [1]);
  await play('host', { type: 'enter-card', card: 'auction' }, { type: 'adjust-money', from: 2, amount: 500 });
  await play(
    'host',
    { type: 'adjust-holding', thing: 'plot', id: '3', to: 2 },
    { type: 'adjust-piece', seat: 1, square: 3 },
  );
  return game;
}

/** Keys of every form that was taken, and bodies as other programs send them. */
async function keys(client) {
  const game = await client.open({ ...NO_CLOCK, chance: 'table' }, ['Åse', 'Bo'], `"${randomUUID()}"`);
  const { version } = (await client.play(game, 'host', 'start')).game;
  const path = `${game.path}/commands`;
  await client.post(path, { type: 'buy-car', expectedVersion: version }, { token: game.seats[1], key: 'car' });
  for (const key of ['k', '"quoted"', '"a \\"b\\" c"', '"', '""', '"half', 'two words', '~'.repeat(255)]) {
    await client.post(path, { type: 'undo' }, { token: game.hostToken, key });
    await client.post(path, { type: 'buy-car' }, { token: game.seats[1], key });
  }
  const headers = { 'content-type': 'application/json; charset=utf-8', 'accept-language': 'da', accept: '*/*' };
  await client.post(`${path}?lang=da`, '\ufeff{ "type": "roll" }\r\n', { token: game.seats[1], headers });
  await client.post(path, { type: 'roll' }, { token: game.seats[2], refused: true });
  await client.post(path, { type: 'roll', expectedVersion: 0 }, { token: game.seats[1], refused: true });
  await client.post(path, { type: 'roll' }, { token: game.seats[1], key: 'k', refused: true });
  await client.post(path, { type: 'fly' }, { token: game.seats[1], refused: true });
  await client.post(path, { type: 'roll' }, { refused: true });
  return game;
}

/** Every option at its ends, in games that are cancelled before a clock or a bot can act. */
async function options(client) {
  const least = { startingCash: 0, syndicates: 0, carBuyBack: 0, winningBondReturns: false, depositForDebt: 'never' };
  const most = { startingCash: 50_000, syndicates: 10, winningBondReturns: true, depositForDebt: 'last-resort' };
  for (const body of [
    undefined,
    {},
    { name: null, access: 'open', chance: 'server', edition: 'standard', end: {}, rules: {} },
    { end: { minutes: null, rounds: null }, turnSeconds: null },
    { name: 'x', access: 'public', end: { minutes: 1, rounds: 1 }, turnSeconds: 1, botPauseMs: 0, rules: least },
    { name: '🎲'.repeat(40), end: { minutes: 525_600, rounds: 10_000 }, turnSeconds: 604_800, botPauseMs: 60_000 },
    ...['both', 'big-share', 'group', 'none'].map((forcedSale) => ({ rules: { ...most, forcedSale } })),
  ]) {
    await client.play(await client.open(body, [], randomUUID().toUpperCase()), 'host', 'cancel');
  }
  const bots = ['random', 'cautious', 'investor'].map((bot) => ({ name: bot, bot }));
  const people = [
    { name: 'x', entropy: '' },
    { name: 'ø'.repeat(40), entropy: 'e'.repeat(128) },
    ' A\u030ase  Jensen ',
  ];
  const game = await client.open({}, [...people, ...bots]);
  await client.play(game, 1, 'leave');
  await client.play(game, 'host', { type: 'remove-player', seat: 2 }, 'cancel');
  return game;
}

/** Copies, through the routes that take an export. */
async function importOf(client, game, query = '') {
  const exported = (await send(client.url, { method: 'GET', path: `${game.path}/export` })).body;
  await client.post('/v1/audits', exported);
  return gameOf(await client.post(`/v1/imports${query}`, exported, { key: randomUUID() }));
}

/** The figures are estimates, which a later evaluator may better. */
async function analyse(client, { table, syndicate }) {
  const host = { token: table.hostToken };
  for (const query of ['', 'at=60', 'atTime=2200-01-01T00:00:00Z']) {
    await client.glance(`${table.path}/chances?${query}`);
    await client.glance(`${table.path}/advice?seat=1&${query}`, host);
  }
  await client.glance(`${syndicate.path}/review`);
}

/** Gives the games by name. No clock runs in any of them but `overdue`, a lobby that has long expired. */
export async function write(client) {
  const edition = (await client.post('/v1/editions?listed=true', EDITION)).id;
  const games = {
    table: await dealings(client, edition),
    lap: await lap(client, edition),
    syndicate: await syndicate(client, edition),
    cards: await cards(client),
    firstRules: await started(client, { rulesVersion: 1 }),
    secondRules: await started(client, { rulesVersion: 2 }),
    selfStarted: await client.open({ ...NO_CLOCK, seats: 2, advice: false }, ['Åse', 'Bo']),
    controlled: await controlled(client),
    newTokens: await withNewTokens(client),
    keys: await keys(client),
    cancelled: await options(client),
    running: await started(client, { name: 'Running' }),
    finished: await started(client, {}, ['Åse Jensen', 'Bo']),
    private: await started(client, { access: 'private' }, ['👩‍👩‍👧', 'می‌خواهم', '❤️', '李']),
    oddNames: await started(client, {}, ['Åse', 'Bo', '<b>Cai</b>', "O'Dorte; --"]),
    overdue: await client.open({ access: 'private' }, ['Åse']),
  };
  for (const game of [games.running, games.finished]) await client.play(game, 1, 'buy-car', 'roll');
  await client.play(games.finished, 2, 'resign');
  const fork = (game, body) => client.post(`${game.path}/forks`, body, { key: randomUUID() });
  games.fork = gameOf(await fork(games.running, { at: 21 }));
  games.tableFork = gameOf(await fork(games.table, {}));
  games.pausedFork = gameOf(await fork(games.running, { name: 'Om igen', access: 'private', paused: true }));
  games.rematch = await rematchOf(client, games.finished);
  games.imported = await importOf(client, games.finished);
  games.oddNamesImported = await importOf(client, games.oddNames);
  games.pausedImport = await importOf(client, games.running, '?paused=true');
  games.hidden = await administer(client, games, { ...JSON.parse(EDITION), name: { en: 'Spare', da: 'Reserve' } });
  await analyse(client, games);
  for (const route of ['check', 'trial']) await client.post(`/v1/drafts/${route}`, EDITION);
  const ofClubs = await writeClubs(client);
  return { games: { ...games, ...ofClubs.games }, clubs: ofClubs.clubs, edition };
}

export const openLobby = (client) => client.open({ name: 'Lobby', ...NO_CLOCK }, ['Åse', 'Bo']);
