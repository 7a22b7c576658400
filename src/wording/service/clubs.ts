import type { Text } from '../../domain/index.js';

/** Refusals about clubs and their members. */
export const CLUB_TEXTS = {
  notFound: {
    en: 'There is no such club, or it is private and you have no access to it.',
    da: 'Klubben findes ikke, eller den er privat, og du har ikke adgang til den.',
  },
  noMember: {
    en: 'The club has no such member. Give the id of one, as GET /v1/clubs/{id}/members lists them.',
    da: 'Klubben har ikke dette medlem. Angiv et medlems id, som GET /v1/clubs/{id}/members viser det.',
  },
  noResult: {
    en: "The club's table has no result of this game. Give the id of one of its rated games that has counted.",
    da: 'Klubbens stilling har intet resultat fra dette spil. Angiv id for et af dens ratede spil, som har talt med.',
  },
  ratedNeedsClubToken: {
    en: 'Only the club token can open a rated game.',
    da: 'Kun klubbens token kan åbne et ratet spil.',
  },
  seatsOnlyCreator: {
    en: "A member's token seats only that member. The others can join with their own tokens.",
    da: 'Et medlems token giver kun medlemmet selv en plads. De andre kan melde sig til med deres egne tokens.',
  },
  moreOpenThanClub: {
    en: "A member's game cannot be more open than the club. Leave out access, or ask for private.",
    da: 'Et medlems spil kan ikke være mere åbent end klubben. Udelad access, eller bed om private.',
  },
  needsClubToken: { en: 'This needs the club token.', da: 'Dette kræver klubbens token.' },
  readOnly: { en: 'A watch token can only read.', da: 'Et tilskuertoken kan kun læse.' },
  inviterForgotten: {
    en: 'The member who opened this game has left the club, so only the organiser or a member who played can ask for a rematch.',
    da: 'Medlemmet, der åbnede dette spil, har forladt klubben, så kun arrangøren eller et medlem, der spillede med, kan bede om en omkamp.',
  },
  needsOwnId: {
    en: "A member's token replaces only itself. Give your own id as member.",
    da: 'Et medlems token kan kun udskifte sig selv. Angiv dit eget id som member.',
  },
  onlyMemberKeeps: {
    en: "Only a member's own token can add a token for another device. The club token can replace the member's.",
    da: 'Kun et medlems eget token kan tilføje et token til en anden enhed. Klubbens token kan udskifte medlemmets.',
  },
  devices: (limit: number): Text => ({
    en: `A member has at most ${limit} tokens at a time. Replace your token to end them all, and then add those you need.`,
    da: `Et medlem har højst ${limit} tokens ad gangen. Udskift dit token for at lukke dem alle, og tilføj så dem, du skal bruge.`,
  }),
  keepsNoWatchToken: { en: 'cannot be used together with role', da: 'kan ikke bruges sammen med role' },
  notSeated: {
    en: 'The member has no seat in this game. POST to its /players to take one.',
    da: 'Medlemmet har ingen plads i dette spil. Send POST til dets /players for at tage en.',
  },
  replaceAtClub: {
    en: "A member holds the seat. POST /v1/clubs/{id}/tokens replaces a member's token.",
    da: 'Pladsen tilhører et medlem. POST /v1/clubs/{id}/tokens udskifter et medlems token.',
  },
  refTaken: {
    en: 'A member of the club has this ref already. Its id is in member.',
    da: 'Et medlem af klubben har allerede denne ref. Medlemmets id står i member.',
  },
  membersInClub: (limit: number): Text => ({
    en: `A club has at most ${limit} members. Forget one to make room.`,
    da: `En klub har højst ${limit} medlemmer. Glem et for at gøre plads.`,
  }),
  membersInGame: (limit: number): Text => ({
    en: `At most ${limit} members may come and go in one lobby. Create another game.`,
    da: `Højst ${limit} medlemmer må komme og gå i én lobby. Opret et andet spil.`,
  }),
  // These two follow a field's name.
  likePseudonym: {
    en: "must not be like a member's pseudonym, which is Member and eight hex digits",
    da: 'må ikke ligne et medlems pseudonym, som er Member og otte hexcifre',
  },
  eachOnce: { en: 'must name each member only once', da: 'må kun nævne hvert medlem én gang' },
};
