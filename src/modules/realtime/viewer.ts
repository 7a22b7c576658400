import { isDatabaseAway } from '../../database/errors.js';
import type { GameState } from '../../domain/index.js';
import { Problem } from '../../http/problem.js';
import { isGood } from '../games/passes.js';
import { HEARTBEAT, type Pieces } from './event-stream.js';
import type { Commit } from './watched-game.js';
import type { Listener } from './listener.js';
import { type ListName, type Rendered, type ScreenRenderer } from './screen-renderer.service.js';
import { passAt, type View } from './view.js';

/** A sign of life inside a message, where a comment cannot stand. */
const BLANK = ' ';

/** One listener's messages, each a whole screen. */
export class Viewer {
  /** What its last message showed: the state, and the `game` as JSON. */
  private state: GameState;
  private game = '';

  constructor(
    private readonly listener: Listener,
    private readonly renderer: ScreenRenderer,
    private readonly view: View,
  ) {
    this.state = view.follower.state;
  }

  /** The first message tells the story after the given version. */
  async *messages(after: number, heartbeatMs: number): Pieces {
    const { listener } = this;
    const { feed } = listener;
    let { sideChanges } = feed;
    const hasNews = (): boolean => feed.version > this.state.version || feed.sideChanges !== sideChanges;
    try {
      if (!listener.ending) yield* this.catchUp(after, this.view.follower);
      while (!listener.ending) {
        if (!(await listener.until(hasNews, heartbeatMs))) {
          if (!listener.ending) yield HEARTBEAT;
        } else if (listener.isCleared) {
          ({ sideChanges } = feed);
          const { version } = this.state;
          const commit = feed.commitAfter(version);
          if (commit) yield this.tellCommand(commit);
          else if (feed.version > version) yield* this.catchUp(version, feed);
          else yield* this.tellSideChange();
        }
      }
    } catch (error) {
      // A problem says that the log has gone from under a read, and connecting again says why.
      if (!listener.ending && !(error instanceof Problem)) throw error;
    }
  }

  /** A player who loses the seat is told so, and nothing after that command. */
  private tellCommand(commit: Commit): Promise<Buffer | string> {
    const tell = ({ text, game }: Rendered): Buffer => {
      this.show(commit.state, game);
      if (!this.maySee(commit.state)) this.listener.end('unseated');
      return text;
    };
    // A command that is left untold is tried again.
    return this.renderer
      .afterCommand(this.view, commit)
      .then(tell, (error) => this.sitOut(error).then(() => HEARTBEAT));
  }

  /** Silent if the change is one that the game does not show, such as somebody's new token. */
  private async *tellSideChange(): Pieces {
    const { text, game } = yield* this.patiently(HEARTBEAT, () => this.renderer.opening(this.view, this.state));
    if (game === this.game) return;
    this.game = game;
    yield `${text}${this.lists.map((list) => `,"${list}":[]`).join('')}}\n\n`;
  }

  /** One message, written a page at a time. One that is left unfinished counts for nothing with its reader. */
  private async *catchUp(after: number, { state, hash }: { state: GameState; hash: string }): Pieces {
    const { listener, renderer, view } = this;
    const { id, version } = state;
    if (!this.maySee(state)) return listener.end('unseated');
    const { text, game } = yield* this.patiently(HEARTBEAT, () => renderer.opening(view, state));
    this.show(state, game);
    yield text;
    for (const list of this.lists) {
      yield `,"${list}":[`;
      for (let from = after; from < version;) {
        if (listener.ending) return;
        const items = yield* this.patiently(BLANK, () => renderer.items(view, list, state, from));
        if (items.count === 0) return listener.end('rewound');
        yield from === after ? items.text : `,${items.text}`;
        from += items.count;
      }
      yield ']';
    }
    const isWhole = after === version || (yield* this.patiently(BLANK, () => renderer.isInLog(id, { version, hash })));
    if (isWhole) yield '}\n\n';
    else listener.end('rewound');
  }

  private async *patiently<Value>(signOfLife: string, read: () => Promise<Value>): AsyncGenerator<string, Value> {
    for (;;) {
      try {
        return await read();
      } catch (error) {
        await this.sitOut(error);
      }
      yield signOfLife;
    }
  }

  /** Waits if the database is away, since a browser's EventSource gives up for good on a 503. Any other error is thrown. */
  private sitOut(error: unknown): Promise<void> {
    if (!isDatabaseAway(error) || this.listener.ending) throw error;
    return this.listener.rest();
  }

  private show(state: GameState, game: string): void {
    this.state = state;
    this.game = game;
    this.listener.version = state.version;
  }

  private get lists(): ListName[] {
    return this.view.withEvents ? ['story', 'events'] : ['story'];
  }

  private maySee(state: GameState): boolean {
    const pass = passAt(this.view, state);
    return pass === null || isGood(pass, state);
  }
}
