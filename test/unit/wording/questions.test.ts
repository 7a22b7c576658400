import { actions, type Language } from '../../../src/domain/index.js';
import { explainRefusal, labelFor, promptFor } from '../../../src/wording/index.js';
import { Words } from '../../../src/wording/words.js';
import { aGame, aLobby, seat, type TestGame } from '../../support/a-game.js';

function labels(game: TestGame, who: number | 'host', language: Language) {
  return actions(game, who).map((action) => labelFor(action, game, language));
}

function prompts(game: TestGame) {
  return [promptFor(game, 'en'), promptFor(game, 'da')];
}

function explained(game: TestGame, ...sent: Parameters<TestGame['refusal']>) {
  const refusal = game.refusal(...sent)!;
  return [explainRefusal(refusal, game, 'en'), explainRefusal(refusal, game, 'da')];
}

describe('grammar', () => {
  const { state, board } = aGame();
  const [en, da] = [new Words(state, board, 'en'), new Words(state, board, 'da')];

  it.each([
    [0, 'kr. 0', '0 kr.'],
    [999, 'kr. 999', '999 kr.'],
    [1_000, 'kr. 1,000', '1.000 kr.'],
    [13_750, 'kr. 13,750', '13.750 kr.'],
    [-100_000, 'kr. -100,000', '-100.000 kr.'],
    [1e12, 'kr. 1,000,000,000,000', '1.000.000.000.000 kr.'],
  ])('writes %d kroner', (amount, english, danish) => {
    expect([en.money(amount), da.money(amount)]).toEqual([english, danish]);
  });

  it.each([
    ['Åse', 'Åse’s', 'Åses'],
    ['Mads', 'Mads’s', 'Mads’'],
    ['MAX', 'MAX’s', 'MAX’'],
    ['Bot 2', 'Bot 2’s', 'Bot 2’s'],
  ])('puts %s in the genitive', (name, english, danish) => {
    expect([en.genitive(name), da.genitive(name)]).toEqual([english, danish]);
  });
});

describe('labels', () => {
  it('name the thing and its amount', () => {
    const game = aGame().with(seat(1), { square: 17, deeds: [2], deposit: 500 });
    expect(labels(game, 1, 'en')).toEqual(
      expect.arrayContaining([
        'Roll',
        'Buy a car for kr. 10,000',
        'Buy Square 16 for kr. 8,000',
        'Buy shops-1 for kr. 10,000',
        'Deposit kr. 13,750',
        'Withdraw kr. 500',
        'Mortgage Square 2 for kr. 1,000',
        'Sell Square 2 for kr. 1,500',
      ]),
    );
    expect(labels(game, 1, 'da')).toEqual(
      expect.arrayContaining(['Slå', 'Køb en bil for 10.000 kr.', 'Indsæt 13.750 kr.', 'Belån Square 2 for 1.000 kr.']),
    );
  });

  it('say what a pass declines', () => {
    expect(labels(aGame().landOn(50), 1, 'da')).toEqual([
      'Sig nej til vekslen',
      'Lån 10.000 kr. på en veksel',
      'Giv op',
    ]);
    expect(labels(aGame().landOn(53), 1, 'en').slice(0, 2)).toEqual(['Buy no bond', 'Buy bond no. 1 for kr. 100']);
  });

  it('say what a choice does', () => {
    const game = aGame({ tips: { fire: { effects: [{ type: 'lose-building' }] } } })
      .with(seat(1), { built: [2, 3] })
      .draw('fire');
    expect(labels(game, 1, 'da').slice(0, 2)).toEqual(['Afgiv bygningen på Square 2', 'Afgiv bygningen på Square 3']);
    expect(prompts(game)).toEqual([
      'Åse must choose a building to give up because of “fire”.',
      'Åse skal vælge en bygning at afgive på grund af ”fire”.',
    ]);
  });

  it('name the player whom the banker acts for', () => {
    expect(labels(aGame({ chance: 'table', players: 2 }), 'host', 'en')).toEqual([
      'Åse: Roll',
      'Åse: Buy a car for kr. 10,000',
      'Åse: Resign',
      'Finish the game',
      'Bo: Resign',
    ]);
    expect(labels(aLobby({ players: 1 }), 'host', 'da')).toEqual(['Fjern Åse', 'Aflys spillet']);
  });
});

