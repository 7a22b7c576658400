import type { Effect } from '../../../src/domain/index.js';
import { unfairEnding } from '../../../src/simulator/fair-ending.js';
import { seededChance } from '../../../src/simulator/seeded.js';
import { aGame, seat, type Given, type TestGame } from '../../support/a-game.js';
import { aSyndicate, aTip, lap, onLastLap, pay, propose, receive, withALeader } from '../domain/rules/phrases.js';

/** Every die shows 1. */
const chance = { ...seededChance(1), die: () => 1 };
const verdict = (game: TestGame) => unfairEnding(game, chance);
const either = (...effects: Effect[]): Effect => ({ type: 'choose', options: [{ effects }, { effects }] });

describe('ending a game at an open question', () => {
  // Everybody begins with 13,750.
  it.each<[string, (version: Given) => TestGame, string]>([
    [
      'a share to lose',
      (version) =>
        aGame({ ...version, ...aTip({ type: 'lose-share' }) })
          .with(seat(1), { shares: ['shops-1', 'shops-2'] })
          .draw('tip'),
      "choice gives 33750, 13750, 13750, and the clock's answers 23750, 13750, 13750",
    ],
    [
      'a debt with later payers',
      (version) =>
        aGame({ ...version, ...aTip({ type: 'collect-from-each', sum: 500 }) })
          .with(seat(2), { cash: 0, deeds: [2] })
          .draw('tip'),
      "raise-money gives 14250, 1500, 13750, and the clock's answers 14750, 1500, 13250",
    ],
    [
      'a bond offer before a draw',
      (version) =>
        aGame(version)
          .with(seat(2), { bonds: [2] })
          .landOn(52),
      "bond-offer gives 13750, 13850, 13750, and the clock's answers 13750, 23750, 13750",
    ],
    [
      'the end of the turn in which the director has done the laps',
      // The pool has 26,500 and a share of 10,000 that sells for 8,000. The director has the salary of 1,000 too.
      (version) => lap(onLastLap(aSyndicate(version)).with('syndicate', { shares: ['shops-1'] })),
      "end-turn gives 19250, 18250, 113750, and the clock's answers 18250, 17250, 113750",
    ],
  ])('is unfair in version 2 and fair in version 3: %s', (_name, play, complaint) => {
    expect(verdict(play({ rulesVersion: 2 }))).toBe(`time-up at an open ${complaint}`);
    expect(verdict(play({ rulesVersion: 3 }))).toBeNull();
  });

  describe.each([2, 3])('does not count, in version %i,', (rulesVersion) => {
    const tips = {
      tip: { effects: [either()] },
      gift: { effects: [{ type: 'keep', play: 'next-turn', effects: [receive(700)] } as Effect] },
    };

    it('a roll that has not been thrown', () => {
      expect(verdict(aGame({ rulesVersion }))).toBeNull();
      expect(verdict(withALeader({ rulesVersion }).play(propose('lot')))).toBeNull();
    });

    it('the turn that autoEndTurn would begin', () => {
      const game = aGame({ rulesVersion, tips, autoEndTurn: true })
        .with(seat(1), { cash: 0 })
        .with(seat(2), { keptTips: ['gift'] });
      expect(verdict(game.draw('tip'))).toBeNull();
      expect(game.play({ type: 'choose', option: '1' }).seat(2).cash).toBe(14_450);
    });
  });

  it('counts a bankruptcy, but not the turn after it', () => {
    const tips = {
      tip: { effects: [either(pay(20_000))] },
      gift: { effects: [{ type: 'keep', play: 'next-turn', effects: [receive(700)] } as Effect] },
    };
    const [second, third] = [2, 3].map((rulesVersion) =>
      verdict(
        aGame({ rulesVersion, tips })
          .with(seat(2), { keptTips: ['gift'] })
          .draw('tip'),
      ),
    );
    expect(second).toContain("the clock's answers out, 13750, 13750");
    expect(third).toBeNull();
  });
});
