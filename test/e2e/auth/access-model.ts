/** Who may read and do what, as the docs say it. It uses nothing of the service. */

export type Access = 'public' | 'open' | 'private';
export type Role = 'host' | 'invite' | 'watch' | 'seat';

/** A member, or the organiser. */
export interface Holder {
  id: string;
  forgotten?: boolean;
}

export interface Club {
  id: string;
  access: 'public' | 'private';
  organiser: Holder;
  members: Holder[];
}

export interface Player {
  seat: number;
  bot?: boolean;
  member?: Holder;
}

export interface Game {
  id: string;
  access: Access;
  status: 'lobby' | 'playing' | 'finished' | 'cancelled';
  players: Player[];
  club?: Club;
  /** The game that this one is the rematch of. */
  previous?: Game;
  inviteReplaced?: boolean;
  /** Whose its invite is. */
  inviter?: Holder;
  purged?: boolean;
  /** The game that this one is a fork of. */
  parent?: Game;
  hidden?: boolean;
}

export interface Token {
  secret: string;
  role: Role | 'club' | 'member';
  /** A token belongs to a game or to a club. */
  game?: Game;
  club?: Club;
  /** It dies when this player leaves the game. */
  player?: Player;
  /** It dies when this holder is forgotten. */
  holder?: Holder;
  /** Once for each later token. A club remembers only the token before the current one. */
  replaced?: number;
}

/** Null is somebody who shows no token. */
export type Caller = Token | null;

/** The statuses of all the reasons to refuse a request. With none, it must succeed. */
export type Refusals = number[];

const MAX_PLAYERS = 6;

const unless = (allowed: unknown, status: number): Refusals => (allowed ? [] : [status]);

export const shutOut = (place: Game | Club): number =>
  place.access === 'private' || (place as Game).purged || (place as Game).hidden ? 404 : 401;

/** A hidden game may tell one of its own dead tokens that it is dead. */
const shutOutAs = (caller: Caller, place: Game | Club): Refusals => {
  const { hidden, purged, access } = place as Game;
  const isOwn = caller?.game && (caller.game === place || caller.game === (place as Game).previous);
  return hidden && !purged && access !== 'private' && isOwn ? [401, 404] : [shutOut(place)];
};

export const isCopyOf = ({ parent }: Game, source: Game): boolean =>
  Boolean(parent && (parent === source || isCopyOf(parent, source)));

export const hasEnded = ({ status }: Game): boolean => status === 'finished' || status === 'cancelled';

const isErased = ({ holder, game, club, replaced = 0 }: Token): boolean =>
  Boolean(holder?.forgotten || game?.purged || (club && replaced > 1));

const hasLeft = ({ player, game }: Token): boolean => Boolean(player && !game.players.includes(player));

const isLive = (token: Token): boolean => !isErased(token) && !token.replaced && !hasLeft(token);

export function playerOf(caller: Caller, game: Game): Player | undefined {
  if (caller?.role === 'member') return game.players.find(({ member }) => member === caller.holder);
  return caller?.role === 'seat' && caller.game === game ? caller.player : undefined;
}

/** Null for one who may not read the game. */
export function roleIn(caller: Caller, game: Game): Role | 'anonymous' | null {
  if (game.purged) return null;
  if (!caller) return game.access === 'private' || game.hidden ? null : 'anonymous';
  if (!isLive(caller)) return null;
  if (caller.game === game) return caller.role as Role;
  if (caller.game) {
    const isInvited = caller.game === game.previous && (caller.role === 'host' || caller.role === 'seat');
    return isInvited && !game.inviteReplaced ? 'invite' : null;
  }
  if (caller.club !== game.club) return null;
  if (caller.role === 'member') return playerOf(caller, game) ? 'seat' : 'invite';
  return caller.role === 'club' ? 'host' : 'watch';
}

export const readsClub = (caller: Caller, club: Club): boolean =>
  caller ? caller.club === club && isLive(caller) : club.access === 'public';

/** One who may not read a game learns nothing else about it. */
function inGame(caller: Caller, game: Game, roles: string[] | 'any', more: () => Refusals = () => []): Refusals {
  const role = roleIn(caller, game);
  if (!role) return shutOutAs(caller, game);
  return [...unless(roles === 'any' || roles.includes(role), caller ? 403 : 401), ...more()];
}

function inClub(caller: Caller, club: Club, allowed: boolean, holder: Holder): Refusals {
  if (!readsClub(caller, club)) return [shutOut(club)];
  return [...unless(allowed, caller ? 403 : 401), ...unless(!holder.forgotten, 404)];
}

const inLobby = (game: Game): Refusals => unless(game.status === 'lobby', 409);
const hasRoom = (game: Game): Refusals => [...inLobby(game), ...unless(game.players.length < MAX_PLAYERS, 409)];

/** Whose a rematch is. A guest asks by right of whoever invited them. */
export const holderBehind = (caller: Caller, game: Game): Holder | undefined =>
  caller?.role === 'seat' ? game.inviter : caller?.holder;

