import { FinansError, type Action, type Game, type Schemas } from 'finans/client';
import { useEffect, useRef, useState } from 'preact/hooks';
import { api, asReader, detailOf, everyPage, isTurnedAway, readerOf, readGame } from '../api.js';
import { language } from '../language.js';
import { nameAt } from '../table.js';
import { keepTokens, tokensFor } from '../tokens.js';

export type StoryLine = Schemas['StoryLine'];

/** An action, and the token that it was listed for. */
type HeldAction = Action & { token: string };

export interface Moment {
  game: Game;
  seat: number | null;
  actions: HeldAction[];
  story: StoryLine[];
}

export interface LiveGame {
  moment?: Moment;
  error?: string;
  connected: boolean;
  refresh: () => Promise<void>;
  send: (command: Action['command']) => Promise<void>;
}

/** How far back the story beside the board goes. The replay has all of it. */
const STORY_EVENTS = 400;
/** The least time between two readings, however fast the events come. */
const BREATH_MS = 150;
const RETRY_MS = 3000;

export function readStory(id: string, from: number): Promise<StoryLine[]> {
  return everyPage(
    (after) => readerOf(id).get('/v1/games/{id}/story', { params: { path: { id }, query: { after } } }),
    from,
  );
}

async function listedFor(id: string, token: string | undefined): Promise<Pick<Moment, 'seat' | 'actions'>> {
  if (!token) return { seat: null, actions: [] };
  try {
    const { you, actions } = await api(token).get('/v1/games/{id}/actions', { params: { path: { id } } });
    return { seat: you.seat, actions: actions.map((action) => ({ ...action, token })) };
  } catch (error) {
    if (!isTurnedAway(error) || token !== tokensFor(id).player) throw error;
    keepTokens(id, { player: undefined });
    return listedFor(id, undefined);
  }
}

/** The banker's labels begin with the player's name, which the question has already given. */
function withoutName(action: HeldAction, game: Game): HeldAction {
  const { command, label } = action;
  const name =
    game.awaiting && 'seat' in command && command.type !== 'resign' && `${nameAt(game, game.awaiting.seat)}: `;
  return name && label.startsWith(name) ? { ...action, label: label.slice(name.length) } : action;
}

async function readMoment(id: string, told: StoryLine[]): Promise<Moment> {
  const game = await readGame(id);
  const { host, player } = tokensFor(id);
  const isBanker = host !== undefined && game.chance === 'table';
  const oldest = Math.max(0, game.version - STORY_EVENTS);
  const [own, hosts, lines] = await Promise.all([
    listedFor(id, player),
    listedFor(id, isBanker || game.status === 'lobby' ? host : undefined),
    readStory(id, Math.max(oldest, told.at(-1)?.version ?? 0)),
  ]);
  // The banker's list holds every seat's actions. One for a later version is shown with the next reading.
  const actions = [...hosts.actions, ...(isBanker ? [] : own.actions)];
  return {
    game,
    seat: own.seat,
    actions: actions
      .filter(({ command }) => command.expectedVersion === game.version)
      .map((action) => withoutName(action, game)),
    story: [...told, ...lines].filter(({ version }) => version > oldest && version <= game.version),
  };
}

function isFinal(error: unknown): boolean {
  return error instanceof FinansError && error.status < 429;
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Keeps a game up to date. An event only says that there is something new: what is shown is read from the API. */
class Follower {
  private moment?: Moment;
  private newest = 0;
  private catchingUp = false;
  private readonly stopped = new AbortController();

  constructor(
    private readonly id: string,
    private readonly tell: (change: Partial<LiveGame>) => void,
  ) {}

  async follow(): Promise<void> {
    const { signal } = this.stopped;
    try {
      const after = (await this.read()).game.version;
      const onConnection = (connected: boolean): void => this.tell({ connected });
      await asReader(this.id, async (reader) => {
        for await (const { version } of reader.events(this.id, { after, signal, onConnection })) this.heardOf(version);
      });
    } catch (error) {
      if (signal.aborted) return;
      this.tell({ error: detailOf(error) });
      if (isFinal(error)) return;
      await pause(RETRY_MS);
      if (!signal.aborted) return this.follow();
    }
  }

  stop(): void {
    this.stopped.abort();
  }

  async read(): Promise<Moment> {
    const moment = await readMoment(this.id, this.moment?.story ?? []);
    if (!this.stopped.signal.aborted && moment.game.version >= (this.moment?.game.version ?? 0)) {
      this.moment = moment;
      this.tell({ moment, error: undefined });
    }
    return moment;
  }

  private heardOf(version: number): void {
    this.newest = version;
    if (!this.catchingUp) void this.catchUp();
  }

  private async catchUp(): Promise<void> {
    this.catchingUp = true;
    while (!this.stopped.signal.aborted && (this.moment?.game.version ?? 0) < this.newest) {
      try {
        await this.read();
        await pause(BREATH_MS);
      } catch (error) {
        this.tell({ error: detailOf(error) });
        if (isFinal(error)) break;
        await pause(RETRY_MS);
      }
    }
    this.catchingUp = false;
  }
}

export function useLiveGame(id: string): LiveGame {
  const [state, setState] = useState<Omit<LiveGame, 'refresh' | 'send'>>({ connected: true });
  const follower = useRef<Follower | null>(null);
  useEffect(() => {
    const started = new Follower(id, (change) => setState((before) => ({ ...before, ...change })));
    follower.current = started;
    void started.follow();
    return () => started.stop();
  }, [id, language()]);

  const refresh = async (): Promise<void> => void (await follower.current?.read());
  const send = async (command: Action['command']): Promise<void> => {
    const listed = state.moment?.actions.find((action) => action.command.type === command.type);
    await api(listed?.token).post('/v1/games/{id}/commands', { params: { path: { id } }, body: command });
    await refresh();
  };
  return { ...state, refresh, send };
}
