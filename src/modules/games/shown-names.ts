// A club game's log and state hold pseudonyms. Whatever is rendered for people gets the members' names here.
import { stateWith, type Game, type GameEvent, type GameState } from '../../domain/index.js';
import { pseudonymOf } from '../../league/pseudonyms.js';
import { type GameClub, type Member } from '../../projections/game-club.js';

/** A game to render. One with no `club` is shown as its log has it. */
export interface GameToShow extends Game {
  readonly club?: GameClub | null;
}

/** A forgotten member keeps the pseudonym. */
export function shownName(club: GameToShow['club'], logged: string): string {
  return club?.members.get(logged)?.name ?? logged;
}

export function memberName({ id, name }: Member): string {
  return name ?? pseudonymOf(id);
}

export function withName<Named extends { name: string }>(club: GameToShow['club'], named: Named): Named {
  return club ? { ...named, name: shownName(club, named.name) } : named;
}

function stateWithNames(club: GameClub, state: GameState): GameState {
  return stateWith(state, { players: state.players.map((player) => withName(club, player)) });
}

/** For the wording alone: nothing may be decided on it, or stored from it. */
export function withNames(game: GameToShow): Game {
  return game.club ? { board: game.board, state: stateWithNames(game.club, game.state) } : game;
}

/** An event and the state before it, as a `Narrator` is to tell them. */
export function toldWithNames(
  club: GameToShow['club'],
  event: GameEvent,
  before: GameState | null,
): [event: GameEvent, before: GameState | null] {
  if (!club || !before) return [event, before];
  const hasName = event.type === 'player-joined' || event.type === 'player-left';
  return [
    hasName ? ({ ...event, data: withName(club, event.data) } as GameEvent) : event,
    stateWithNames(club, before),
  ];
}
