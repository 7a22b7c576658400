import { adviceFor, chancesIn, findingsIn } from '../../../src/analysis/index.js';
import { aGame, aLobby, seat, type TestGame } from '../../support/a-game.js';

const reviewOf = ({ board, log }: TestGame) => findingsIn(board, log);
const longGame = (given = {}) => aGame({ end: { rounds: 120 }, ...given });

describe('the chances', () => {
  it('are even in a lobby, and split a shared first place', () => {
    expect(chancesIn(aLobby({ players: 4 }))).toEqual([0.25, 0.25, 0.25, 0.25]);
    const game = aGame({ chance: 'table' }).with(seat(2), { cash: 1 }).send('finish', 'host');
    expect(chancesIn(game)).toEqual([0.5, 0, 0.5]);
  });

  it('give nothing to a player who is out', () => {
    expect(chancesIn(longGame().send('resign', 2))[1]).toBe(0);
  });

  it('rise with the money, and count the same lead for more as the end nears', () => {
    const withLead = (rounds: number, cash: number) => chancesIn(aGame({ end: { rounds } }).with(seat(2), { cash }))[1];
    expect(withLead(120, 60_000)).toBeGreaterThan(withLead(120, 30_000));
    expect(withLead(10, 60_000)).toBeGreaterThan(withLead(120, 60_000));
    expect(withLead(1, 60_000)).toBeGreaterThan(0.95);
  });

  it('put the buyer of a car first, though the wealth puts them last', () => {
    const game = longGame().send('buy-car');
    const [buyer, ...others] = chancesIn(game);
    expect(game.each('rank')).toEqual([3, 1, 1]);
    expect(buyer).toBeGreaterThan(Math.max(...others));
  });
});

describe('the advice', () => {
  it('is for the awaited seat alone, and never to resign', () => {
    const game = longGame();
    expect(adviceFor(game, 2, 'en')).toEqual([]);
    expect(adviceFor(game, 1, 'en').map(({ command }) => command.type)).toEqual(['buy-car', 'roll']);
  });

  it('is to keep the money when a car can no longer pay', () => {
    expect(adviceFor(aGame({ end: { rounds: 1 } }), 1, 'en')[0].command).toEqual({ type: 'roll' });
  });

  it('begins with the withdrawal that a purchase needs, and names the purchase', () => {
    const game = longGame().with(seat(1), { square: 43, car: true, laps: 1, cash: 0, deposit: 60_000 });
    const [best] = adviceFor(game, 1, 'en');
    expect(best.command.type).toBe('withdraw');
    expect(best.why).toMatch(/buy/i);
    expect(adviceFor(game.send(best.command), 1, 'en')[0].command.type).toMatch(/^buy-/);
  });
});

describe('a review', () => {
  it('finds luck that averages zero over the faces of the die', () => {
    const afterAll = (die: number) => aGame({ end: { rounds: 8 } }).roll(die);
    const lucks = [1, 2, 3, 4, 5, 6].map((die) => reviewOf(afterAll(die)).items[0].luck);
    expect(lucks.some((luck) => luck !== 0)).toBe(true);
    expect(lucks.reduce((sum, luck) => sum + luck)).toBeCloseTo(0, 12);
  });

  it('charges a resignation to play, and as a gift to the one who is left', () => {
    const { items, gifts, swings } = reviewOf(longGame({ players: 2 }).send('resign', 2));
    const thrown = items[1].start;
    expect(items).toMatchObject([
      { luck: 0, play: 0, others: expect.closeTo(thrown), rest: expect.closeTo(0), result: 1 },
      { luck: 0, play: expect.closeTo(-thrown), others: 0, rest: expect.closeTo(0), result: 0 },
    ]);
    expect(gifts).toEqual([{ from: 2, to: 1, change: expect.closeTo(thrown) }]);
    expect(swings).toMatchObject([{ kind: 'mistake', seat: 2, chosen: { type: 'resign' } }]);
  });

  it('forgets a mistake that was undone', () => {
    const game = longGame({ chance: 'table' }).send('resign', 2);
    expect(reviewOf(game).items[1].play).toBeLessThan(0);
    expect(reviewOf(game.send('undo', 'host'))).toMatchObject({ gifts: [], swings: [] });
  });

  it('counts a purchase that is put off turn after turn as one mistake at most', () => {
    const game = longGame({ players: 2 });
    for (let turn = 0; turn < 4; turn++) game.roll(1).send('end-turn');
    const mistakes = reviewOf(game).swings.filter(({ kind }) => kind === 'mistake');
    expect(mistakes.map((mistake) => mistake.seat).sort()).toEqual([1, 2]);
  });
});