describe('prompts', () => {
  it('are absent outside play', () => {
    expect(prompts(aLobby())).toEqual([null, null]);
  });

  it('name who is asked', () => {
    expect(prompts(aGame())).toEqual(['It is Åse’s turn to roll.', 'Det er Åses tur til at slå.']);
  });

  it('give the debt, the creditor and the shortfall, with one full stop', () => {
    const game = aGame()
      .with(seat(1), { cash: 500, shares: ['shops-1'] })
      .with(seat(2), { deeds: [16] })
      .landOn(16);
    expect(prompts(game)).toEqual([
      'Åse owes Bo kr. 2,000 and must raise another kr. 1,500.',
      'Åse skylder Bo 2.000 kr. og skal skaffe yderligere 1.500 kr.',
    ]);
  });

  it('say what the dice are for', () => {
    const game = aGame({ chance: 'table' })
      .with(seat(1), { square: 38 })
      .play('roll', { type: 'enter-dice', dice: [1] });
    expect(prompts(game)).toEqual([
      'Åse must throw two dice for the profit.',
      'Åse skal slå med to terninger om overskuddet.',
    ]);
  });
});

describe('refusals', () => {
  it('say where the bank is', () => {
    expect(explained(aGame(), { type: 'deposit', amount: 1 })).toEqual([
      'This can be done only in the bank, on square 17 or 40–53. The piece is on square 1 (Square 1).',
      'Det kan kun gøres i banken, på felt 17 eller 40–53. Brikken står på felt 1 (Square 1).',
    ]);
  });

  it('say where one can build', () => {
    expect(explained(aGame(), { type: 'build', square: 2 })[0]).toContain('only from square 12 or 48.');
  });

  it('say who is awaited', () => {
    expect(explained(aGame(), 'roll', 2)[1]).toBe('Spillet venter på Åse. Det er Åses tur til at slå.');
  });

  it('say which answers the open question takes', () => {
    expect(explained(aGame().landOn(50), 'roll')).toEqual([
      'That is not possible now. Åse may borrow kr. 10,000 against a note for kr. 11,000. The note falls due at the next landing on a square that offers notes, and cannot be paid off by choice. Answer with “take-note” or “pass”.',
      'Det kan ikke lade sig gøre nu. Åse kan låne 10.000 kr. mod en veksel på 11.000 kr. Vekslen forfalder ved næste landing på et felt, der tilbyder veksler, og kan ikke indfries frivilligt. Svar med ”take-note” eller ”pass”.',
    ]);
  });

  it('say how much is missing', () => {
    expect(explained(aGame().with(seat(1), { cash: 7_500 }), 'buy-car')).toEqual([
      'This takes kr. 10,000, and you have kr. 7,500 in cash. Raise another kr. 2,500 first.',
      'Det kræver 10.000 kr., og du har 7.500 kr. i kontanter. Skaf først 2.500 kr. mere.',
    ]);
  });

  it('say who owns a bond, and which are left', () => {
    const game = aGame()
      .with(seat(2), { bonds: [3] })
      .landOn(53);
    expect(explained(game, { type: 'buy-bond', number: 3 })[0]).toBe(
      'Bo owns it, and only the bank sells. The bank still has bond no. 1, 2 and 4–12.',
    );
  });

  it('do not look up a square that the board lacks', () => {
    expect(explained(aGame(), { type: 'sell-plot', square: 999 })[0]).toBe(
      'Square 999 is not a plot. Choose square 2, 3, 5, 7, 8, 10, 11, 14, 16, 18, 19, 21, 22, 26, 27, 29, 33, 35 or 37.',
    );
  });
});
