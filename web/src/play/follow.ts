import type { Game, Screen } from 'finans/client';
import { api, readGame, readingTokens } from '../api.js';
import { hasCode, isTurnedAway, RETRY_MS } from '../errors.js';
import { pause } from '../hooks.js';
import type { StoryLine } from '../table.js';

/** How far back the story beside the board goes. The replay has all of it. */
const STORY_EVENTS = 400;
/** How often a tab that may hold no stream looks at the game. */
const GLANCE_MS = 3000;

interface Following {
  /** The game as it was last seen. */
  game: Game;
  token: string | undefined;
  /** Without it, the tab hangs up after each message. */
  mayStream: boolean;
  signal: AbortSignal;
  /** The screen's `story` is all that is kept of it, not only the new lines. */
  onScreen: (screen: Screen) => void;
  /** With no error, the trouble is a lost connection. */
  onTrouble: (error?: unknown) => void;
}

/** A line is sent once, so it is an undo's event that says which of those told earlier are void. */
function storyAfter(told: StoryLine[], { game, story, events = [] }: Screen): StoryLine[] {
  const undone = events.flatMap(({ type, data }) => (type === 'command-undone' ? data : []));
  const isUndone = ({ version }: StoryLine): boolean =>
    undone.some(({ first, last }) => first <= version && version <= last);
  return [...told, ...story]
    .filter(({ version }) => version > game.version - STORY_EVENTS && version <= game.version)
    .map((line) => (isUndone(line) ? { ...line, undone: true } : line));
}

/** A member has been renamed or forgotten, so the lines that were told earlier have a name that is void. */
function isRenamed(before: Game, now: Game): boolean {
  return now.players.some(({ member, name }) =>
    before.players.some((was) => member && was.member === member && was.name !== name),
  );
}

/** Goes on until it is stopped, whatever goes wrong. */
export async function follow({ game, token, mayStream, signal, onScreen, onTrouble }: Following): Promise<void> {
  const { id } = game;
  const include = game.chance === 'table' ? (['chances', 'events'] as const) : (['chances'] as const);
  const onConnection = (connected: boolean): void => void (connected || onTrouble());
  let after: number | undefined = Math.max(0, game.version - STORY_EVENTS);
  let story: StoryLine[] = [];
  let seen = game;
  while (!signal.aborted) {
    try {
      let retells = false;
      for await (const screen of api(token).follow(id, {
        after,
        include: [...include],
        explain: true,
        signal,
        onConnection,
      })) {
        retells = story.length > 0 && isRenamed(seen, screen.game);
        seen = screen.game;
        if (retells) {
          [after, story] = [Math.max(0, seen.version - STORY_EVENTS), []];
          break;
        }
        [after, story] = [screen.game.version as number, storyAfter(story, screen)];
        onScreen({ ...screen, story });
        if (!mayStream) break;
      }
      if (!retells) await pause(GLANCE_MS);
    } catch (error) {
      if (hasCode(error, 'version-not-found')) after = undefined;
      else if (isTurnedAway(error) && token) await giveUp(id, token).catch(onTrouble);
      else onTrouble(error);
      await pause(RETRY_MS);
    }
  }
}

/** Forgets a token that has been turned away, if the game can be read without it. */
export async function giveUp(id: string, token: string): Promise<void> {
  await readGame(id, [...new Set([token, ...readingTokens(id)])]);
}
