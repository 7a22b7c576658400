import { ERRORS, PROBLEM_JSON } from '../../../src/openapi/routes.js';
import { variantName } from '../../../src/json/schema.js';
import { chain } from '../../../src/log/hash-chain.js';
import { refused } from '../../../src/modules/games/problems.js';
import { islandDraft } from '../../support/village.js';
import { messageOf } from '../../../src/modules/clubs/webhooks/signature.js';
import { Contract } from '../../support/contract.js';
import type { Exchange } from './recorder.js';
import { playedGames, REFUSED } from './scenes.js';

const EDITION_UNIONS = ['Effect', 'EffectAmount', 'EffectCondition', 'Things'];

const asJson = (value: unknown) => JSON.parse(JSON.stringify(value));

/** Most metrics differ from run to run. */
const commandCounts = (metrics: string) => metrics.match(/^.*finans_commands_total.*\n/gm)?.join('');

function addProblem(document: any, problem: any) {
  const media = document.components.responses[ERRORS[problem.status]![0]].content[PROBLEM_JSON];
  (media.examples ??= {})[problem.code] ??= { value: problem };
}

function addExchange(contract: Contract, { method, path, sent, status, headers, body }: Exchange) {
  if (status >= 400) return addProblem(contract.document, body);
  const media = contract.response(method, path, status)?.content?.[String(headers['content-type']).split(';')[0]!];
  if (!media || media.examples) return;
  media.examples = { answer: { value: path === '/metrics' ? commandCounts(body) : body } };
  const request = contract.operation(method, path).requestBody?.content['application/json'];
  if (request) request.examples = { [(sent as { type?: string }).type ?? 'request']: { value: sent } };
}

/** An event is the example of its type, and may hold that of a command or of a question. */
function addEvent(document: any, event: any) {
  const add = (tag: string, suffix: string, value: unknown) => {
    document.components.schemas[variantName(tag, suffix)].examples ??= [value];
  };
  const { command, awaiting } = event.data;
  add(event.type, 'Event', event);
  if (awaiting) add(awaiting.kind, 'Question', awaiting);
  if (!command) return;
  add(command.type, 'Command', command);
  if (!document.components.schemas.Command.discriminator.mapping[command.type]) return;
  const request = document.paths['/v1/games/{id}/commands'].post.requestBody.content['application/json'];
  (request.examples ??= {})[command.type] ??= { value: command };
}

/** Each part of the format gets the first piece of the manual's island that fits it. */
function addEditionParts(contract: Contract) {
  const { schemas } = contract.document.components;
  const piecesOf = (part: any): unknown[] =>
    typeof part === 'object' ? [part, ...Object.values(part).flatMap(piecesOf)] : [];
  const pieces = piecesOf(islandDraft());
  const variants = EDITION_UNIONS.flatMap((union) => schemas[union].oneOf.map(({ $ref }) => $ref.split('/').at(-1)));
  for (const name of [...variants, 'HoldingPlayers', 'LastingNews', 'EditionRules']) {
    const schema = { $ref: `#/components/schemas/${name}` };
    const fitting = pieces.filter((piece) => contract.mismatch(schema, piece) === null);
    if (fitting.length > 0) schemas[name].examples = name === 'LastingNews' ? fitting : fitting.slice(0, 1);
  }
}

/** Fills the document with what the service answered, and then with what the domain did in the short scenes. */
export function addExamples(document: any, exchanges: Exchange[]) {
  const contract = new Contract(document);
  for (const exchange of exchanges) addExchange(contract, exchange);

  addEditionParts(contract);
  const turn = exchanges.find(({ body }) => body.type === 'your-turn')!.body;
  const delivery = document.webhooks.feedItem.post.requestBody.content['application/json'];
  delivery.examples = { request: { value: messageOf(turn) } };

  const served = exchanges.flatMap(({ body }) => body.items ?? body.events);
  const staged = playedGames().flatMap(({ log }) => asJson(chain('', log)));
  for (const event of [...served, ...staged]) if (event?.data) addEvent(document, event);

  for (const attempt of Object.values(REFUSED)) {
    const [game, ...sent] = attempt();
    addProblem(document, asJson(refused(game.refusal(...sent)!, game).document('en')));
  }
}
