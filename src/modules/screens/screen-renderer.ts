import { Injectable } from '@nestjs/common';
import type { GameState, Language } from '../../domain/index.js';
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
export interface Rendered {
  text: Buffer;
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
  afterCommand(view: View, { before, events, state }: Commit): Promise<Rendered> {
    const { language, withEvents, key } = view;
    const frame = this.frameOf(view, state);
    return once(frame, `${key} ${passAt(view, state)?.seat}`, async (shown) => {
      // Each part becomes bytes once, since that costs as much as writing it.
      const { text: head, game } = await this.headIn(frame, language);
      const offer = Buffer.from(await this.offerIn(shown, view));
      const tail = await once(frame, `tail ${language} ${withEvents}`, ({ board, club }) => {
        const story = JSON.stringify(storyOfCommand({ state: before, board, club }, events, language));
        return Buffer.from(`,"story":${story}${withEvents ? `,"events":[${events.map(eventJson).join()}]` : ''}}\n\n`);
      });
      return { text: Buffer.concat([head, offer, tail]), game };
    });
  }

  /** A message up to its lists. */
  async opening(view: View, state: GameState): Promise<Rendered> {
    const frame = this.frameOf(view, state);
    const { text: head, game } = await this.headIn(frame, view.language);
    return { text: Buffer.concat([head, Buffer.from(await this.offerIn(await frame.game, view))]), game };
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

  private headIn(frame: Frame, language: Language): Promise<Rendered> {
    return once(frame, `head ${language}`, async (shown) => {
      const game = JSON.stringify(await this.games.view(shown, {}, language));
      return { text: Buffer.from(`id: ${shown.state.version}\ndata: {"game":${game},`), game };
    });
  }

  private async offerIn(game: GameToShow, view: View): Promise<string> {
    const offer = await this.games.actions({ game, pass: passAt(view, game.state) }, view.query, view.language);
    return JSON.stringify(Object.assign(offer, { version: undefined })).slice(1, -1);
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
