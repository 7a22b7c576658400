import type { Command, Deed, Effect, Lasting } from '../../../../src/domain/index.js';
import { aGame, seat, type Given, type Having, type TestGame } from '../../../support/a-game.js';
import { testEdition } from '../../../support/test-edition.js';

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

export const VERSION_1: Given = { rulesVersion: 1 };

/** What the same play comes to in version 1 of the rules, and in version 2. */
export const inBoth = <T>(play: (version: Given) => T): T[] => [1, 2].map((rulesVersion) => play({ rulesVersion }));

/** Likewise in version 2, and in version 3. */
export const inLastTwo = <T>(play: (version: Given) => T): T[] => [2, 3].map((rulesVersion) => play({ rulesVersion }));

/** The piece whose turn it is completes a lap, with no profit. */
export const lap = (game: TestGame) => game.with(seat(game.state.turnSeat!), { lapEarned: true }).landOn(1);
/** The director has gone round once, and is to roll. */
export const onLastLap = (game = aSyndicate()) =>
  lap(game)
    .play('end-turn')
    .idle(game.each('out').filter((out) => !out).length - 1);
export const woundUp = (game: TestGame) => lap(game).play('end-turn');

/** The director lands on `square` and owes 15,000, to seat 3 unless in the bank. Seat 2 owns plot 21. */
export function inDebt(having: Having, square = 16, given: Given = {}) {
  const game = aSyndicate({ squares: { 40: [pay(15_000)] }, ...given }).with('syndicate', having);
  return game
    .with(seat(2), { deeds: [21] })
    .with(seat(3), { built: [16] })
    .landOn(square);
}

/** The test edition with other terms on one deed. */
export function withDeed(square: number, terms: Partial<Deed>): Given {
  const edition = testEdition();
  edition.deeds = edition.deeds.map((deed) => (deed.square === square ? { ...deed, ...terms } : deed));
  return { edition };
}
