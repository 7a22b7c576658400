import type { Command, Effect, Lasting } from '../../../src/domain/index.js';
import { aGame, seat, type Given, type TestGame } from '../../support/a-game.js';

export const buyPlot = (square: number): Command => ({ type: 'buy-plot', square });
export const sellPlot = (square: number): Command => ({ type: 'sell-plot', square });
export const build = (square: number): Command => ({ type: 'build', square });
export const mortgage = (square: number): Command => ({ type: 'mortgage', square });
export const redeem = (square: number): Command => ({ type: 'redeem', square });
export const buyShare = (share: string): Command => ({ type: 'buy-share', share });
export const sellShare = (share: string): Command => ({ type: 'sell-share', share });
export const buyBond = (number: number): Command => ({ type: 'buy-bond', number });
export const deposit = (amount: number): Command => ({ type: 'deposit', amount });
export const withdraw = (amount: number): Command => ({ type: 'withdraw', amount });
export const demand = (group: string): Command => ({ type: 'demand-sale', group });
export const choose = (option: string): Command => ({ type: 'choose', option });
export const propose = (election: 'vote' | 'lot'): Command => ({ type: 'propose-syndicate', election });
export const vote = (candidate: number): Command => ({ type: 'vote', candidate });
export const enterDice = (...dice: number[]): Command => ({ type: 'enter-dice', dice });
export const enterCard = (card: string): Command => ({ type: 'enter-card', card });

export const pay = (sum: number): Effect => ({ type: 'pay', amount: { sum } });
export const receive = (sum: number): Effect => ({ type: 'receive', amount: { sum } });
export const everyPlayer = (...effects: Effect[]): Effect => ({ type: 'every-player', effects });

/** An edition with one more tip, whose id is `tip`. */
export const aTip = (...effects: Effect[]): Given => ({ tips: { tip: { effects } } });

/** A game in which news with these terms, whose id is `lasting`, is in force. */
export const underNews = (lasting: Lasting): TestGame => aGame({ news: { lasting: { lasting } } }).withNews('lasting');

/** The last seat owns the big share, so the others may form a syndicate. */
export function withALeader(given: Given = {}): TestGame {
  return aGame(given).with(seat(given.players ?? 3), { shares: ['big'] });
}

/** Whoever is to roll proposes, all who are asked join, and all vote for `director`. */
export function formSyndicate(game: TestGame, director = 1): TestGame {
  game.play(propose('vote'));
  while (game.awaiting?.kind === 'syndicate-offer') game.play('join-syndicate');
  while (game.awaiting?.kind === 'vote') game.play(vote(director));
  return game;
}

/** All but the last seat, directed by seat 1, whose turn it is. With three players it holds 26,500 and the bank 1,000. */
export const aSyndicate = (given: Given = {}): TestGame => formSyndicate(withALeader(given));
