import { createHash } from 'node:crypto';
import { aStartedGame } from '../../support/hosted-game.js';
import { aService } from '../../support/service.js';

const api = aService();
const total = (rows, field) => rows.reduce((sum, row) => sum + row[field], 0);

describe.each([
  { chance: 'server', players: 2, rounds: 30 },
  { chance: 'server', players: 6, rounds: 12 },
  { chance: 'table', players: 3, rounds: 15 },
])('a $chance game of $players, played by listed actions alone', ({ chance, players, rounds }) => {
  let hosted, game, events;
  beforeAll(async () => {
    hosted = await aStartedGame(api, { chance, end: { rounds } }, players);
    game = await hosted.play();
    events = await hosted.all('/events?limit=250');
  }, 180_000);

  it('runs to the final standings', async () => {
    expect(game).toMatchObject({ status: 'finished', awaiting: null });
    const standings = await hosted.all('/standings');
    expect(standings).toHaveLength(players);
    expect(standings[0].rank).toBe(1);
    for (const { seat, wealth, rank } of standings) expect(game.players[seat - 1]).toMatchObject({ wealth, rank });
  });

  it('has a log with no gap', () => {
    expect(events.map((event) => event.version)).toEqual(Array.from({ length: game.version }, (_, i) => i + 1));
  });

  it('has a ledger that leads from the opening sum to the balances', async () => {
    const balances = await hosted.all('/balances');
    const ledger = await hosted.all('/ledger?limit=40');
    expect(total(balances, 'balance')).toBe(374_000);
    for (const { account, balance } of balances) {
      const moved = (side) =>
        total(
          ledger.filter((entry) => entry[side] === account),
          'amount',
        );
      expect((account === 'bank' ? 374_000 : 0) + moved('to') - moved('from')).toBe(balance);
    }
  });

  it('shows the same holdings in the projections as in the game', async () => {
    const [deeds, shares, bonds] = await Promise.all(['/deeds', '/shares', '/bonds'].map((route) => hosted.all(route)));
    expect([deeds.length, shares.length, bonds.length]).toEqual([19, 19, 12]);
    for (const player of game.players) {
      const own = (rows, field) => rows.filter((row) => row.owner === `seat:${player.seat}`).map((row) => row[field]);
      expect(own(deeds, 'square').sort()).toEqual(player.deeds.toSorted());
      expect(own(shares, 'share').sort()).toEqual(player.shares.toSorted());
      expect(own(bonds, 'number')).toEqual(player.bonds);
    }
  });

  it(chance === 'server' ? 'reveals the seed that it committed to' : 'has no seed', () => {
    const revealed = game.seed && createHash('sha256').update(game.seed).digest('hex');
    expect(revealed).toBe(events[0].data.seedCommitment);
    expect(revealed === null).toBe(chance === 'table');
  });
});
