import type { Schemas } from 'finans/client';
import { useEffect, useState } from 'preact/hooks';
import { clubTokens, forgetClubToken } from './club-tokens.js';
import { gameHref } from './routes.js';
import { readStored, writeStored } from './storage.js';

/** What this browser holds for one game. */
export interface Tokens {
  host?: string;
  invite?: string;
  watch?: string;
  player?: string;
  /** The name at the player's seat. It outlives a token that dies, so that the loss can be told. */
  name?: string;
  /** This browser's host token has died, which is told as the loss of a seat is. */
  wasHost?: boolean;
  /** A token of the game before, which is an invite to its rematch. It is never handed out. */
  inherited?: string;
  /** The id of the game before, in a rematch. */
  before?: string;
  /** The seats that can be switched to. A fork or an import gives them all to whoever made it. */
  seats?: Schemas['CopiedSeat'][];
  /** The club that the game belongs to. */
  club?: string;
}

type Opened = Schemas['OpenedGame'] & Pick<Tokens, 'seats'>;

const RECENT_GAMES = 6;

const watchers = new Set<() => void>();

function tellWatchers(): void {
  for (const watcher of watchers) watcher();
}

// Another tab may take a seat, or get a new link.
addEventListener('storage', tellWatchers);

function stored(game: string): Tokens {
  return readStored<Tokens>(`tokens:${game}`) ?? {};
}

/** In a club's game the organiser's token is a host's, and a member's is a player's, with a seat or without. */
export function tokensFor(game: string): Tokens {
  const tokens = stored(game);
  const { organiser, member } = clubTokens(tokens.club);
  return { ...tokens, host: tokens.host ?? organiser, player: tokens.player ?? member?.token };
}

/** Those that open this game alone, and so may go into a link to it. */
export function ownTokens(game: string): Tokens {
  const tokens = stored(game);
  const isMembers = tokens.player === clubTokens(tokens.club).member?.token;
  return isMembers ? { ...tokens, player: undefined } : tokens;
}

export function tieToClub(game: string, club: string | null): void {
  if (club && stored(game).club !== club) writeStored(`tokens:${game}`, { ...stored(game), club });
}

export function recentGames(): string[] {
  return readStored<string[]>('recent') ?? [];
}

export function keepTokens(game: string, tokens: Tokens): void {
  writeStored(`tokens:${game}`, { ...stored(game), ...tokens });
  writeStored('recent', [game, ...recentGames().filter((other) => other !== game)].slice(0, RECENT_GAMES));
  tellWatchers();
}

export function forgetToken(game: string, dead: string): void {
  const { seats, ...roles } = stored(game);
  if (roles.club) forgetClubToken(roles.club, dead);
  const good = Object.fromEntries(Object.entries(roles).filter(([, token]) => token !== dead));
  writeStored(`tokens:${game}`, {
    ...good,
    ...(roles.host === dead && { wasHost: true }),
    seats: seats?.filter(({ token }) => token !== dead),
  });
  tellWatchers();
}

/** For a part of the page that nothing else would draw again when a token is kept. */
export function useTokens(game: string): Tokens {
  const [, setChanges] = useState(0);
  useEffect(() => {
    const watcher = (): void => setChanges((changes) => changes + 1);
    watchers.add(watcher);
    return () => void watchers.delete(watcher);
  }, []);
  return tokensFor(game);
}

export function keepOpened({ game, hostToken, inviteToken, watchToken, seats }: Opened): void {
  const player = seats?.find(({ token }) => token)?.token;
  tieToClub(game.id, game.club);
  keepTokens(game.id, { host: hostToken, invite: inviteToken, watch: watchToken, seats, player });
}

export function enterOpened(opened: Opened, view?: string): void {
  keepOpened(opened);
  location.hash = gameHref(opened.game.id, view);
}
