import { hash, randomUUID } from 'node:crypto';
import { product } from '../harness/product.js';
import { ADMIN_TOKEN } from '../soak/instance.js';
import { OPERATIONS } from './contract.js';
import { someValue } from './valid-values.js';

const { generateEdition } = await product('simulator/generate-edition');

/** How often an operation comes, against 4 for each of the others. */
const WEIGHTS = {
  ...{ sendCommand: 100, joinGame: 8, createGame: 6, getGame: 6, addEdition: 5, importGame: 4, auditExport: 2 },
  ...{ forkGame: 2, exportGame: 2, auditGame: 1, rebuild: 1, purgeGame: 1, listKeys: 2, getEdition: 2 },
  ...{ createClub: 2, addClubMember: 6, forgetClubMember: 1, replaceClubToken: 1, createWebhook: 2, deleteWebhook: 1 },
  ...{ getHealth: 1, getLiveness: 1, getReadiness: 1, getMetrics: 1, tryDraft: 1 },
  ...{ listAllGames: 1, listAllClubs: 1, setGameVisibility: 1, purgeGames: 1, downloadBackup: 0 },
};
const LOTTERY = OPERATIONS.flatMap((operation) => Array(WEIGHTS[operation.id] ?? 4).fill(operation));
const VERSIONS = ['at', 'after', 'fromVersion', 'toVersion'];
const ENDINGS = ['resign', 'finish', 'cancel', 'leave', 'remove-player'];
const HOST_CONTROLS = ['pause', 'resume', 'finish'];

export const operationNamed = (name) => OPERATIONS.find(({ id }) => id === name);

/** The token of whoever can move the game on. */
function moverOf({ tokens, view }) {
  return view.chance === 'table' || view.paused ? tokens.host : (tokens[view.awaiting?.seat] ?? tokens.host);
}

function listedCommand({ actions: moves, controls, view }, dice) {
  if (!moves) return undefined;
  const actions = view.paused || dice.chance(0.05) ? controls : moves;
  const lasting = actions.filter(({ command }) => !ENDINGS.includes(command.type));
  const from = dice.chance(0.02) ? actions : lasting;
  if (from.length === 0) return undefined;
  const { command, range } = dice.chance(0.5) ? from[0] : dice.oneOf(from);
  if (!range) return command;
  const within = () => dice.between(range.min, range.max);
  return { ...command, [range.field]: range.field === 'dice' ? command.dice.map(within) : within() };
}

/** Each game has an entry at least. */
function placesInRegister(lower, upper, { gamesOpened }, dice) {
  const size = dice.between(1, gamesOpened);
  return {
    query: Object.entries({ [lower]: dice.between(0, size), [upper]: size }).map(([name, at]) => [name, String(at)]),
  };
}

/** For each operation that needs more than its schemas say: the parts of the request that are better chosen. */
const CHOICES = {
  createGame({ body }, world, dice) {
    const edition = dice.chance(0.4) ? undefined : dice.oneOf(world.editionIds);
    // Long pauses hold a game up, and most short ones end before anything happens.
    const playable = dice.chance(0.7) && { botPauseMs: 0, turnSeconds: null, end: { rounds: 60 } };
    return { body: { ...body, edition, ...playable } };
  },
  createClubGame(request, world, dice) {
    const { club } = request;
    const members = [...new Set(Array.from({ length: dice.between(0, 4) }, () => club.someMember(dice).id))];
    const { body } = CHOICES.createGame(request, world, dice);
    return { body: { ...body, members, ...(dice.chance(0.5) && { season: club.someSeason(dice) }) } };
  },
  replaceClubToken: ({ club }, _world, dice) => ({
    body: dice.chance(0.8) ? { member: club.someMember(dice).id } : {},
  }),
  createWebhook: ({ club, body }, world, dice) => ({
    body: {
      ...body,
      url: world.receiverUrl + [...body.url].slice(0, 40).join(''),
      ...('after' in body && { after: club.somePosition(dice) }),
    },
  }),
  joinGame({ game, body }, _world, dice) {
    if (game.club && !body.bot && dice.chance(0.6)) return { token: game.club.someMember(dice).token };
    const token = game.tokens[body.bot || dice.chance(0.5) ? 'host' : 'invite'];
    return { token, body: { name: someValue({ type: 'string', minLength: 1 }, dice), ...body } };
  },
  getActions: ({ game }) => ({ token: moverOf(game) }),
  sendCommand({ game, body }, _world, dice) {
    const listed = dice.chance(0.85) && listedCommand(game, dice);
    if (listed) return { body: listed, token: game.actionsToken };
    const { expectedVersion, seat, ...bare } = body;
    return {
      body: dice.chance(0.8) ? bare : { ...bare, expectedVersion, seat },
      token: HOST_CONTROLS.includes(body.type) ? game.tokens.host : moverOf(game),
    };
  },
  replaceToken: ({ game, body }, _world, dice) =>
    dice.chance(0.8)
      ? { token: game.tokens[body.role === 'seat' ? dice.between(1, 2) : 'host'], body: { role: body.role } }
      : {},
  rematch: ({ game }) => ({ token: game.tokens.host }),
  listRegisterEntries: ({ game, query }, _world, dice) => ({
    query: query.map(([name, value]) => [
      name,
      name === 'gameHash' && dice.chance(0.8) ? hash('sha256', game.id) : value,
    ]),
  }),
  getInclusionProof: (_request, world, dice) => placesInRegister('index', 'size', world, dice),
  getConsistencyProof: (_request, world, dice) => placesInRegister('from', 'to', world, dice),
  listAllGames: () => ({ token: ADMIN_TOKEN }),
  listAllClubs: () => ({ token: ADMIN_TOKEN }),
  downloadBackup: () => ({ token: ADMIN_TOKEN }),
  setGameVisibility: () => ({ token: ADMIN_TOKEN, body: { hidden: false } }),
  // A real one would take the games that the other requests need.
  purgeGames: ({ body }) => ({ token: ADMIN_TOKEN, body: { ...body, endedBefore: '2100-01-01', dryRun: true } }),
  purgeGame: () => ({ token: ADMIN_TOKEN }),
  removeEdition: () => ({ token: ADMIN_TOKEN }),
  forkGame: ({ game, body }, _world, dice) =>
    dice.chance(0.8) ? { body: { paused: body.paused, at: dice.between(1, game.view.version) } } : {},
  addEdition: (_request, world, dice) => ({
    body: dice.chance(0.5) ? generateEdition(dice.random) : dice.oneOf(world.editions),
  }),
  checkDraft: (...given) => CHOICES.addEdition(...given),
  tryDraft: (_request, world, dice) => ({ body: dice.oneOf(world.editions) }),
  auditExport: (_request, world, dice) => ({ body: dice.oneOf(world.exports) }),
  importGame: (_request, world, dice) => ({ body: dice.oneOf(world.exports) }),
  rebuild: ({ game }, _world, dice) => ({ token: ADMIN_TOKEN, body: dice.chance(0.9) ? { game: game.id } : {} }),
};

