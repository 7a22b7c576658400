import * as domain from '../../../src/domain/index.js';
import { readEdition } from '../../../src/log/edition/read-edition.js';
import { readUpload } from '../../../src/log/export-file.js';
import { SeededChance } from '../../../src/log/seeds.js';
import { decideWithinLimits, eventBytes } from '../../../src/log/size.js';
import { generateLargeEdition } from '../../../src/simulator/generate-large-edition.js';
import { playGame } from '../../../src/simulator/play-game.js';
import { seededRandom } from '../../../src/simulator/seeded.js';
import { audit } from '../../../src/verify/auditor.js';
import { anExport, PUBLIC_KEY, resigned } from '../../support/exports.js';
import { aGame, aLobby } from '../../support/a-game.js';

const [KIB, MIB] = [1024, 1024 * 1024];
const typesOf = ({ events }) => events.map(({ type }) => type);

function decided({ state, board, now }, command, actor, bytes: number, past?): any {
  const chance = state.setup.chance === 'server' ? new SeededChance('seed') : null;
  return decideWithinLimits(state, command, { board, actor, at: now, chance, past }, { bytes, widest: 0 });
}

it('counts an event as its line in an export', () => {
  const { events } = anExport();
  expect(events.map(eventBytes)).toEqual(events.map((event) => Buffer.byteLength(JSON.stringify(event))));
});

describe.each([1, 2])('at the limit on a log’s bytes, in version %d of the rules', (rulesVersion) => {
  const playing = aGame({ rulesVersion });
  const buyCar = (bytes: number) => decided(playing, { type: 'buy-car' }, 'seat:1', bytes);

  it('carries out a command that fills the last byte, and ends the game without one that needs a byte more', () => {
    const needed = buyCar(0).size.bytes;
    expect(buyCar(100 * MIB - needed).state.players[0].car).toBe(true);
    const stopped = buyCar(100 * MIB - needed + 1);
    expect(typesOf(stopped)).toEqual(['command-accepted', 'game-finished', 'command-completed']);
    expect(stopped.state).toMatchObject({ ending: { reason: 'size-limit' }, seed: 'seed', awaiting: null });
    expect(stopped.state.balances).toEqual(playing.state.balances);
  });

  it('still refuses what is unlawful', () => {
    expect(decided(playing, { type: 'roll' }, 'seat:2', 100 * MIB).refusal.code).toBe('not-your-turn');
  });

  it('cancels a lobby', () => {
    const { state } = decided(aLobby({ rulesVersion }), { type: 'start' }, 'host', 100 * MIB);
    expect(state).toMatchObject({ status: 'cancelled', ending: { reason: 'size-limit' } });
  });

  it('leaves a banker nothing to undo', () => {
    const { state } = decided(aGame({ rulesVersion, chance: 'table' }), { type: 'buy-car' }, 'seat:1', 100 * MIB);
    expect([state.ending.reason, domain.isOver(state)]).toEqual(['size-limit', true]);
  });
});

it('fails the audit of a game that was ended at the limit although its command had room', async () => {
  const file = anExport();
  const cut = file.events.findLastIndex(({ data }) => data.command?.type === 'roll');
  const [before, { at, actor, data }] = [file.events.slice(0, cut), file.events[cut]];
  const chance = new SeededChance(file.events.at(-2).data.seed);
  const given = { board: new domain.Board(file.edition), at, actor, chance };
  const { events } = domain.stopAtSizeLimit(domain.fold(null, before), data.command, given);
  const forged = Buffer.from(JSON.stringify(resigned({ ...file, events: [...before, ...events] })));
  const { findings } = await audit(await readUpload(forged), { publicKeys: [PUBLIC_KEY], only: true });
  expect(findings.refereeing).toMatchObject({ status: 'failed', version: cut + 2 });
  expect(findings.seed.status).toBe('passed');
});

it.each([
  [2, ['rounds', 'size-limit']],
  [3, ['rounds']],
])('keeps every command within 256 KiB on editions that are made to be large, in version %i', (rulesVersion, ends) => {
  const endings = new Set();
  for (let seed = 1; seed <= 12; seed++) {
    const { edition } = readEdition(generateLargeEdition(seededRandom(seed))) as any;
    const players = ['investor', 'cautious', 'random', 'random'];
    const { state, events } = playGame({ seed, board: new domain.Board(edition), players, rounds: 1, rulesVersion });
    endings.add(state.ending!.reason);
    let bytes = 0;
    for (const event of events) {
      bytes = eventBytes(event) + (event.type === 'command-accepted' ? 0 : bytes);
      expect(bytes).toBeLessThanOrEqual(256 * KIB);
    }
  }
  expect(endings).toEqual(new Set(ends));
});
