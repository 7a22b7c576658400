import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import * as domain from '../../../src/domain/index.js';
import { chain } from '../../../src/log/hash-chain.js';
import type { LoggedEvent } from '../../../src/log/logged-event.js';
import { Dates } from '../../../src/verify/checks/dates.js';
import { Refereeing } from '../../../src/verify/checks/refereeing.js';
import { testEdition } from '../../support/test-edition.js';

const board = new domain.Board(testEdition());
const at = (minute: number) => new Date(Date.UTC(2030, 0, 1, 12, minute)).toISOString();

/** A table game with every control in it, and a fork that changes all that a fork can. */
function aLog(rulesVersion: number): LoggedEvent[] {
  const options = { chance: 'table', turnSeconds: 60, hostControls: false, autoEndTurn: true, rulesVersion } as const;
  const game = {
    id: randomUUID(),
    at: at(0),
    edition: board.edition,
    editionHash: '0'.repeat(64),
    seedCommitment: null,
  };
  const log: LoggedEvent[] = [];
  let state!: domain.GameState;
  const hash = () => log.at(-1)?.hash ?? '';
  const take = (outcome: domain.Outcome) => {
    log.push(...(JSON.parse(JSON.stringify(chain(hash(), outcome.events))) as LoggedEvent[]));
    state = outcome.state;
  };
  const send = (minute: number, actor: domain.Actor, ...commands: domain.Command[]) => {
    for (const command of commands) {
      const decision = domain.decide(state, command, { board, actor, at: at(minute), chance: null });
      take('refusal' in decision ? assert.fail(`${command.type} got ${decision.refusal.code}`) : decision);
    }
  };
  take(domain.createGame({ ...game, options }));
  send(0, 'host', { type: 'join', name: 'Åse' }, { type: 'join', name: 'Bo' }, { type: 'start', byDice: true });
  send(0, 'host', { type: 'enter-dice', dice: [5] }, { type: 'enter-dice', dice: [2] });
  send(0, 'seat:1', { type: 'stand-in', bot: 'investor' }, { type: 'replace-token', seat: 1 });
  send(1, 'bot:1', { type: 'buy-car' });
  send(5, 'clock', { type: 'give-time', from: at(1), to: at(5) });
  send(5, 'seat:1', { type: 'take-over' });
  const changes = { name: 'Again', access: 'private', paused: true } as const;
  take(domain.continueGame(state, { id: randomUUID(), at: at(6), hash: hash(), seedCommitment: null, ...changes }));
  send(9, 'host', { type: 'resume' });
  send(9, 'clock', { type: 'roll' });
  send(9, 'host', { type: 'pause' }, { type: 'finish' });
  return log;
}

function verdictOn(log: LoggedEvent[]) {
  const refereeing = new Refereeing(() => board, new Dates(Date.parse(at(600))), { bytes: 0 });
  for (const event of log) {
    const finding = refereeing.take(event);
    if (finding) return finding;
  }
  return refereeing.conclude();
}

describe.each(domain.RULES_VERSIONS)('the verifier, in version %i,', (rulesVersion) => {
  it('referees every control, and a fork with its changes', () => {
    expect(verdictOn(aLog(rulesVersion))).toMatchObject({ status: 'passed' });
  });

  it.each([
    ['game-forked', { access: 'open' }],
    ['game-forked', { paused: { game: null, question: 60_000 } }],
    ['time-given', { deadline: at(60) }],
  ])('fails a %s with %j', (type, forged) => {
    const log = aLog(rulesVersion);
    const event = log.find((one) => one.type === type)!;
    Object.assign(event.data, forged);
    expect(verdictOn(log)).toMatchObject({ status: 'failed', version: event.version });
  });
});
