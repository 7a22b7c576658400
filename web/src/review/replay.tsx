import type { Edition, Game } from 'finans/client';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useVersionInAddress } from '../address.js';
import { forkGame, readerOf, readGame } from '../api.js';
import { useLoaded, useTask, type Loaded } from '../hooks.js';
import { dateAndTime, figure, say } from '../language.js';
import { Icon, type IconName } from '../parts/icon.js';
import { ErrorNotice, Pending } from '../parts/notices.js';
import { readStory } from '../play/live-game.js';
import { roundOf } from '../play/question.js';
import { TableView } from '../play/table-view.js';
import { gameHref } from '../routes.js';
import type { StoryLine } from '../table.js';
import { useCurrentNames } from './glances.js';
import { standingPoints } from './standing-points.js';
import { Statements } from './statement.js';
import { momentHref, readTurns, type WealthPoint } from './turns.js';
import { WealthChart } from './wealth-chart.js';

interface History {
  latest: Game;
  story: StoryLine[];
  wealth: WealthPoint[];
  /** The versions at which the game stands between two commands. */
  stops: number[];
}

const PLAYBACK_MS = 800;
/** While the slider is dragged, a moment is asked for at most this often. */
const DRAG_MS = 100;

async function readHistory(latest: Game): Promise<History> {
  const { id } = latest;
  const [story, wealth] = await Promise.all([readStory(id, 0), readTurns(id)]);
  const ends = story.filter(({ type, version }) => type === 'command-completed' && version < latest.version);
  return {
    latest,
    story,
    wealth: standingPoints(wealth, story).filter(({ version }) => version <= latest.version),
    stops: [...ends.map(({ version }) => version), latest.version],
  };
}

/** The clocks of a past moment would count down to deadlines that are long void. */
async function readMoment(id: string, at: number): Promise<Game> {
  const game = await readerOf(id).get('/v1/games/{id}', { params: { path: { id }, query: { at } } });
  return { ...game, players: game.players.map((player) => ({ ...player, timeLeft: null, timeRunsOutAt: null })) };
}

/** The game as it was at `wanted`, or at a version asked for just before, while that one is on its way. */
function useGameAt(latest: Game, wanted: number): Loaded<Game> {
  const [at, setAt] = useState(wanted);
  const loaded = useLoaded(() => readMoment(latest.id, at), [latest, at]);
  const [rested, setRested] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setRested(true), DRAG_MS);
    return () => clearTimeout(timer);
  }, [loaded]);
  useEffect(() => {
    if (!rested || at === wanted) return;
    setRested(false);
    setAt(wanted);
  }, [rested, wanted]);
  return loaded;
}

function Replayer({ history, edition }: { history: History; edition: Edition }): JSX.Element {
  const { latest, story, wealth, stops } = history;
  const { id } = latest;
  const last = stops.length - 1;
  const [wanted = latest.version, setWanted] = useVersionInAddress();
  // A version in the middle of a command, as an entry of the ledger has, is shown with that command's result.
  const stop = Math.min(last, stops.findLastIndex((end) => end < wanted) + 1);
  const setStop = (next: number): void => setWanted(stops[next] ?? latest.version);
  const [playing, setPlaying] = useState(false);
  const at = stops[stop] ?? latest.version;
  const { value: game, error } = useGameAt(latest, at);
  const task = useTask();

  useEffect(() => {
    if (!playing || stop >= last) return setPlaying(false);
    const timer = setTimeout(() => setStop(stop + 1), PLAYBACK_MS);
    return () => clearTimeout(timer);
  }, [playing, stop]);

  if (!game) return <Pending error={error} />;

  const togglePlayback = (): void => {
    if (stop === last) setStop(0);
    setPlaying(!playing);
  };
  const seek = (version: number): void =>
    setStop(
      Math.max(
        0,
        stops.findLastIndex((end) => end <= version),
      ),
    );
  const previousTurn = (): void => seek(wealth.findLast(({ version }) => version < at)?.version ?? 0);
  const nextTurn = (): void => seek(wealth.find(({ version }) => version > at)?.version ?? latest.version);
  const buttons: [IconName, string, () => void][] = [
    ['back', say('Previous turn', 'Forrige tur'), previousTurn],
    [playing ? 'pause' : 'play', playing ? 'Pause' : say('Play', 'Afspil'), togglePlayback],
    ['forward', say('Next turn', 'Næste tur'), nextTurn],
  ];

  const told = story.filter(({ version }) => version <= game.version);
  const entry = told.findLast(({ type }) => type === 'money-moved')?.version;
  const controls = (): JSX.Element => (
    <>
      <section class="panel stack replay" data-version={game.version}>
        <header>
          <b>{roundOf(game)}</b>
          {entry && (
            <a href={momentHref(id, 'ledger', entry)}>
              {say(`No. ${figure(entry)} in the ledger`, `Nr. ${figure(entry)} i hovedbogen`)}
            </a>
          )}
          <time dateTime={game.updatedAt}>{dateAndTime(game.updatedAt)}</time>
        </header>
        <WealthChart game={latest} points={wealth} at={at} onSeek={seek} />
        <input
          type="range"
          max={last}
          value={stop}
          aria-label={say('Moment of the game', 'Tidspunkt i spillet')}
          aria-valuetext={`${roundOf(game)}, version ${at}`}
          onInput={({ currentTarget }) => setStop(currentTarget.valueAsNumber)}
        />
        <div class="row">
          {buttons.map(([icon, label, act], index) => (
            <button key={index} type="button" aria-label={label} title={label} onClick={act}>
              <Icon name={icon} />
            </button>
          ))}
          <button
            type="button"
            class="grow"
            disabled={stop === last && latest.status === 'finished'}
            title={say(
              'Opens a copy of the game, from any turn before its end',
              'Åbner en kopi af spillet, fra enhver tur før slutningen',
            )}
            onClick={() => task.run(() => forkGame(id, at))}
          >
            {say('Play on from here', 'Spil videre herfra')}
          </button>
        </div>
        <ErrorNotice error={task.error ?? error} />
      </section>
      <Statements game={game} edition={edition}>
        {latest.status === 'finished' && (
          <a href={gameHref(id, 'review')}>{say('Luck or skill?', 'Held eller dygtighed?')}</a>
        )}
      </Statements>
    </>
  );
  return (
    <TableView
      game={game}
      edition={edition}
      story={told}
      actions={[]}
      seat={null}
      send={() => {}}
      controls={controls}
    />
  );
}

function Recording({ opened, edition }: { opened: Game; edition: Edition }): JSX.Element {
  const game = useCurrentNames(opened);
  const { value: history, error } = useLoaded(() => readHistory(game), [game]);
  return history ? <Replayer history={history} edition={edition} /> : <Pending error={error} />;
}

export function Replay({ id, edition }: { id: string; edition: Edition }): JSX.Element {
  const { value: game, error } = useLoaded(() => readGame(id), [id]);
  return game ? <Recording opened={game} edition={edition} /> : <Pending error={error} />;
}