function someParameter({ name, schema }, { operation, game, club }, world, dice) {
  if (club && (name === 'member' || name === 'awaiting') && dice.chance(0.9)) return club.someMember(dice).id;
  if (club && name === 'season' && dice.chance(0.8)) return club.someSeason(dice);
  if (operation.id === 'getClubFeed' && name === 'after' && dice.chance(0.9)) return club.somePosition(dice);
  // A long poll may rightly keep silent.
  if (name === 'wait') return dice.chance(0.1) ? 1 : 0;
  if (name === 'after' && schema.type === 'string') {
    const cursors = world.cursorsOf(operation);
    if (cursors.length > 0) return dice.oneOf(cursors).next;
  } else if (VERSIONS.includes(name) && dice.chance(0.8)) return dice.between(0, game.view.version);
  return someValue(schema, dice);
}

function someHeaders({ operation, game, club }, dice) {
  const optional = {
    'accept-language': dice.oneOf(['da', 'da-DK, en;q=0.5', 'en', 'de, *;q=0.1']),
    accept: dice.oneOf(['*/*', 'application/json', 'text/csv']),
    ...(['streamEvents', 'followGame'].includes(operation.id) && {
      'last-event-id': String(dice.between(0, game.view.version)),
    }),
    ...(operation.id === 'getClubFeed' && {
      accept: 'text/event-stream',
      'last-event-id': String(club.somePosition(dice)),
    }),
    ...(operation.method !== 'GET' && { 'idempotency-key': randomUUID() }),
  };
  const given = Object.entries(optional).filter(() => dice.chance(0.4));
  return { ...Object.fromEntries(given), ...(operation.bodySchema && { 'content-type': 'application/json' }) };
}

/** A request that fits the contract. The rules may still refuse it. */
export function validRequest(operation, game, world, dice) {
  const { id, method, template, parameters, bodySchema } = operation;
  const club = template.startsWith('/v1/clubs/') ? dice.oneOf(world.clubs) : undefined;
  const path = template
    .replace('{id}', template.includes('editions') ? dice.oneOf(world.editionIds) : (club ?? game)?.id)
    .replace('{member}', () => club.someMember(dice).id)
    .replace('{game}', () => (club.result && dice.chance(0.5) ? club.result : game.id))
    .replace('{webhook}', () => club.someWebhook(dice));
  const request = { operation, game, club, method, path };
  request.query = parameters
    .filter((parameter) => parameter.in === 'query' && dice.chance(0.25))
    .map((parameter) => [parameter.name, encodeURIComponent(someParameter(parameter, request, world, dice))]);
  request.headers = someHeaders(request, dice);
  if (template.includes('games/') && dice.chance(0.9)) request.token = dice.oneOf(Object.values(game.tokens));
  if (club && dice.chance(0.9)) request.token = (dice.chance(0.8) ? club : club.someMember(dice)).token;
  const isDocument = /Edition|Export/.test(bodySchema?.$ref);
  if (bodySchema && !isDocument) request.body = someValue(bodySchema, dice);
  return { ...request, ...CHOICES[id]?.(request, world, dice) };
}

/** What a table needs before a command can get anywhere. */
function stepFor(game, dice) {
  const { view, tokens, actions, actionsToken } = game;
  const seated = Object.keys(tokens).filter(Number).length;
  if (view.status === 'lobby' && seated < 3 && dice.chance(0.7)) return 'joinGame';
  if (!actions || actionsToken !== moverOf(game)) return 'getActions';
  return view.paused || actions.some(({ command }) => !ENDINGS.includes(command.type)) ? 'sendCommand' : 'getGame';
}

/** A read that is `scouting` finds out what a table can do next, and is not to be spoiled. */
export function nextRequest(world, dice) {
  if (world.posts.length > 0 && dice.chance(0.02)) return dice.oneOf(world.posts);
  const game = dice.oneOf(world.games);
  if (game.lastRead && dice.chance(0.03)) return game.lastRead;
  const operation = dice.oneOf(LOTTERY);
  if (operation.id !== 'sendCommand' || dice.chance(0.1)) return validRequest(operation, game, world, dice);
  const table = dice.oneOf(world.tables);
  const step = operationNamed(stepFor(table, dice));
  const request = validRequest(step, table, world, dice);
  return step.method === 'GET' ? { ...request, query: [], scouting: true } : request;
}
