import { aGame, seat } from '../../../support/a-game.js';
import { testEdition } from '../../../support/test-edition.js';
import { aTip, everyPlayer, receive } from './phrases.js';

/** The test edition with only these of its cards. */
function only(ids: string[], edition = testEdition()) {
  const keep = ({ id }: { id: string }) => ids.includes(id);
  return { ...edition, news: edition.news.filter(keep), tips: edition.tips.filter(keep) };
}

describe('news', () => {
  it('R8: applies to all players', () => {
    const game = aGame().draw('good-times').play('end-turn').landOn(39, 1, 2);
    expect(game.seat(2).cash).toBe(19_750);
  });

  it('R8: that lasts stays in force and out of the deck, whatever tips are drawn', () => {
    const game = aGame().draw('good-times').play('end-turn').draw('blank-tip-1');
    expect(game.state).toMatchObject({ news: 'good-times', decks: { news: { used: [] } } });
    expect(game.state.decks.news.unseen).not.toContain('good-times');
  });

  it('R8: that lasts ends with any next news, and goes to the bottom before it', () => {
    const game = aGame().withNews('good-times').draw('blank-news-1');
    expect(game.state).toMatchObject({ news: null, decks: { news: { used: ['good-times', 'blank-news-1'] } } });
  });

  it('R8: that lasts replaces other lasting news', () => {
    const game = aGame().withNews('good-times').draw('bad-times');
    expect(game.state).toMatchObject({ news: 'bad-times', decks: { news: { used: ['good-times'] } } });
  });

  it('R8: has ended the old news before it is obeyed', () => {
    const game = aGame({ news: { payday: { effects: [{ type: 'dividend' }] } } }).withNews('good-times');
    expect(
      game
        .with(seat(1), { shares: ['shops-1'] })
        .draw('payday')
        .seat(1).cash,
    ).toBe(15_750);
  });

  it('R8: that ends while it is being obeyed is finished, and goes to the bottom once', () => {
    const game = aGame({
      news: { extra: { lasting: { rent: 200 }, effects: [{ type: 'draw', deck: 'news' }, receive(5)] } },
    });
    game.with(seat(1), { laps: 1 }).cards('extra', 'bad-times').landOn(6);
    expect(game.state).toMatchObject({ news: 'bad-times', decks: { news: { used: ['extra'] } } });
    expect(game.seat(1).cash).toBe(13_755);
  });

  it('R8: stays in force when there is no other news to draw', () => {
    const game = aGame({ edition: only(['good-times']) }).withNews('good-times');
    expect(game.with(seat(1), { laps: 1 }).landOn(6).state.news).toBe('good-times');
  });
});

describe('a tip', () => {
  it.each([4, 39, 1])('R9: is drawn on %i, obeyed, and put at the bottom', (square) => {
    const game = aGame(aTip({ type: 'miss-turns', turns: 1 })).with(seat(1), { laps: 1 });
    expect(game.cards('tip').landOn(square, 1, 1).seat(1).missedTurns).toBe(1);
    expect(game.state.decks.tips.used).toEqual(['tip']);
  });

  it('R9: comes round again in the order in which it was put at the bottom', () => {
    const game = aGame({ edition: only(['blank-tip-1', 'blank-tip-2']) });
    game.draw('blank-tip-2').play('end-turn').draw('blank-tip-1').play('end-turn');
    game.with(seat(3), { laps: 1 }).landOn(4).play('end-turn').landOn(4);
    expect(game.events('card-drawn').map(({ card }) => card.at(-1))).toEqual(['2', '1', '2', '1']);
  });

  it('R9: is not drawn, nor is news, by a player on their first lap', () => {
    const game = aGame().with(seat(3), { laps: 1 }).landOn(4).play('end-turn').landOn(6).play('end-turn').landOn(4);
    expect(game.events('card-drawn')).toMatchObject([{ seat: 3 }]);
  });

  it('R9: is not drawn on the first stop on 39, but on the stop on 1 that follows', () => {
    const game = aGame().landOn(39, 1, 2);
    expect(game.seat(1)).toMatchObject({ cash: 16_750, laps: 0 });
    expect(game.events('card-drawn')).toEqual([]);
    expect(game.play('end-turn').idle(2).landOn(1).seat(1).laps).toBe(1);
    expect(game.events('card-drawn')).toMatchObject([{ seat: 1, deck: 'tips' }]);
  });

  it('R9: moves a piece straight to its square, past the stops, and that is a landing', () => {
    const game = aGame(aTip({ type: 'move-to', square: 17 }))
      .with(seat(1), { deposit: 1_000 })
      .draw('tip');
    expect(game.seat(1)).toMatchObject({ square: 17, deposit: 1_100, cash: 13_750, laps: 1, lapEarned: false });
  });

  it('R9: in version 1 may say that its move is no landing', () => {
    const game = aGame({ rulesVersion: 1, ...aTip({ type: 'move-to', square: 39, land: false }) }).draw('tip');
    expect(game.seat(1)).toMatchObject({ square: 39, cash: 13_750, lapEarned: false });
  });

  it('R9: cannot be drawn again while it is being obeyed', () => {
    const edition = only(['tip'], testEdition(aTip(receive(1), { type: 'move-to', square: 4 })));
    expect(aGame({ edition }).draw('tip').seat(1)).toMatchObject({ square: 4, cash: 13_751 });
  });
});

describe('a lap', () => {
  const toStart = { type: 'move-to', square: 1 } as const;

  it('R9: is a landing on 1, by card too, after one on 39', () => {
    const game = aGame(aTip(toStart)).with(seat(1), { laps: 1 }).cards('tip').landOn(39, 1, 1);
    expect(game.seat(1)).toMatchObject({ square: 1, laps: 2 });
  });

  it('R9: needs a new landing on 39 each time', () => {
    const game = aGame(aTip(toStart)).with(seat(1), { lapEarned: true }).cards('tip').landOn(1);
    expect(game.events('piece-moved')).toHaveLength(2);
    expect(game.seat(1).laps).toBe(1);
  });

  it('R9: needs the landing on 39 the first time too', () => {
    const game = aGame(aTip(everyPlayer(toStart)))
      .with(seat(2), { square: 20 })
      .draw('tip');
    expect(game.seat(2)).toMatchObject({ square: 1, laps: 0 });
    expect(game.events('card-drawn').map((drawn) => drawn.seat)).toEqual([1, 1]);
  });
});

describe('the profit', () => {
  it('R11: is 1,000 a pip of two dice, car or not', () => {
    const game = aGame().with(seat(2), { car: true }).landOn(39, 3, 5).play('end-turn').landOn(39, 6, 6);
    expect(game.each('cash')).toEqual([21_750, 25_750, 13_750]);
  });

  it('R11: is doubled in good times', () => {
    expect(aGame().withNews('good-times').landOn(39, 3, 5).seat(1).cash).toBe(29_750);
  });

  it('R11: counts the lower die alone in bad times', () => {
    const game = aGame().withNews('bad-times').landOn(39, 5, 3).play('end-turn').landOn(39, 4, 4);
    expect(game.each('cash')).toEqual([16_750, 17_750, 13_750]);
  });

  it('R11: comes before the tip', () => {
    const game = aGame(aTip({ type: 'pay', amount: { percent: 50, of: 'cash' } })).with(seat(1), { cash: 0, laps: 1 });
    expect(game.cards('tip').landOn(39, 3, 5).seat(1).cash).toBe(4_000);
  });
});
