import { readdirSync, readFileSync } from 'node:fs';
import { EngineError, loadExport, loadPosition, newGame, type Engine } from '../../../src/engine/index.js';
import { anExport, rehashed, underUnknownRules } from '../../support/exports.js';
import { VILLAGE_FILE } from '../../support/village.js';

const players = ['Åse', 'Bo'];
const total = (numbers: number[]) => numbers.reduce((sum, one) => sum + one, 0);
const refusal = (code: string, message = '') =>
  expect.objectContaining({ name: 'EngineError', code, message: expect.stringContaining(message) });

function playedOut(start: Engine, most = 2000) {
  let engine = start;
  for (let move = 0; engine.awaiting && move < most; move++) {
    const outcomes = engine.outcomes();
    engine = engine.apply((outcomes[move % outcomes.length] ?? engine.actions()[0]).command);
  }
  return engine;
}

describe('a new game', () => {
  it('halts for the dice, moves by them, and leaves each earlier engine as it was', () => {
    const start = newGame({ players, rules: { startingCash: 777 } });
    const before = JSON.stringify(start);
    const rolled = start.apply(start.actions()[0].command);
    expect(rolled.awaiting).toMatchObject({ kind: 'dice', seat: 1, count: 1 });
    expect(rolled.outcomes()).toEqual(
      [1, 2, 3, 4, 5, 6].map((die) => ({ command: { type: 'enter-dice', dice: [die] }, chance: 1 / 6 })),
    );
    expect([rolled.advice(), start.outcomes()]).toEqual([[], []]);
    const { square } = start.state.players[0];
    expect(rolled.apply({ type: 'enter-dice', dice: [3] }).state.players[0].square).toBe(square + 3);
    expect(start.standings().map(({ wealth }) => wealth)).toEqual([777, 777]);
    expect(JSON.stringify(start)).toBe(before);
  });

  it('shares nothing with its caller', () => {
    const rolled = newGame({ players }).apply({ type: 'roll' });
    const dice = [2];
    const moved = rolled.apply({ type: 'enter-dice', dice });
    const before = JSON.stringify([moved, rolled.outcomes()]);
    dice[0] = 5;
    moved.state.players.length = 0;
    moved.awaiting!.seat = 2;
    moved.toJSON().edition.squares.length = 0;
    Object.assign(rolled.outcomes()[0].command, { type: 'resign' });
    expect(JSON.stringify([moved, rolled.outcomes()])).toBe(before);
  });

  it('is played to its end on an edition file, in Danish, and reviewed', () => {
    const start = newGame({ players, rounds: 4, edition: readFileSync(VILLAGE_FILE), language: 'da' });
    expect(start.actions()[0].label).toMatch(/^(Slå|Kast)/);
    expect(total(start.chances().map(({ win }) => win))).toBeCloseTo(1);
    expect(start.apply(start.advice()[0].command).version).toBeGreaterThan(start.version);
    const end = playedOut(start);
    expect(end.state.ending?.reason).toBe('rounds');
    expect(end.review().items.map(({ result }) => result)).toEqual(end.chances().map(({ win }) => win));
  });

  it.each([
    [undefined, 'invalid-option', 'must be an object'],
    [{ players: ['Åse'] }, 'invalid-option', '2 to 6 names'],
    [{ players: ['Åse', 7] }, 'invalid-option', '2 to 6 names'],
    [{ players: ['Åse', 'åse'] }, 'name-taken', ''],
    [{ players, round: 5 }, 'invalid-option', 'rounds'],
    [{ players, rounds: '5' }, 'invalid-option', 'rounds must be a whole number from 1 to 10000'],
    [{ players, rulesVersion: 99 }, 'invalid-option', 'rulesVersion'],
    [{ players, language: 'de' }, 'invalid-option', 'language must be one of'],
    [{ players, rules: { carBuyBack: 10_001 } }, 'invalid-option', 'from 0 to 10000'],
    [{ players, rules: { forcedSale: 'never!' } }, 'invalid-option', 'rules.forcedSale'],
    [{ players, edition: {} }, 'invalid-edition', 'carPrice: This field is needed.'],
    [{ players, edition: 'village.json' }, 'invalid-edition', 'JSON'],
  ])('refuses %j', (options, code, message) => {
    expect(() => newGame(options as never)).toThrow(refusal(code, message));
  });

  it.each([
    [undefined, 'invalid-command'],
    ['roll', 'invalid-command'],
    [{ type: 'constructor' }, 'invalid-command'],
    [{ type: 'deposit', amount: NaN }, 'invalid-command'],
    [{ type: 'undo' }, 'invalid-command'],
    [{ type: 'join', name: 'Eve' }, 'invalid-command'],
    [{ type: 'enter-dice', dice: [7] }, 'wrong-dice'],
    [{ type: 'enter-dice', dice: [1, 2] }, 'wrong-dice'],
    [{ type: 'resign', seat: 5 }, 'no-such-seat'],
  ])('refuses the command %j', (command, code) => {
    const rolled = newGame({ players }).apply({ type: 'roll' });
    expect(() => rolled.apply(command as never)).toThrow(refusal(code));
    expect(() => rolled.apply(command as never)).toThrow(EngineError);
  });
});

