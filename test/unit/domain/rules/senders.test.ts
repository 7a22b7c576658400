import { aGame, aLobby } from '../../../support/a-game.js';
import { enterCard, enterDice } from './phrases.js';

const forbidden = (needs: string) => ({ code: 'forbidden', needs });

describe('who may send what', () => {
  it.each(['start', 'cancel', 'finish', 'undo', { type: 'remove-player', seat: 2 }] as const)(
    "%j is the host's",
    (command) => {
      const game = aLobby({ chance: 'table' });
      expect([game.refusal(command, 1), game.refusal(command, 'guest')]).toEqual([
        forbidden('host'),
        forbidden('host'),
      ]);
    },
  );

  it('only the host seats a bot', () => {
    const bot = { type: 'join', name: 'Robot', bot: 'random' } as const;
    expect(aLobby().refusal(bot, 'guest')).toEqual(forbidden('host'));
    expect(aLobby().send(bot, 'host').seat(4).bot).toBe('random');
  });

  it.each(['server', 'table'] as const)(
    'in a %s game a player acts for their own seat only, and a guest for none',
    (chance) => {
      const game = aGame({ chance });
      expect(game.refusal({ type: 'resign', seat: 2 }, 1)).toEqual(forbidden('own-seat'));
      expect(game.refusal({ type: 'roll', seat: 1 }, 'bot:2')).toEqual(forbidden('own-seat'));
      expect(game.refusal({ type: 'roll', seat: 1 }, 'guest')).toEqual(forbidden('seat'));
      expect(game.refusal({ type: 'buy-car', seat: 1 }, 1)).toBeNull();
    },
  );

  it('in a server game the host acts for no seat, and has no actions in play', () => {
    expect(aGame().refusal({ type: 'roll', seat: 1 }, 'host')).toEqual(forbidden('seat'));
    expect(aGame().actions('host')).toEqual([]);
  });

  it('in a server game nobody enters dice or cards, undoes or finishes', () => {
    const game = aGame().play('buy-car');
    const refusals = [
      ...[enterDice(1), enterCard('good-times'), 'undo' as const, 'finish' as const].map((command) =>
        game.refusal(command, 'host'),
      ),
      game.refusal(enterDice(1), 1),
      game.refusal(enterCard('good-times'), 1),
    ];
    expect(refusals).toEqual(Array(6).fill({ code: 'not-a-table-game' }));
  });

  it('at a table no player enters the dice of another', () => {
    expect(aGame({ chance: 'table' }).play('roll').refusal(enterDice(1), 2)).toMatchObject({ code: 'not-your-turn' });
  });

  it('only the clock calls time, and it sends only what is due', () => {
    const game = aGame();
    expect(game.refusal('time-up', 'host')).toEqual(forbidden('clock'));
    expect(game.refusal('roll', 'clock')).toEqual({ code: 'not-due' });
    game.after(300);
    for (const command of ['time-up', 'resign', 'buy-car'] as const) {
      expect(game.refusal(command, 'clock')).toEqual({ code: 'not-due' });
    }
  });
});
