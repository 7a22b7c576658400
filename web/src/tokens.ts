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
  /** A fork or an import gives every seat's token to whoever made it. */
  seats?: Schemas['CopiedSeat'][];
}

type Opened = Schemas['OpenedGame'] & Pick<Tokens, 'seats'>;

const RECENT_GAMES = 6;

const watchers = new Set<() => void>();

export function tokensFor(game: string): Tokens {
  return readStored<Tokens>(`tokens:${game}`) ?? {};
}

export function recentGames(): string[] {
  return readStored<string[]>('recent') ?? [];
}

export function keepTokens(game: string, tokens: Tokens): void {
  writeStored(`tokens:${game}`, { ...tokensFor(game), ...tokens });
  writeStored('recent', [game, ...recentGames().filter((other) => other !== game)].slice(0, RECENT_GAMES));
  for (const watcher of watchers) watcher();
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
