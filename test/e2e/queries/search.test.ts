import { randomUUID } from 'node:crypto';
import { MemberIndexService } from '../../../src/modules/clubs/members/member-index.service.js';
import { GameListService } from '../../../src/modules/queries/game-list.service.js';
import { memberSearchColumns, searchTerms } from '../../../src/projections/search-words.js';
import { aClub, type HostedClub } from '../../support/hosted-club.js';
import { aService } from '../../support/service.js';

const api = aService();
const caller = { address: 'a', language: 'en', signal: new AbortController().signal } as never;
const find = (filter: object, count = 10) => api.service.app.get(GameListService).search(caller, filter, count);

/** Rows in the list alone, a second apart from `since` on. Gives their ids, newest first. */
async function listed(count: number, name: string, since: string) {
  const rows = await api.prisma.$queryRaw<{ id: string }[]>`
    WITH added AS (
      INSERT INTO game_list (game_id, access, status, chance, edition, players, created_at, words, terms)
      SELECT gen_random_uuid(), 'public', 'lobby', 'server', '', '[]', ${since}::text::timestamptz + n * interval '1 second',
        '', ${searchTerms([name])}
      FROM generate_series(1, ${count}::integer) AS n RETURNING *
    ) SELECT game_id AS id FROM added ORDER BY created_at DESC`;
  return rows.map(({ id }) => id);
}

describe('a search behind 12,000 newer games', () => {
  let club: HostedClub, clubs: string, rare: string[], both: string[], fridays: string[];
  beforeAll(async () => {
    club = await aClub(api, { access: 'public' }, ['Søren Kjærgård', 'Pia']);
    clubs = (await club.start(['Søren Kjærgård', 'Pia'], { name: 'Fredag' })).id;
    await club.lobby(['Søren Kjærgård'], { access: 'private' });
    rare = await listed(2, 'Østergård', '2090-01-01');
    both = await listed(3, 'Fredag Hygge', '2091-01-01');
    fridays = await listed(6000, 'Fredag', '2092-01-01');
    await listed(6000, 'Hygge', '2093-01-01');
    const idle = { clubId: randomUUID(), name: 'Pia', nameKey: 'pia', createdAt: new Date() };
    const data = Array.from({ length: 5100 }, () => ({ ...idle, id: randomUUID(), ...memberSearchColumns('Pia') }));
    await api.prisma.clubMember.createMany({ data });
  }, 120_000);

  it('finds rare names of guests and members', async () => {
    expect(await find({ q: 'gaard' })).toEqual([...rare, clubs]);
    expect(await find({ q: 'gaard' }, 1)).toEqual([rare[0]]);
    for (const q of ['kjaergaard', 'soren', 'kj', 'fredag soeren pia']) expect(await find({ q })).toEqual([clubs]);
    expect(await find({ player: 'SØREN KJÆRGÅRD' })).toEqual([clubs]);
    expect([await find({ player: 'Soren Kjaergaard' }), await find({ q: 'soren hygge' })]).toEqual([[], []]);
  });

  it('finds words that are common alone and rare together', async () => {
    expect(await find({ q: 'hygge fredag' })).toEqual(both);
  });

  it('finds a name that thousands of games or members have', async () => {
    expect(await find({ q: 'fredag' }, 1500)).toEqual(fridays.slice(0, 1500));
    expect([await find({ q: 'pia' }), await find({ player: 'pia' })]).toEqual([[clubs], [clubs]]);
  });

  it('does not look inside a pseudonym', async () => {
    const digits = club.members.Pia.id.slice(0, 8);
    expect([await find({ q: `member ${digits}` }), await find({ q: 'ember' })]).toEqual([[clubs], []]);
  });

  it('finds a member who was stored without search terms, once they are filled in', async () => {
    await api.prisma
      .$executeRaw`UPDATE club_members SET terms = NULL, search_keys = NULL WHERE club_id = ${club.id}::uuid`;
    await api.service.app.get(MemberIndexService).onModuleInit();
    expect(await find({ q: 'kjaergaard' })).toEqual([clubs]);
  });
});
