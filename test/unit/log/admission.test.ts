import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { EDITION_LIMITS } from '../../../src/domain/edition/limits.js';
import { standard } from '../../../src/domain/edition/standard/index.js';
import { Board, createGame, type Edition, type Effect, type GameOptions } from '../../../src/domain/index.js';
import { isLoggedCommand } from '../../../src/log/schemas/commands.js';
import { isLoggedSetup } from '../../../src/log/schemas/setup.js';
import { isAdmissibleGame } from '../../../src/verify/checks/admissible.js';

/** The values at every edge of a request's schema. An object gets each of its fields' in turn. */
function edgesOf(schema, schemas): any[] {
  const inner = (part) => edgesOf(part, schemas);
  if (schema.$ref) return inner(schemas[schema.$ref.split('/').at(-1)]);
  const parts = schema.oneOf ?? schema.anyOf ?? schema.allOf;
  if (parts) return parts.flatMap(inner);
  if (schema.enum) return schema.enum;
  return [schema.type].flat().flatMap((type): unknown[] => {
    if (type === 'null') return [null];
    if (type === 'boolean') return [true, false];
    if (type === 'integer') return [schema.minimum, schema.maximum ?? Number.MAX_SAFE_INTEGER];
    if (type === 'string') return ['å'.repeat(schema.minLength ?? 0), '🎲'.repeat(schema.maxLength ?? 100_000)];
    if (type === 'array') {
      return [schema.minItems, schema.maxItems].flatMap((size) =>
        inner(schema.items).map((item) => Array(size).fill(item)),
      );
    }
    const least = Object.fromEntries((schema.required ?? []).map((key) => [key, inner(schema.properties[key])[0]]));
    const fields = Object.entries(schema.properties);
    return [least, ...fields.flatMap(([key, field]) => inner(field).map((value) => ({ ...least, [key]: value })))];
  });
}

describe('a log can hold all that the contract takes', () => {
  const { schemas } = parse(readFileSync('openapi.yaml', 'utf8')).components;
  const edges = (name: string) => edgesOf(schemas[name], schemas);

  it('as a command', () => {
    const commands = edges('Command').map(({ expectedVersion: _checkedAndDropped, ...command }) => command);
    expect(commands).toContainEqual({ type: 'enter-dice', dice: [6, 6] });
    expect(commands.filter((command) => !isLoggedCommand(command))).toEqual([]);
  });

  it('as a player', () => {
    // Only a member may leave the name out, and the log then has a pseudonym.
    const joins = edges('NewPlayer').map((player) => ({ type: 'join', name: 'Member 3f2a9c1e', ...player }));
    expect(joins).toContainEqual({ type: 'join', name: '🎲'.repeat(40) });
    expect(joins.filter((join) => !isLoggedCommand(join))).toEqual([]);
  });

  it('as a game’s options', () => {
    const game = { id: 'a', at: '2025-01-01T19:00:00.000Z', edition: standard, editionHash: '0'.repeat(64) };
    const setupOf = (options) => createGame({ ...game, seedCommitment: null, options }).events[0]!.data;
    expect(edges('NewGame')).toContainEqual({ rules: { syndicates: 10 } });
    expect(edges('NewGame').filter((options) => !isLoggedSetup(setupOf(options)))).toEqual([]);
  });
});

it.each([
  { type: 'fly' },
  { type: 'constructor' },
  { type: 'deposit' },
  { type: 'deposit', amount: 0 },
  { type: 'deposit', amount: 2 ** 53 },
  { type: 'roll', seat: 7 },
  { type: 'enter-dice', dice: [1, 2, 3] },
  { type: 'choose', option: 'two\nlines' },
  { type: 'join', name: 'A\u030ase' },
  { type: 'join', name: 'Åse', entropy: '\ud800' },
  { type: 'time-up', seat: 1 },
])('a log cannot hold the command %j', (command) => expect(isLoggedCommand(command)).toBe(false));

it('no limit on an edition is below the released one, by which old logs are judged', () => {
  const released = {
    ...{ squares: 200, groups: 40, deeds: 100, shares: 100, bonds: 100, cardsInDeck: 200 },
    ...{ sum: 10_000_000, percent: 1_000, effects: 12, effectDepth: 3, missedTurns: 10, syndicateLaps: 10 },
    ...{ idLength: 40, nameLength: 80, textLength: 1_000 },
  };
  expect(Object.entries(released).filter(([name, most]) => !(EDITION_LIMITS[name] >= most))).toEqual([]);
});

it.each<[Effect, GameOptions, boolean]>([
  [{ type: 'note' }, { rulesVersion: 1 }, true],
  [{ type: 'repay-note' }, { rulesVersion: 2 }, true],
  [{ type: 'repay-note' }, { rulesVersion: 1 }, false],
  [{ type: 'manual' }, { chance: 'table' }, true],
  [{ type: 'manual' }, { chance: 'server' }, false],
])('a log of an edition with %j and a game with %j is admissible: %s', (effect, options, admissible) => {
  const edition: Edition = { ...standard, tips: [{ ...standard.tips[0]!, effects: [effect] }] };
  const seedCommitment = options.chance === 'table' ? null : '0'.repeat(64);
  const game = {
    id: '7c1d5e0a-3b9f-4c62-8a41-d2e6f08b9c35',
    at: '2025-01-01T19:00:00.000Z',
    editionHash: '0'.repeat(64),
  };
  const [created] = createGame({ ...game, edition, seedCommitment, options }).events;
  expect(isAdmissibleGame(created!.data as any, new Board(edition))).toBe(admissible);
});
