import { Injectable } from '@nestjs/common';
import type { GameState } from '../../domain/index.js';
import { EventStore } from '../../event-store/event-store.js';
import type { Head } from '../../event-store/head.js';
import { Editions } from '../editions/editions.js';
import { GameLoader } from '../games/game-loader.js';
import { GamesService } from '../games/games.service.js';
import type { GameToShow } from '../games/shown-names.js';
import { SMALL_READ_EVENTS } from '../limits/workload.js';
import { eventJson } from '../live/event-stream.js';
import type { Commit } from '../live/feed.js';
import { History, storyOfCommand } from '../queries/history.js';
import { passAt, type View } from './view.js';

/** The most lines or events that are held for one listener. It is no small read, so a long story waits its turn. */
export const LINES_AT_ONCE = SMALL_READ_EVENTS + 50;

/** A message, or its beginning, and the `game` in it. */
export interface Rendered<Text> {
  text: Text;
  game: string;
}

export type ListName = 'story' | 'events';

/** A game at one version, and what has been rendered of it. */
interface Frame {
  game: Promise<GameToShow>;
  parts: Map<string, Promise<unknown>>;
}

/** Writes the parts of a screen as JSON, by the functions that their own routes call. */
@Injectable()
export class ScreenRenderer {
  /** A commit wakes all its listeners at once, so they share for one turn of the event loop and then no board is held. */
  private readonly frames = new Map<GameState, Frame>();

  constructor(
    private readonly editions: Editions,
    private readonly games: GamesService,
    private readonly history: History,
    private readonly loader: GameLoader,
    private readonly store: EventStore,
  ) {}

  /** The whole message that follows a command. */
  afterCommand(view: View, { before, events, state }: Commit): Promise<Rendered<Buffer>> {
    const { language, withEvents, key } = view;
    const frame = this.frameOf(view, state);
    return once(frame, `${key} ${passAt(view, state)?.seat}`, async () => {
      const { text, game } = await this.openingIn(frame, view);
      const story = await once(frame, `story ${language}`, ({ board, club }) =>
        JSON.stringify(storyOfCommand({ state: before, board, club }, events, language)),
      );
      const more = withEvents ? `,"events":[${await once(frame, 'events', () => events.map(eventJson).join())}]` : '';
      return { text: Buffer.from(`${text},"story":${story}${more}}\n\n`), game };
    });
  }

  /** A message up to its lists. */
  opening(view: View, state: GameState): Promise<Rendered<string>> {
    return this.openingIn(this.frameOf(view, state), view);
  }

  /** The next items of a list, with commas between them. There is one for each version up to the state's. */
  async items(view: View, list: ListName, state: GameState, after: number): Promise<string> {
    const { caller, follower } = view;
    const window = { after, limit: LINES_AT_ONCE };
    const { items } = await (list === 'story'
      ? this.history.story(caller, await this.gameAt(view, state), window)
      : this.history.events(caller, { ...follower, state }, window));
    return JSON.stringify(items).slice(1, -1);
  }

  /** False once a purge or a failover has taken this head away. */
  async isInLog(game: string, { version, hash }: Head): Promise<boolean> {
    const [event] = await this.store.read(game, { after: version - 1, upTo: version, limit: 1 });
    return event?.hash === hash;
  }

  private async openingIn(frame: Frame, view: View): Promise<Rendered<string>> {
    const { query, language } = view;
    const game = await once(frame, `game ${language}`, async (game) =>
      JSON.stringify(await this.games.view(game, {}, language)),
    );
    const shown = await frame.game;
    const { version, ...offer } = await this.games.actions(
      { game: shown, pass: passAt(view, shown.state) },
      query,
      language,
    );
    return { text: `id: ${version}\ndata: {"game":${game},${JSON.stringify(offer).slice(1, -1)}`, game };
  }

  private frameOf(view: View, state: GameState): Frame {
    let frame = this.frames.get(state);
    if (frame) return frame;
    if (this.frames.size === 0) setImmediate(() => this.frames.clear());
    this.frames.set(state, (frame = { game: this.gameAt(view, state), parts: new Map() }));
    return frame;
  }

  private async gameAt({ follower, feed }: View, state: GameState): Promise<GameToShow> {
    const club = follower.club && (await this.loader.clubAt(state, feed.revision));
    return { state, club, board: await this.editions.board(state.setup.edition) };
  }
}

function once<Part>(frame: Frame, key: string, render: (game: GameToShow) => Part | Promise<Part>): Promise<Part> {
  let part = frame.parts.get(key) as Promise<Part> | undefined;
  if (!part) frame.parts.set(key, (part = frame.game.then(render)));
  return part;
}
