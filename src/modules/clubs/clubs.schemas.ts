import { among, named, text } from '../../json/schema.js';
import { count, time } from '../../log/schemas/terms.js';
import { CLUB_ACCESSES, type Club } from '../auth/club.js';
import type { FoundedClub } from './clubs.service.js';

export const clubId = text('The id of the club.');
export const memberId = text('The id of the member.');
export const shownName = text('The member’s name, or the pseudonym of one who is forgotten.');

export const club = named<Club>('Club', 'People who play many games.', {
  id: clubId,
  name: text('The club’s name.'),
  access: among('A private club is 404 without one of its tokens.', CLUB_ACCESSES),
  members: count('How many members it has. A stranger counts only those who have played in a public game.'),
  createdAt: time('When it was created.'),
});

export const foundedClub = named<FoundedClub>('FoundedClub', 'A new club and its token, which is shown only here.', {
  club,
  clubToken: text('Runs the club, and is the host token of each of its games.'),
});
