import type { GameState } from '../../../src/domain/index.js';
import { brokenInvariant } from '../../../src/simulator/invariants.js';
import { aGame } from '../../support/a-game.js';

const game = aGame();
const { balances, plots, shares, bonds, decks, players } = game.state;
const [tip, ...otherTips] = decks.tips.unseen as [string, ...string[]];
const [first, ...others] = players as [any, ...any[]];

describe('the invariants', () => {
  it('hold in a new game', () => {
    expect(brokenInvariant(game)).toBeNull();
  });

  it.each<[string, Partial<GameState>]>([
    ['the accounts add up to 374001', { balances: { ...balances, bank: balances.bank + 1 } }],
    ['seat:1:deposit holds -1', { balances: { ...balances, bank: balances.bank + 1, 'seat:1:deposit': -1 } }],
    ['seat:1:deposit holds 0.5', { balances: { ...balances, 'seat:1:deposit': 0.5 } }],
    ['there is a salary but no syndicate', { balances: { ...balances, bank: balances.bank - 1, salary: 1 } }],
    ['seat:1 is gone but has money', { players: [{ ...first, outOrder: 1 }, ...others] }],
    ['deed 2 is nowhere', { plots: plots.slice(1) }],
    ['plot 2 is built or mortgaged', { plots: plots.with(0, { ...plots[0]!, builtBy: 'seat:1' }) }],
    ['there are 20 of the 19 shares', { shares: [...shares, shares[0]!] }],
    ['syndicate is gone but holds', { bonds: bonds.with(0, { number: 1, owner: 'syndicate' }) }],
    ['bond 1 is nowhere', { bonds: bonds.slice(1) }],
    [`card ${tip} is nowhere`, { decks: { ...decks, tips: { unseen: otherTips, used: [] } } }],
    ['cards', { players: [{ ...first, keptTips: [tip] }, ...others] }],
    ['cards', { steps: [{ type: 'finish-card', deck: 'tips', card: tip }] }],
    ['nobody is awaited', { awaiting: null }],
    [
      'seat 1 cannot answer choice',
      {
        awaiting: { kind: 'choice', seat: 1, piece: 1, purpose: 'gain-bond', options: [], card: null, deadline: null },
      },
    ],
  ])('notice that %s', (complaint, change) => {
    const broken = { board: game.board, state: { ...game.state, ...change } };
    expect(brokenInvariant(broken)).toContain(complaint);
    expect(brokenInvariant(broken, game.state)).toContain(complaint);
  });
});
