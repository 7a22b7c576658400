import { Injectable } from '@nestjs/common';
import type { GameState } from '../../domain/index.js';
import { EventStore } from '../../event-store/event-store.js';
import type { Head } from '../../event-store/head.js';
import { EditionStoreService } from '../editions/edition-store.service.js';
import { explanationsFor } from '../games/explanations.js';
import { whoIs } from '../auth/game-access.service.js';
import { GameLoaderService } from '../games/game-loader.service.js';
import { RematchLinks } from '../games/rematch-links.js';
import { membersJson, Renderings, type Rendering } from '../games/renderings.js';
import { withNames, type GameToShow } from '../games/shown-names.js';
import { TurnCache } from '../games/turn-cache.js';
import { SMALL_READ_EVENTS } from '../limits/workload.service.js';
import { eventJson } from './event-stream.js';
import type { Commit } from './watched-game.js';
import { HistoryService, storyOfCommand } from '../queries/history.service.js';
import { keyAt, passAt, type View } from './view.js';

/** The most lines or events that are held for one listener. It is no small read, so a long story waits its turn. */
const LINES_AT_ONCE = SMALL_READ_EVENTS + 50;

/** A message, or its beginning, and the `game` in it. */
export interface Rendered {
  text: Buffer;
  game: string;
}

export type ListName = 'story' | 'events';

/** Writes the parts of a screen as JSON, by the functions that their own routes call. */
@Injectable()
export class ScreenRenderer {
  private readonly messages = new TurnCache<Commit, Map<string, Promise<Rendered>>>();

  constructor(
    private readonly editions: EditionStoreService,
    private readonly history: HistoryService,
    private readonly loader: GameLoaderService,
    private readonly rematches: RematchLinks,
    private readonly renderings: Renderings,
    private readonly store: EventStore,
  ) {}

  /** The whole message that follows a command. A crowd that sees the same waits for one promise. */
  afterCommand(view: View, commit: Commit): Promise<Rendered> {
    const messages = this.messages.get(commit) ?? this.messages.keep(commit, new Map());
    const key = keyAt(view, commit.state);
    let message = messages.get(key);
    if (!message) messages.set(key, (message = this.message(view, commit.state, commit)));
    return message;
  }

  /** A message up to its lists. */
  opening(view: View, state: GameState): Promise<Rendered> {
    return this.message(view, state);
  }

  /** The next items of a list, with commas between them. There is one for each version up to the state's. */
  async items(view: View, list: ListName, state: GameState, after: number): Promise<{ text: string; count: number }> {
    const { caller, follower, feed } = view;
    const window = { after, limit: LINES_AT_ONCE };
    const { items } = await (list === 'story'
      ? this.history.story(caller, { ...(await this.gameAt(view, state)), size: feed.size }, window)
      : this.history.events(caller, { ...follower, state, size: feed.size }, window));
    return { text: membersJson(items), count: items.length };
  }

  /** False once a purge or a failover has taken this head away. */
  async isInLog(game: string, { version, hash }: Head): Promise<boolean> {
    const [event] = await this.store.read(game, { after: version - 1, upTo: version, limit: 1 });
    return event?.hash === hash;
  }

  /** What all screens have in common becomes bytes once, since that costs as much as writing it. */
  private async message(view: View, state: GameState, commit?: Commit): Promise<Rendered> {
    const { language, query } = view;
    const rendering = this.renderings.of(await this.gameAt(view, state));
    const you = whoIs({ pass: passAt(view, state) });
    const rematch = state.ending && (await rendering.once('rematch', () => this.rematches.after(state.id)));
    const undoable = await this.loader.undoableBy(you, rendering.game);

    const game = rendering.view(language, rematch);
    const start = rendering.once(`start ${language}`, () =>
      Buffer.from(`id: ${state.version}\ndata: {"game":${game},`),
    );
    let offer = `"you":${JSON.stringify(you)},${rendering.choices(language, you, query.seat, undoable)}`;
    if (query.explain)
      offer += `,${membersJson(explanationsFor(withNames(rendering.game), language, you, query.seat))}`;
    const parts: Buffer[] = [start, Buffer.from(offer)];
    if (commit) parts.push(ending(rendering, view, commit));
    return { text: Buffer.concat(parts), game };
  }

  private async gameAt({ follower, feed }: View, state: GameState): Promise<GameToShow> {
    const club = follower.club && (await this.loader.clubAt(state, feed.revision));
    return { state, club, board: await this.editions.board(state.setup.edition) };
  }
}

/** The lists of a command's message, and its end. */
function ending(rendering: Rendering, { language, withEvents }: View, { before, events }: Commit): Buffer {
  return rendering.once(`ending ${language} ${withEvents}`, () => {
    const { board, club } = rendering.game;
    const story = JSON.stringify(storyOfCommand({ state: before, board, club }, events, language));
    return Buffer.from(`,"story":${story}${withEvents ? `,"events":[${events.map(eventJson).join()}]` : ''}}\n\n`);
  });
}
