import { hash } from 'node:crypto';

export const SHA256_HEX = /^[\da-f]{64}$/;
export const ENTRY_TYPES = ['opened', 'closed', 'purged', 'struck', 'hidden', 'unhidden'] as const;

/** How the register names a game. What is private has a hash alone. */
export interface GameNames {
  gameHash: string;
  game?: string;
  clubHash?: string;
  club?: string;
}

/** An event that a game's log must hold for ever. */
export interface Pin {
  version: number;
  hash: string;
}

/** Its RFC 8785 form is a leaf of the register's tree. */
export interface Entry extends GameNames, Partial<Pin> {
  type: (typeof ENTRY_TYPES)[number];
  at: string;
  beforeRegister?: true;
  /** In the `opened` entry of a club's game, unless a release that did not pin them wrote it. */
  rated?: boolean;
  seasonHash?: string;
}

export function idHash(id: string): string {
  return hash('sha256', id);
}

/** It takes both ids to try a guess at the name, and two games of one season have different hashes. */
export function seasonHashOf(club: string, game: string, season: string | null): string {
  return hash('sha256', `${club}\n${game}\n${season ?? ''}`);
}
