import * as domain from '../../../../src/domain/index.js';
import { MAX_LOG_BYTES } from '../../../../src/log/limits.js';
import { decideWithinLimits } from '../../../../src/log/size.js';
import { aGame, aLobby, type TestGame } from '../../../support/a-game.js';

const reissue = (seat: number): domain.Command => ({ type: 'reissue-token', seat });
const entropy = (text: string, seat = 1): domain.Command => ({ type: 'add-entropy', seat, entropy: text });
const marks = (game: TestGame) => game.log.filter(({ type }) => type === 'organisers-token-used').length;

describe.each(domain.RULES_VERSIONS)('in version %i', (rulesVersion) => {
  describe('a token from the organiser', () => {
    it('is logged in a lobby, in a pause, without host controls and when the time is up', () => {
      const games = [
        aLobby({ rulesVersion }),
        aGame({ rulesVersion, hostControls: true }).send('pause', 'host'),
        aGame({ rulesVersion, hostControls: false }),
        aGame({ rulesVersion, end: { minutes: 1 } }).after(61),
      ];
      for (const game of games) {
        const { status, endsAt, awaiting } = game.state;
        expect(game.send(reissue(1), 'host').events('token-replaced')).toEqual([{ seat: 1 }]);
        expect(game.state).toMatchObject({ status, endsAt, awaiting });
      }
    });

    it('uses up neither the controls nor the events of the game', () => {
      const game = aGame({ rulesVersion, hostControls: true, eventLimit: 60 });
      for (let count = 0; count <= domain.MAX_CONTROLS; count++) game.send(reissue(2), 'host');
      expect(game.send('pause', 'host').send('resume', 'host').state.status).toBe('playing');
    });

    it('does not end a game whose log is full', () => {
      const { state, board } = aGame({ rulesVersion });
      const given = { board, actor: 'host', at: state.at, chance: null } as const;
      expect(decideWithinLimits(state, reissue(1), given, { bytes: MAX_LOG_BYTES, widest: 0 })).toMatchObject({
        state: { status: 'playing' },
        events: [{}, { type: 'token-replaced' }, {}],
      });
    });

    it('is marked at its first use in the lobby and in play, and again after it is replaced', () => {
      const game = aLobby({ rulesVersion, players: 2 }).withOrganisersTokens();
      expect(marks(game.send(entropy('a'), 1).send(entropy('b'), 1))).toBe(1);
      game.send('start', 'host');
      expect(marks(game.send({ type: 'stand-in', bot: 'cautious' }, 1).send('take-over', 1))).toBe(2);
      expect(marks(game.send(reissue(1), 'host').send('resign', 1))).toBe(3);
    });
  });

  describe('entropy', () => {
    it('is appended ten times at most, by the seat itself and before the start', () => {
      const game = aLobby({ rulesVersion, players: 2 });
      const first = game.state.players[0]!.entropy;
      expect(game.refusal(entropy(''), 1)).toEqual({ code: 'already-seated', seat: 1 });
      expect([game.refusal(entropy('x'), 2), game.refusal(entropy('x'), 'host')]).toMatchObject([
        { needs: 'own-seat' },
        { needs: 'seat' },
      ]);
      for (const digit of '0123456789') game.send(entropy(digit), 1);
      expect(game.state.players[0]!.entropy).toBe(`${first}0123456789`);
      expect(game.refusal(entropy('x'), 1)).toEqual({ code: 'too-much-entropy', max: 10 });
      expect(game.send('start', 'host').refusal(entropy('x', 2), 2)).toEqual({ code: 'game-already-started' });
    });
  });
});
