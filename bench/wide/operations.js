// A request for each operation of the contract. A plain read needs no recipe, and a test fails if another lacks one.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

const FIRST_MESSAGE = { untilFirstMessage: true };

const inPlay = ({ playing }) => ({ id: playing.game.id, token: playing.hostToken });
const awaited = async (world) => ({ ...inPlay(world), token: await world.awaitedToken() });
const opened = async (opening) => {
  const { game, hostToken } = await opening;
  return { id: game.id, token: hostToken };
};

/** Each gives what differs from a plain read: path parameters, `query`, `body` and `token`. What it does first is not timed. */
const RECIPES = {
  createGame: () => ({ body: {}, token: undefined }),
  rematch: async (world) => ({ ...(await opened(world.shortGame())), body: {} }),
  getActions: awaited,
  getChances: inPlay,
  getAdvice: async (world, variant) => (variant ? { query: 'seat=1' } : awaited(world)),
  addEdition: (world) => ({ body: world.newEdition() }),
  getEdition: () => ({ id: 'standard' }),
  getGuide: () => ({ id: 'standard' }),
  checkDraft: (world) => ({ body: world.newEdition() }),
  tryDraft: (world) => ({ body: world.newEdition() }),
  removeEdition: (world) => world.call('POST', '/v1/editions', { body: world.newEdition() }),
  joinGame: async (world) => ({ ...(await opened(world.lobby())), body: { name: 'Åse' } }),
  sendCommand: async (world) => ({ ...inPlay(world), ...(await world.nextMove()) }),
  replaceToken: (world) => ({ ...inPlay(world), body: { role: 'watch' } }),
  streamEvents: (world) => ({ ...inPlay(world), ...FIRST_MESSAGE, query: `after=${world.playing.game.version - 1}` }),
  followGame: (world) => ({ ...inPlay(world), ...FIRST_MESSAGE }),
  auditExport: ({ exported }) => ({ body: exported }),
  getInclusionProof: ({ scale }) => ({ query: `index=7&size=${100 * scale}` }),
  getConsistencyProof: ({ scale }) => ({ query: `from=7&to=${100 * scale}` }),
  importGame: ({ exported }) => ({ body: exported }),
  forkGame: () => ({ body: {} }),
  createClub: () => ({ body: { name: 'League' } }),
  replaceClubToken: () => ({ body: { role: 'watch' } }),
  createClubGame: ({ members }) => ({ body: { members: members.slice(0, 4).map(({ id }) => id) } }),
  strikeClubResult: ({ results }) => ({ game: results.shift() }),
  addClubMember: (world) => ({ body: { name: world.newName() } }),
  renameClubMember: (world) => ({ body: { name: world.newName() } }),
  forgetClubMember: ({ members }) => ({ member: members.pop().id }),
  createWebhook: async (world) => (await world.dropWebhooks(), { body: world.webhookWanted }),
  getWebhook: async (world) => ({ webhook: await world.webhook() }),
  deleteWebhook: async (world) => ({ webhook: await world.webhook() }),
  rotateWebhookSecret: async (world) => ({ webhook: await world.webhook(), body: {} }),
  setGameVisibility: () => ({ body: { hidden: false } }),
  purgeGame: async (world) => ({ id: (await world.fork()).game.id }),
  purgeGames: () => ({ body: { endedBefore: '2100-01-01', dryRun: true } }),
  rebuild: ({ finished }) => ({ body: { game: finished.game.id } }),
};

/** Those whose job is the whole log, club or database, and so may take ten times as long at ten times the size. */
const OVER_ALL =
  /^(auditGame|exportGame|auditExport|importGame|forkGame|purgeGames?|downloadBackup|rebuild|getReview|(getLedger|listGames|getClubTable)\?format)/;

/** A query parameter that leads to other code, and its value. */
const VARIANTS = {
  at: ({ playing }) => playing.game.origin.version - 100,
  format: () => 'csv',
  q: () => 'Carl',
  season: () => 'A',
};

function operationsInContract() {
  const { paths } = parse(readFileSync(new URL('../../openapi.yaml', import.meta.url), 'utf8'));
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { operationId, parameters = [] }]) => ({
      id: operationId,
      method: method.toUpperCase(),
      path,
      query: parameters.filter((parameter) => parameter.in === 'query'),
    })),
  );
}

async function requestFor({ id, method, path }, variant, world) {
  const usual = path.startsWith('/v1/clubs/')
    ? { id: world.club.id, token: world.clubToken, member: world.members[0].id }
    : { id: world.finished.game.id, token: path.includes('/games/') ? world.finished.hostToken : undefined };
  if (/^\/(v1\/admin|metrics)/.test(path)) usual.token = world.adminToken;
  const request = { ...usual, ...(await RECIPES[id]?.(world, variant)) };
  const query = [request.query, variant && `${variant}=${VARIANTS[variant](world)}`].filter(Boolean).join('&');
  return { ...request, method, path: `${path.replace(/\{(\w+)\}/g, (_, name) => request[name])}?${query}` };
}

export function operationsWithoutRecipe() {
  const needsOne = ({ method, query }) => method !== 'GET' || query.some(({ required }) => required);
  return operationsInContract().flatMap((operation) =>
    needsOne(operation) && !RECIPES[operation.id] ? operation.id : [],
  );
}

/** Each with its `name`, and `prepare`, which gives the work to time. */
export function operations() {
  return operationsInContract().flatMap((operation) =>
    [undefined, ...operation.query.map(({ name }) => name).filter((name) => name in VARIANTS)].map((variant) => {
      const name = variant ? `${operation.id}?${variant}` : operation.id;
      const prepare = async (world) => {
        const { method, path, ...call } = await requestFor(operation, variant, world);
        return () => world.send(method, path, call);
      };
      return { name, isOverAll: OVER_ALL.test(name), prepare };
    }),
  );
}