export const refusals = {
  read: (caller: Caller, game: Game) => inGame(caller, game, 'any'),
  readByLink: (token: Token, game: Game) => unless(roleIn(token, game) === 'watch', shutOut(game)),
  readClub: (caller: Caller, club: Club) => unless(readsClub(caller, club), shutOut(club)),
  readClubByLink: (token: Token, club: Club) => unless(readsClub(token, club) && token.role === 'watch', 401),
  join(caller: Caller, game: Game) {
    const isMember = caller?.role === 'member';
    return inGame(caller, game, game.access === 'open' || isMember ? 'any' : ['host', 'invite'], () => [
      ...hasRoom(game),
      ...unless(!isMember || !playerOf(caller, game), 409),
    ]);
  },
  seatBot: (caller: Caller, game: Game) => inGame(caller, game, ['host'], () => hasRoom(game)),
  leave: (caller: Caller, game: Game) => inGame(caller, game, ['seat'], () => inLobby(game)),
  removeOrCancel: (caller: Caller, game: Game) => inGame(caller, game, ['host'], () => inLobby(game)),
  start: (caller: Caller, game: Game) =>
    inGame(caller, game, ['host'], () => [...inLobby(game), ...unless(game.players.length > 1, 409)]),
  finish: (caller: Caller, game: Game) => inGame(caller, game, ['host'], () => unless(game.status === 'playing', 409)),
  replace: (caller: Caller, game: Game) => inGame(caller, game, ['host']),
  replaceSeat: (caller: Caller, game: Game, player: Player) =>
    inGame(caller, game, playerOf(caller, game) === player ? ['seat'] : ['host'], () => [
      ...unless(!player.member, 403),
      ...unless(!player.bot, 409),
    ]),
  rematch: (caller: Caller, game: Game, games: Game[]) =>
    inGame(caller, game, ['host', 'seat'], () => [
      ...unless(hasEnded(game) && !rematchOf(game, games), 409),
      ...unless(!holderBehind(caller, game)?.forgotten, 403),
    ]),
  replaceInClub: (caller: Caller, club: Club, holder: Holder) =>
    inClub(caller, club, caller?.role === 'club' || (caller?.role === 'member' && caller.holder === holder), holder),
  forget: (caller: Caller, club: Club, member: Holder) => inClub(caller, club, caller?.role === 'club', member),
  /** Of a request that succeeded. Being replaced or having left does not stop it. */
  repeat: (caller: Caller, place: Game | Club) =>
    (place as Game).purged || (caller ? isErased(caller) : (place as Game).hidden) ? shutOutAs(caller, place) : [],
};

export const rematchOf = (game: Game, games: Game[]): Game | undefined =>
  games.find(({ previous, purged, status }) => previous === game && !purged && status !== 'cancelled');

/** Every game and token there has been, and what a request that succeeds does to them. */
export class AccessModel {
  readonly games: Game[] = [];
  readonly tokens: Token[] = [];

  /** `holder` is whose token asked for a rematch. */
  open(game: Game, secrets: Record<'hostToken' | 'inviteToken' | 'watchToken', string>, holder?: Holder): Game {
    this.games.push(Object.assign(game, { inviter: holder }));
    for (const role of ['host', 'invite', 'watch'] as const) {
      this.tokens.push({ secret: secrets[`${role}Token`], role, game, holder });
    }
    return game;
  }

  /** A newcomer gets the lowest free seat. A guest's tokens are the guest's, whoever invited them. */
  join(caller: Caller, game: Game, bot: boolean, secrets: { token?: string; watchToken: string }): Player {
    const seat = [1, 2, 3, 4, 5, 6].find((free) => game.players.every((player) => player.seat !== free));
    const member = caller?.role === 'member' ? caller.holder : undefined;
    const player = { seat, bot, member };
    game.players.push(player);
    if (!bot && !member) this.tokens.push({ secret: secrets.token, role: 'seat', game, player });
    this.tokens.push({ secret: secrets.watchToken, role: 'watch', game, player, holder: bot ? caller.holder : member });
    return player;
  }

  unseat(game: Game, player: Player): void {
    game.players = game.players.filter((other) => other !== player);
  }

  /** A seat's new token is the player's. Any other is the asker's. */
  replace(caller: Token, game: Game, role: Role, secret: string, player?: Player): void {
    this.retire((old) => old.game === game && old.role === role && (!player || old.player === player));
    if (role === 'invite') Object.assign(game, { inviteReplaced: true, inviter: caller.holder });
    this.tokens.push({ secret, role, game, player, holder: player ? undefined : caller.holder });
  }

  issueInClub(club: Club, holder: Holder, secret: string, readOnly = false): void {
    this.retire((old) => old.club === club && old.holder === holder && (!readOnly || old.role === 'watch'));
    const role = readOnly ? 'watch' : holder === club.organiser ? 'club' : 'member';
    this.tokens.push({ secret, role, club, holder });
  }

  private retire(isMeant: (token: Token) => boolean): void {
    for (const token of this.tokens.filter(isMeant)) token.replaced = (token.replaced ?? 0) + 1;
  }
}
