import { Injectable } from '@nestjs/common';
import {
  Board,
  evolve,
  standings,
  type Actor,
  type EventType,
  type GameEvent,
  type GameState,
  type Language,
  type Span,
} from '../../domain/index.js';
import { EventStore } from '../../event-store/event-store.js';
import { PAGE_BYTES, type LogRange } from '../../event-store/read-log.js';
import type { Caller } from '../../http/caller.js';
import type { LogPageQuery } from '../../http/paging.dto.js';
import { byVersion, MAX_PAGE, type Page } from '../../http/paging.js';
import { asLogged, type LoggedEvent } from '../../log/logged-event.js';
import { eventBytes, mostBytesIn } from '../../log/size.js';
import type { StoredEvent } from '../../log/stored-event.js';
import { Narrator, type Proxy } from '../../wording/index.js';
import type { LoadedGame } from '../games/game-cache.js';
import { GameLoaderService } from '../games/game-loader.service.js';
import { toldWithNames, type GameToShow } from '../games/shown-names.js';
import { weightOf } from '../limits/read-weight.js';
import { WorkloadService } from '../limits/workload.service.js';
import type { EventsQuery } from './dto/events.dto.js';
import { pathOf } from './move-path.js';
import { concerns } from './seats-named.js';

export interface StoryLine {
  version: number;
  at: string;
  type: EventType;
  actor: Actor;
  text: string;
  /** Bookkeeping that a reader can skip. */
  minor: boolean;
  /** Who acted for the seat, if not its player. */
  by: Proxy | null;
  undone: boolean;
  seat?: number;
  path?: number[];
}

/** Everybody's wealth after a command that began a turn, ended the game or undid a command. */
export interface WealthPoint {
  version: number;
  at: string;
  round: number;
  turnSeat: number | null;
  players: { seat: number; wealth: number }[];
}

type ToldGame = GameToShow & Pick<LoadedGame, 'size' | 'latest'>;
type Log = Pick<LoadedGame, 'state' | 'size'>;

/** A state, and the log from there on. */
interface Source {
  start: GameState | null;
  pages: AsyncIterable<Events> | Events[];
}

type Events = readonly StoredEvent[];

/** A page of events ends before the one that would pass this, unless that is its first. */
const ANSWER_BYTES = 4 * 1024 * 1024;
const CHARTED: readonly EventType[] = ['turn-started', 'game-finished', 'command-undone'];

function lineOf(narrator: Narrator, board: Board, event: GameEvent, before: GameState | null): StoryLine {
  const { version, at, type, actor } = event;
  const { text, minor, by } = narrator.tell(event, before);
  const seat = event.type === 'piece-moved' || event.type === 'piece-placed' ? event.data.seat : undefined;
  return { version, at, type, actor, text, minor, by, undone: false, seat, path: pathOf(board, event, before) };
}

/** The story of the latest command, which nothing can have undone yet. The game is as it was before. */
export function storyOfCommand(
  { state, board, club }: GameToShow,
  events: readonly GameEvent[],
  language: Language,
): StoryLine[] {
  const narrator = new Narrator(board, language);
  let before = state;
  return events.map((event, place) => {
    const line = lineOf(narrator, board, ...toldWithNames(club, event, before));
    if (place < events.length - 1) before = evolve(before, event);
    return line;
  });
}

/** Reads a game's log, up to the version that the caller was admitted at, as events, sentences or a chart. */
@Injectable()
export class HistoryService {
  constructor(
    private readonly store: EventStore,
    private readonly loader: GameLoaderService,
    private readonly workload: WorkloadService,
  ) {}

