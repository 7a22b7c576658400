const SEASONS = ['Spring', 'Æ "1"'];

/** A club that the answers have shown, with the latest token of itself and of each member. */
export class KnownClub {
  members = [];
  webhooks = [];
  /** Where its feed was last seen to end. */
  latest = 0;
  /** The id of a game that counts in its table. */
  result;

  constructor({ club, clubToken }) {
    Object.assign(this, { id: club.id, token: clubToken });
  }

  /** Now and then one who is forgotten. The club's own id stands in while it has none. */
  someMember(dice) {
    const among = this.members.filter(({ forgotten }) => !forgotten || dice.chance(0.1));
    return among.length > 0 ? dice.oneOf(among) : this;
  }

  someWebhook(dice) {
    return this.webhooks.length > 0 ? dice.oneOf(this.webhooks) : this.id;
  }

  somePosition(dice) {
    return dice.between(0, this.latest);
  }

  someSeason(dice) {
    return dice.oneOf(SEASONS);
  }

  memberWith(id) {
    return this.members.find((member) => member.id === id);
  }

  /** From a request at one of its routes that has succeeded. */
  learn({ operation, body: sent, url }, body) {
    if (operation.id === 'addClubMember') this.members.push({ id: body.member.id, token: body.token });
    if (operation.id === 'replaceClubToken') (this.memberWith(sent?.member) ?? this).token = body.token;
    if (operation.id === 'getClubFeed') this.latest = body.latest ?? this.latest;
    if (operation.id === 'createWebhook') this.webhooks.push(body.webhook.id);
    if (operation.id === 'deleteWebhook') this.webhooks = this.webhooks.filter((id) => !url.includes(id));
    if (operation.id !== 'forgetClubMember') return;
    for (const member of this.members) member.forgotten ||= url.includes(member.id);
  }

  /** The tokens that play a new game of the club. */
  tokensIn({ players }) {
    const seats = players.map(({ seat, member }) => [seat, this.memberWith(member)?.token]);
    return { host: this.token, ...Object.fromEntries(seats.filter(([, token]) => token)) };
  }
}
