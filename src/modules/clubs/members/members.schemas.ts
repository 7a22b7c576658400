import { page } from '../../../http/page.schema.js';
import { list, named, nullable, optional, text, type Properties } from '../../../json/schema.js';
import { count, time } from '../../../log/schemas/terms.js';
import type { MemberView } from '../clubs.repository.js';
import { clubId, memberId, shownName } from '../clubs.schemas.js';
import { MAX_OPPONENTS, type Opponent } from './members.repository.js';
import type { AddedMember, MemberRecord } from './members.service.js';

const MEMBER: Properties<MemberView> = {
  id: memberId,
  club: clubId,
  name: text('What the club’s games call the person.'),
  ref: optional(nullable(text('Your own id for the person. Only the club token sees the field.'))),
  createdAt: time('When the member was added.'),
};

export const member = named<MemberView>('ClubMember', 'A person in a club.', MEMBER);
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
