import type { Effect } from '../../../../src/domain/index.js';
import { aGame, seat } from '../../../support/a-game.js';
import { aTip, choose, everyPlayer, inLastTwo, pay, receive } from './phrases.js';

const OFFER: Effect = { type: 'bond-offer' };

describe('a pending effect', () => {
  it('is copied in version 2, and named by its path in version 3', () => {
    const games = inLastTwo((version) => aGame({ ...version, ...aTip(everyPlayer(OFFER, pay(5))) }).draw('tip'));
    const step = { type: 'effect', seat: 1, source: { card: 'tip', deck: 'tips' } };
    expect(games.map((game) => game.state.steps[1])).toEqual([
      { ...step, effect: pay(5) },
      { ...step, path: 'effects[0].effects[1]' },
    ]);
  });

  it('takes as many bytes for a large effect as for a small one', () => {
    const bytes = (squares: number[]) => {
      const large: Effect = { type: 'if', condition: { standsOn: squares }, then: [receive(1)] };
      return JSON.stringify(
        aGame(aTip(OFFER, everyPlayer(large)))
          .draw('tip')
          .latest.at(-1),
      ).length;
    };
    expect(bytes(Array.from({ length: 53 }, (_, index) => index + 1))).toBe(bytes([1]));
  });

  it('has the same path whether or not an edition shares equal effects in memory', () => {
    const shared = pay(5);
    const paths = [shared, pay(5)].map((last) => aGame(aTip(shared, OFFER, last)).draw('tip').state.steps[1]);
    expect(paths[0]).toEqual(paths[1]);
  });

  it('counts down the things that a deal has left to move', () => {
    const game = aGame(aTip({ type: 'give', things: { type: 'share' }, count: 2 }));
    game.with(seat(1), { shares: ['shops-1', 'shops-2', 'shops-3'] }).draw('tip');
    expect(game.play(choose('shops-2')).state.steps[0]).toMatchObject({ path: 'effects[0]', count: 1 });
    expect(game.play(choose('shops-3')).seat(1).shares).toEqual(['shops-1']);
  });
});
