import { type GameState, nameKey, type Player } from '../../domain/index.js';
import type { GameClub } from '../../projections/game-club.js';
import { shownName } from './shown-names.js';

/** Somebody whom a rematch waits for. */
export interface Expected {
  name: string;
  member: string | null;
}

/** A person of the game before a rematch. */
export interface Invitee extends Expected {
  /** The name in the log, which for a member is the pseudonym. */
  logged: string;
}

/** A forgotten member cannot come, and so is left out. */
export function inviteesOf(players: readonly Pick<Player, 'name' | 'bot'>[], club: GameClub | null): Invitee[] {
  return players.flatMap(({ name: logged, bot }) => {
    const member = club?.members.get(logged);
    return bot || member?.name === null ? [] : [{ logged, name: shownName(club, logged), member: member?.id ?? null }];
  });
}

export function stillExpected({ status, players }: GameState, invited: readonly Invitee[]): Expected[] {
  if (status !== 'lobby') return [];
  const seated = new Set(players.map(({ name }) => nameKey(name)));
  return invited.filter(({ logged }) => !seated.has(nameKey(logged))).map(({ name, member }) => ({ name, member }));
}
