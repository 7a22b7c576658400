/** Why a caller is turned away. */
export const ACCESS_TEXTS = {
  closed: { en: 'Nobody may use this route.', da: 'Ingen må bruge denne rute.' },
  tokenRequired: {
    en: 'Send your token as Authorization: Bearer <token>. Only a watch token also works as ?token=.',
    da: 'Send dit token som Authorization: Bearer <token>. Kun et tilskuertoken virker også som ?token=.',
  },
  unknownToken: {
    en: 'The token is not valid here. Send one that was given out for this, as Authorization: Bearer <token>.',
    da: 'Dette token gælder ikke her. Send et, der er udstedt hertil, som Authorization: Bearer <token>.',
  },
  adminOff: {
    en: 'The admin routes are off. FINANS_ADMIN_TOKEN switches them on.',
    da: 'Administrationsruterne er slået fra. FINANS_ADMIN_TOKEN slår dem til.',
  },
  onlyClubToken: {
    en: "The admin token can replace only the club token, not a member's or a watch token.",
    da: 'Administratorens token kan kun udskifte klubbens token, ikke et medlems eller et tilskuertoken.',
  },
  needsPlayer: {
    en: "A command needs a seat's token or the host token.",
    da: 'En kommando kræver en spillers token eller værtens token.',
  },
  needsInvite: {
    en: 'Joining needs the invite token or the host token.',
    da: 'Det kræver invitationens eller værtens token at deltage.',
  },
};
