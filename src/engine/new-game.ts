import { standard } from '../domain/edition/standard/index.js';
import { createGame, decide, EACH_HOUSE_RULE, MAX_NAME_LENGTH, MAX_PLAYERS, MAX_ROUNDS } from '../domain/index.js';
import { MIN_PLAYERS, mostIn, RULES_VERSION } from '../domain/index.js';
import type { Command, Edition, HouseRules, Language } from '../domain/index.js';
import { parseTypedJson } from '../json/typed-json.js';
import { readEdition } from '../log/edition/read-edition.js';
import { isLoggedCommand } from '../log/schemas/commands.js';
import { ENGINE_TEXTS } from '../wording/engine.js';
import { explainRefusal } from '../wording/index.js';
import { boardOf } from './edition.js';
import { EngineError, refuser, type Refuse } from './engine-error.js';
import { Engine } from './engine.js';
import { checkKeys, checkOneOf, checkWholeNumber, languageIn, parsed, type Document } from './input.js';

/** No time passes in the engine. */
const START = '2000-01-01T00:00:00.000Z';
const NO_ID = '00000000-0000-0000-0000-000000000000';
const USUAL_ROUNDS = 120;

export interface NewGameOptions {
  /** The names, in seat order. Seat 1 begins. */
  players: readonly string[];
  rounds?: number;
  /** `standard`, or an edition's file. */
  edition?: Document;
  rules?: Partial<HouseRules>;
  rulesVersion?: number;
  language?: Language;
}

let standardBoard: ReturnType<typeof boardOf> | undefined;

function boardFor(edition: Document, language: Language): ReturnType<typeof boardOf> {
  if (edition === 'standard') return (standardBoard ??= boardOf(standard, readEdition, language));
  return boardOf(parsed(edition, refuser('invalid-edition', language), parseTypedJson), readEdition, language);
}

function checkRules(rules: Partial<HouseRules>, edition: Edition, refuse: Refuse): void {
  const names = EACH_HOUSE_RULE.map(([name]) => name);
  checkKeys(rules, names, refuse);
  for (const [name, rule] of EACH_HOUSE_RULE.filter(([one]) => rules[one] !== undefined)) {
    if ('max' in rule) checkWholeNumber(`rules.${name}`, rules[name], 0, mostIn(edition, rule), refuse);
    else checkOneOf(`rules.${name}`, rules[name], 'choices' in rule ? rule.choices : [true, false], refuse);
  }
}

function joinsOf(players: unknown, refuse: Refuse): Command[] {
  const joins = (Array.isArray(players) && players.length <= MAX_PLAYERS ? [...(players as unknown[])] : []).map(
    (name): Command => ({ type: 'join', name: typeof name === 'string' ? name.trim().normalize('NFC') : '' }),
  );
  const isSound = joins.length >= MIN_PLAYERS && joins.every(isLoggedCommand);
  return isSound ? joins : refuse(ENGINE_TEXTS.players(MIN_PLAYERS, MAX_PLAYERS, MAX_NAME_LENGTH));
}

/** A game that has just been started. */
export function newGame(options: NewGameOptions): Engine {
  const language = languageIn(options, ['players', 'rounds', 'edition', 'rules', 'rulesVersion']);
  const refuse = refuser('invalid-option', language);
  const { players, rounds = USUAL_ROUNDS, edition = 'standard', rules = {}, rulesVersion = RULES_VERSION } = options;
  const { board, hash } = boardFor(edition, language);
  checkWholeNumber('rounds', rounds, 1, MAX_ROUNDS, refuse);
  checkWholeNumber('rulesVersion', rulesVersion, board.needs.rulesVersion, RULES_VERSION, refuse);
  checkRules(rules, board.edition, refuse);

  const { events, state: created } = createGame({
    id: NO_ID,
    at: START,
    edition: board.edition,
    editionHash: hash,
    seedCommitment: null,
    options: { chance: 'table', end: { rounds }, rules, rulesVersion },
  });
  let state = created;
  for (const command of [...joinsOf(players, refuse), { type: 'start' } as const]) {
    const decision = decide(state, command, { board, actor: 'host', at: START, chance: null });
    if ('refusal' in decision) {
      throw new EngineError(decision.refusal.code, explainRefusal(decision.refusal, { state, board }, language));
    }
    events.push(...decision.events);
    ({ state } = decision);
  }
  return new Engine({ state, board }, language, { earlier: null, events });
}
