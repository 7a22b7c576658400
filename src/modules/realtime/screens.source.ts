import type { GameState } from '../../domain/index.js';
import { holdsIn } from '../auth/token.js';
import type { Follower } from '../games/auth.decorators.js';
import { ScreenRendererService, type ListName, type View } from './screen-renderer.service.js';
import type { Batch, Source, Subscriber } from './subscription.js';
import type { Commit } from './watched-game.js';

export interface ScreenPosition {
  /** The version that the last message showed, or that the first one tells the story from. */
  readonly version: number;
  /** What the last message showed. Absent before the first. */
  readonly shown?: { state: GameState; game: Buffer; beside: string };
  /** What is left to write of a long message: its lists, each from `after`. */
  readonly rest?: { lists: readonly ListName[]; after: number; from: number; hash: string };
}

type Pieces = Batch<string | Buffer, ScreenPosition>;

/** One viewer's messages, each a whole screen. */
export class ScreensSource implements Source<string | Buffer, ScreenPosition> {
  private readonly lists: readonly ListName[];

  constructor(
    private readonly view: View,
    private readonly renderer: ScreenRendererService,
  ) {
    this.lists = view.withEvents ? ['story', 'events'] : ['story'];
  }

  watch(subscriber: Subscriber): () => void {
    return this.view.watched.watch(subscriber);
  }

  read(position: ScreenPosition): Pieces | Promise<Pieces> {
    const { watched, follower } = this.view;
    const { version, shown, rest } = position;
    if (!shown) return this.beginCatchUp(position, follower);
    if (rest) return this.goOn(position, shown.state, rest);
    const [commit] = watched.commitsAfter(version);
    if (commit) return this.tellCommand(commit, shown.beside);
    if (watched.version > version) return this.beginCatchUp(position, watched);
    return watched.beside === shown.beside ? { items: [], position } : this.tellChangeBeside(version, shown);
  }

  /** A player who loses the seat is told so, and nothing after that command. */
  private async tellCommand(commit: Commit, beside: string): Promise<Pieces> {
    const { state } = commit;
    const { text, game } = await this.renderer.afterCommand(this.view, commit);
    const position = { version: state.version, shown: { state, game, beside } };
    return { items: [text], position, ending: this.maySee(state) ? undefined : 'shut-out' };
  }

  /** Silent if the game looks the same as before. */
  private async tellChangeBeside(version: number, before: { state: GameState; game: Buffer }): Promise<Pieces> {
    const { beside } = this.view.watched;
    const { text, game } = await this.renderer.opening(this.view, before.state);
    const items = game.equals(before.game) ? [] : [`${text}${this.lists.map((list) => `,"${list}":[]`).join('')}}\n\n`];
    return { items, position: { version, shown: { state: before.state, game, beside } } };
  }

  /** One message, written a page at a time. One that is left unfinished counts for nothing with its reader. */
  private async beginCatchUp(
    position: ScreenPosition,
    { state, hash }: Pick<Follower, 'state' | 'hash'>,
  ): Promise<Pieces> {
    if (!this.maySee(state)) return { items: [], position, ending: 'shut-out' };
    const { beside } = this.view.watched;
    const { text, game } = await this.renderer.opening(this.view, state);
    const rest = { lists: this.lists, after: position.version, from: position.version, hash };
    return { items: [text], position: { version: state.version, shown: { state, game, beside }, rest } };
  }

  private async goOn(
    position: ScreenPosition,
    state: GameState,
    rest: NonNullable<ScreenPosition['rest']>,
  ): Promise<Pieces> {
    const {
      lists: [list, ...later],
      after,
      from,
      hash,
    } = rest;
    const { id, version } = state;
    const rewound: Pieces = { items: [], position, ending: 'rewound' };
    if (!list) {
      const isWhole = after === version || (await this.renderer.isInLog(id, { version, hash }));
      return isWhole ? { items: ['}\n\n'], position: { ...position, rest: undefined } } : rewound;
    }
    const { text, count } =
      from < version ? await this.renderer.items(this.view, list, state, from) : { text: '', count: 0 };
    if (from < version && count === 0) return rewound;
    const isLast = from + count === version;
    return {
      items: [`${from === after ? `,"${list}":[` : ','}${text}${isLast ? ']' : ''}`],
      position: {
        ...position,
        rest: isLast ? { ...rest, lists: later, from: after } : { ...rest, from: from + count },
      },
    };
  }

  private maySee(state: GameState): boolean {
    const { bearer } = this.view.follower;
    return bearer === null || holdsIn(bearer, state);
  }
}
