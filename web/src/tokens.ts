import type { Schemas } from 'finans/client';
import { useEffect, useState } from 'preact/hooks';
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
  /** A token of the game before, which is an invite to its rematch. It is never handed out. */
  inherited?: string;
  /** The seats that can be switched to. A fork or an import gives them all to whoever made it. */
  seats?: Schemas['CopiedSeat'][];
}

type Opened = Schemas['OpenedGame'] & Pick<Tokens, 'seats'>;

const RECENT_GAMES = 6;

const watchers = new Set<() => void>();

function tellWatchers(): void {
  for (const watcher of watchers) watcher();
}

// Another tab may take a seat, or get a new link.
addEventListener('storage', tellWatchers);

export function tokensFor(game: string): Tokens {
  return readStored<Tokens>(`tokens:${game}`) ?? {};
}

export function recentGames(): string[] {
  return readStored<string[]>('recent') ?? [];
}

export function keepTokens(game: string, tokens: Tokens): void {
  writeStored(`tokens:${game}`, { ...tokensFor(game), ...tokens });
  writeStored('recent', [game, ...recentGames().filter((other) => other !== game)].slice(0, RECENT_GAMES));
  tellWatchers();
}

export function forgetToken(game: string, dead: string): void {
  const { seats, ...roles } = tokensFor(game);
  const good = Object.fromEntries(Object.entries(roles).filter(([, token]) => token !== dead));
  writeStored(`tokens:${game}`, { ...good, seats: seats?.filter(({ token }) => token !== dead) });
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
  keepTokens(game.id, { host: hostToken, invite: inviteToken, watch: watchToken, seats, player });
}

export function enterOpened(opened: Opened, view?: string): void {
  keepOpened(opened);
  location.hash = gameHref(opened.game.id, view);
}
