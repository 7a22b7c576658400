import { Injectable } from '@nestjs/common';
import type { SeatChance } from '../../analysis/index.js';
import { oncePerTurn } from '../../common/once-per-turn.js';
import type { GameState, Language } from '../../domain/index.js';
import { EventStore } from '../../event-store/event-store.js';
import type { Head } from '../../event-store/head.js';
import type { Caller } from '../../http/caller.js';
import { AnalysisService } from '../analysis/analysis.service.js';
import { whoIs } from '../auth/token.js';
import { EditionsRepository } from '../editions/editions.repository.js';
import type { Follower } from '../games/auth.decorators.js';
import { explanationsFor } from '../games/explanations.js';
import { GameLoaderService } from '../games/game-loader.service.js';
import { GamesRepository } from '../games/games.repository.js';
import { withNames, type GameToShow } from '../games/shown-names.js';
import { choicesJson, gameJson, innerJson, withOnline } from '../games/view-json.js';
import { SMALL_READ_EVENTS } from '../limits/workload.service.js';
import { HistoryService, storyOfCommand } from '../queries/history.service.js';
import { ScreenQuery } from './dto/screen.dto.js';
import { eventJson } from './events.source.js';
import { WatchedGame, type Commit } from './watched-game.js';

/** The most lines or events that are held for one viewer. It is no small read, so a long story waits its turn. */
const LINES_AT_ONCE = SMALL_READ_EVENTS + 50;

/** Who looks at a game, and what they have asked to see. */
export interface View {
  readonly caller: Caller;
  readonly follower: Follower;
  readonly watched: WatchedGame;
  readonly query: ScreenQuery;
  readonly language: Language;
  readonly withEvents: boolean;
  readonly withChances: boolean;
}

/** A message, or its beginning, and the part of it that shows the game. As bytes, that is not the garbage collector's to copy. */
export interface Rendered {
  text: Buffer;
  game: Buffer;
}

export type ListName = 'story' | 'events';

/** Writes the parts of a screen as JSON, by the functions that their own routes call. */
@Injectable()
export class ScreenRendererService {
  constructor(
    private readonly editions: EditionsRepository,
    private readonly history: HistoryService,
    private readonly loader: GameLoaderService,
    private readonly games: GamesRepository,
    private readonly store: EventStore,
    private readonly analysis: AnalysisService,
  ) {}

  /** The whole message that follows a command. A commit wakes all its viewers in one turn of the event loop. */
  afterCommand(view: View, commit: Commit): Promise<Rendered> {
    const { role, seat } = whoIs(view.follower.bearer, commit.state);
    const key = `${view.language} ${role} ${seat} ${view.query.seat} ${view.query.explain} ${view.withEvents} ${view.withChances}`;
    return oncePerTurn(commit, key, () => this.message(view, commit.state, commit));
  }

  /** A message up to its lists. */
  opening(view: View, state: GameState): Promise<Rendered> {
    return this.message(view, state);
  }

  /** The next items of a list, with commas between them. There is one for each version up to the state's. */
  async items(view: View, list: ListName, state: GameState, after: number): Promise<{ text: string; count: number }> {
    const {
      caller,
      watched: { size },
    } = view;
    const window = { after, limit: LINES_AT_ONCE };
    const { items } = await (list === 'story'
      ? this.history.story(caller, { ...(await this.gameAt(view, state)), size }, window)
      : this.history.events(caller, { state, size }, window));
    return { text: innerJson(items), count: items.length };
  }

  isInLog(game: string, head: Head): Promise<boolean> {
    return this.store.isInLog(game, head);
  }

  private async message(view: View, state: GameState, commit?: Commit): Promise<Rendered> {
    const owner = commit ?? {};
    const once = <Part>(key: string, make: () => Part): Part => oncePerTurn(owner, key, make);
    const { language, query, withEvents } = view;
    // First, so that a wait for them leaves no member's name out of date.
    const chances = view.withChances && (await this.chancesIn(view, state));
    const shown = await once('shown', () => this.gameAt(view, state));
    const links = state.status === 'playing' ? {} : await once('links', () => this.games.links(state));
    const you = whoIs(view.follower.bearer, state);
    const choices = choicesJson(shown, language, you, await this.loader.undoableBy(you, shown), query.seat);
    const explained = query.explain ? innerJson(explanationsFor(withNames(shown), language, you, query.seat)) : '';
    const game = once(`game ${language}`, () => {
      const json = withOnline(gameJson(shown, language, links), view.watched.seatsOnline(state));
      return Buffer.from(`id: ${state.version}\ndata: {"game":${json},`);
    });
    const parts = [game, Buffer.from(`"you":${JSON.stringify(you)},${choices}${explained && ','}${explained}`)];
    if (chances) parts.push(once('chances', () => Buffer.from(`,"chances":${JSON.stringify(chances)}`)));
    if (commit) parts.push(once(`end ${language} ${withEvents}`, () => Buffer.from(endOf(shown, view, commit))));
    return { text: Buffer.concat(parts), game };
  }

  private async chancesIn({ caller }: View, state: GameState): Promise<SeatChance[]> {
    return this.analysis.chancesOnScreens(caller, { state, board: await this.editions.board(state.setup.edition) });
  }

  private async gameAt({ follower }: View, state: GameState): Promise<GameToShow> {
    const club = follower.club && (await this.games.club(state.id));
    return { state, club, board: await this.editions.board(state.setup.edition) };
  }
}

/** The lists of a command's message, and its end. */
function endOf({ board, club }: GameToShow, { language, withEvents }: View, { before, events }: Commit): string {
  const story = JSON.stringify(storyOfCommand({ state: before, board, club }, events, language));
  return `,"story":${story}${withEvents ? `,"events":[${events.map(eventJson).join()}]` : ''}}\n\n`;
}