describe('an export', () => {
  const files = [1, 2, 3].flatMap((version) =>
    readdirSync(`test/fixtures/rules-${version}`)
      .filter((name) => name.endsWith('.json'))
      .map((name) => `test/fixtures/rules-${version}/${name}`),
  );

  it.each(files)('%s loads as its receipt says, and plays on from a position in its middle', (path) => {
    const { receipt, events } = JSON.parse(readFileSync(path, 'utf8'));
    const end = loadExport(readFileSync(path));
    expect(end.state).toMatchObject({ id: receipt.game, version: receipt.version, status: receipt.status });
    expect(loadPosition(end.toJSON()).state).toEqual(end.state);

    const middle = loadPosition(JSON.stringify(loadExport(readFileSync(path), { at: Math.ceil(events.length / 2) })));
    expect(middle.follow(events.slice(middle.version)).toJSON()).toEqual(end.toJSON());
    expect(playedOut(middle, 20).version > middle.version).toBe(middle.awaiting !== null);
  });

  it('follows a log in pages that cut commands short, to the same review', () => {
    const file = anExport('finished-minutes');
    let live = loadExport(file, { at: 1 });
    while (live.version < file.events.length) live = live.follow(file.events.slice(live.version, live.version + 25));
    expect(live.review()).toEqual(loadExport(file).review());
  });

  it('follows only its own log', () => {
    const file = anExport();
    const live = loadExport(file, { at: 40 });
    const rest = file.events.slice(live.version);
    expect(() => live.follow(rest.slice(1))).toThrow(refusal('invalid-log', `version ${live.version + 1}`));
    expect(() => live.follow({ items: rest } as never)).toThrow(refusal('invalid-log', 'must be a list'));
    expect(() => live.apply(live.actions()[0].command).follow(rest)).toThrow(refusal('no-log'));
  });

  it.each<[string, (file) => unknown, string]>([
    ['cut off', (file) => JSON.stringify(file).slice(0, 9000), 'JSON'],
    ['of another format', (file) => ({ ...file, format: 2 }), 'format 1'],
    ['with no events', (file) => ({ ...file, events: [] }), 'version 1'],
    ['without an event', (file) => ({ ...file, events: file.events.toSpliced(20, 1) }), 'version 21'],
    ['with null for an event', (file) => ({ ...file, events: file.events.with(20, null) }), 'version 21'],
    ['shorter than its receipt', (file) => ({ ...file, events: file.events.slice(0, 1) }), 'version 2'],
    ['with another sum', (file) => JSON.stringify(file).replace(/"amount":3/, '"amount":4'), 'hash'],
    ['with another edition', (file) => ({ ...file, edition: { ...file.edition, carPrice: 1 } }), 'edition'],
    ['of later rules', () => underUnknownRules(), 'version'],
  ])('is refused %s', (_, damaged, message) => {
    expect(() => loadExport(damaged(anExport()) as object, { at: 1 })).toThrow(refusal('invalid-log', message));
  });

  it('throws nothing but its own error for a forged log', () => {
    const file = anExport('unfinished');
    file.events.findLast(({ type }) => type === 'piece-moved').data.to = 9999;
    file.events.at(-1).data.awaiting = { kind: 'end-turn', seat: 6, piece: 6, deadline: null };
    file.events.at(-1).data.steps = [{ type: 'effect', seat: 1, source: { card: 'none', deck: 'tips' }, path: '' }];
    expect(() => loadExport(rehashed(file)).apply({ type: 'end-turn' })).toThrow(EngineError);
  });

  it.each([0, 1.5, 100_000])('has no version %d', (at) => {
    expect(() => loadExport(anExport(), { at })).toThrow(refusal('invalid-option', 'at must be'));
  });
});

describe('a position', () => {
  it.each<[string, (position) => unknown, string]>([
    ['another format', (position) => (position.format = 2), 'format 1'],
    ['a missing part', ({ state }) => delete state.decks, '/state/decks'],
    ['a sum as text', ({ state }) => (state.balances.bank = '5'), '/state/balances/bank'],
    ['money from nowhere', ({ state }) => state.balances.bank++, 'add up'],
    ['a piece off the board', ({ state }) => (state.players[1].square = 999), '/state/players/1'],
    ['a lost deed', ({ state }) => state.plots.pop(), 'is nowhere'],
    ['a question to nobody', ({ state }) => (state.awaiting.seat = 5), 'No game can stand like this'],
  ])('is refused with %s', (_, damage, message) => {
    const position = newGame({ players }).toJSON();
    damage(position);
    expect(() => loadPosition(position)).toThrow(refusal('invalid-position', message));
  });

  it('gives the same answers as its game, but no review', () => {
    const engine = playedOut(newGame({ players }), 30);
    const loaded = loadPosition(JSON.stringify(engine));
    const answers = (one: Engine) => [one.actions(), one.outcomes(), one.standings(), one.chances(), one.advice()];
    expect(answers(loaded)).toEqual(answers(engine));
    expect(() => loaded.review()).toThrow(refusal('no-log'));
  });
});
