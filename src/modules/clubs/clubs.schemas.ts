import { page } from '../../http/page.schema.js';
import { among, decimal, list, named, nullable, optional, text, type Properties } from '../../json/schema.js';
import { balance, count, time } from '../../log/schemas/terms.js';
import { CLUB_ACCESSES, type Club } from '../auth/club-access.service.js';
import type { FoundedClub } from './clubs.service.js';
import { MAX_OPPONENTS, type MemberRecord, type MemberView, type Opponent } from './members/members.service.js';
import type { AddedMember } from './membership.js';
import type { TableLine } from './league/league.service.js';

const clubId = text('The id of the club.');
const memberId = text('The id of the member.');
const shownName = text('The member’s name, or the pseudonym of one who is forgotten.');

export const club = named<Club>('Club', 'People who play many games.', {
  id: clubId,
  name: text('The club’s name.'),
  access: among('A private club is 404 without one of its tokens.', CLUB_ACCESSES),
  members: count('How many members it has.'),
  createdAt: time('When it was created.'),
});

export const foundedClub = named<FoundedClub>('FoundedClub', 'A new club and its token, which is shown only here.', {
  club,
  clubToken: text('Runs the club, and is the host token of each of its games.'),
});

const MEMBER: Properties<MemberView> = {
  id: memberId,
  club: clubId,
  name: text('What the club’s games call the person.'),
  ref: optional(nullable(text('Your own id for the person. Only the club token sees the field.'))),
  createdAt: time('When the member was added.'),
};

const member = named<MemberView>('ClubMember', 'A person in a club.', MEMBER);
export const memberPage = page('ClubMemberPage', 'Members, the earliest first.', member);

export const addedMember = named<AddedMember>('AddedMember', 'A new member, whose token is shown only here.', {
  member,
  token: text('Reads and joins the club’s games, and is the member’s seat token in each.'),
});

const opponent = named<Opponent>('Opponent', 'How a member has fared against another.', {
  member: text('The id of the opponent.'),
  name: shownName,
  games: count('The finished games that both played.'),
  wins: count('Those where the member ranked above this opponent.'),
  losses: count('Those where the member ranked below this opponent.'),
  ties: count('Those where the two had the same rank.'),
});

export const memberRecord = named<MemberRecord>('ClubMemberRecord', 'A member, and the record against each opponent.', {
  ...MEMBER,
  opponents: list(`Other members, the most often met first, and at most ${MAX_OPPONENTS}.`, opponent),
});

const line = named<TableLine>('TableLine', 'What a member’s finished games add up to.', {
  member: memberId,
  name: shownName,
  games: count('How many they are.'),
  wins: count('Those that the member ended in the game and with rank 1, alone or shared.'),
  meanRank: decimal('The mean of the final ranks, among all players, to two decimals.'),
  wealth: balance('The sum of the final wealth.'),
  rating: decimal('OpenSkill’s μ − 3σ, to two decimals. It starts at 0, and only other members count as opponents.'),
});
export const tablePage = page('TablePage', 'The members who have finished a game, the highest rating first.', line);