  async events(caller: Caller, { state, size }: Log, query: EventsQuery): Promise<Page<LoggedEvent>> {
    const { after = 0, limit = MAX_PAGE, type: types, seat } = query;
    const found: LoggedEvent[] = [];
    // The database cannot filter by seat, and a seat may be rare in a long log.
    const atOnce = seat === undefined ? limit + 1 : MAX_PAGE + 1;
    const looksAt = weightOf(size, Math.min(state.version - after, types || seat ? Infinity : limit));
    const mayBeLarge = mostBytesIn(size, limit) > ANSWER_BYTES;
    let bytes = 0;
    for (let from: number | undefined = after; from !== undefined && from < state.version && found.length <= limit;) {
      const range: LogRange = { after: from, upTo: state.version, limit: atOnce, bytes: PAGE_BYTES, types };
      const page = asLogged(await this.workload.read(caller, looksAt, () => this.store.read(state.id, range)));
      for (const event of page) {
        if (seat !== undefined && !concerns(event, seat)) continue;
        found.push(event);
        if (mayBeLarge && (bytes += eventBytes(event)) > ANSWER_BYTES && found.length > 1) {
          return byVersion(found, Math.min(limit, found.length - 1));
        }
      }
      from = page.at(-1)?.version;
    }
    return byVersion(found, limit);
  }

  async story(caller: Caller, game: ToldGame, window: LogPageQuery): Promise<Page<StoryLine>> {
    const narrator = new Narrator(game.board, caller.language);
    const page = await this.retell(caller, game, window, window.limit ?? MAX_PAGE, (event, before) =>
      lineOf(narrator, game.board, ...toldWithNames(game.club, event, before)),
    );
    if (game.state.setup.chance === 'table' && page.items.length > 0) await this.markUndone(caller, game, page.items);
    return page;
  }

  wealth(caller: Caller, game: ToldGame, window: LogPageQuery): Promise<Page<WealthPoint>> {
    let charted = false;
    return this.retell(caller, game, window, Infinity, ({ type, version, at }, _before, state) => {
      charted = type !== 'command-accepted' && (charted || CHARTED.includes(type));
      if (!charted || type !== 'command-completed') return null;
      const players = standings({ state, board: game.board }).map(({ seat, wealth }) => ({ seat, wealth }));
      return { version, at, round: state.round, turnSeat: state.turnSeat, players };
    });
  }

  /** An undo may come long after the page, as the last of a row of them. */
  private async markUndone(caller: Caller, log: Log, lines: StoryLine[]): Promise<void> {
    const start = lines[0]?.version ?? 0;
    for (let after: number | undefined = start; after !== undefined;) {
      const { items, next }: Page<LoggedEvent> = await this.events(caller, log, {
        after,
        type: ['command-undone'],
      });
      for (const { first, last } of items.map(({ data }) => data as Span)) {
        for (const line of lines.slice(Math.max(0, first - start), Math.max(0, last + 1 - start))) line.undone = true;
      }
      after = next === null ? undefined : Number(next);
    }
  }

  /**
   * Folds on from the last whole command before the window, and collects what `tell` makes of each event in it.
   * `reach` is how many events it may take to fill the window.
   */
  private async retell<Item extends { version: number }>(
    caller: Caller,
    game: ToldGame,
    { after = 0, limit = MAX_PAGE }: LogPageQuery,
    reach: number,
    tell: (event: GameEvent, before: GameState | null, after: GameState) => Item | null,
  ): Promise<Page<Item>> {
    const found: Item[] = [];
    if (after >= game.state.version) return byVersion(found, limit);
    const { start, pages } = await this.source(caller, game, after, reach);
    let state = start;
    for await (const page of pages) {
      for (const event of asLogged(page)) {
        const before = state;
        state = evolve(before, event);
        const item = tell(event, before, state);
        if (item && event.version > after && found.push(item) > limit) return byVersion(found, limit);
      }
    }
    return byVersion(found, limit);
  }

  private async source(caller: Caller, game: ToldGame, after: number, reach: number): Promise<Source> {
    const { latest, state } = game;
    if (latest && latest.before.version <= after) return { start: latest.before, pages: [latest.events] };
    const start = after === 0 ? null : (await this.loader.asOf(game, { at: after })).state;
    const pages = this.store.pages(state.id, start?.version, Math.min(state.version, after + reach + 1));
    return {
      start,
      pages: this.workload.pages(caller, weightOf(game.size, Math.min(state.version - after, reach)), pages),
    };
  }
}
