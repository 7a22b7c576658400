import type { Action, Game, Screen } from 'finans/client';
import { useEffect, useRef, useState } from 'preact/hooks';
import { api, everyPage, readerOf, readingTokens } from '../api.js';
import { detailOf, isOutage, isTurnedAway } from '../errors.js';
import { useLoaded } from '../hooks.js';
import { language, say } from '../language.js';
import { nameAt, type Table, type StoryLine } from '../table.js';
import { keepTokens, useTokens } from '../tokens.js';
import { follow, giveUp } from './follow.js';
import { useSilenceCheck } from './silence.js';
import { useStreamTurn } from './stream-turn.js';

type Choices = Pick<Screen, 'actions' | 'controls'>;

export interface Moment extends Choices, Pick<Table, 'game' | 'seat' | 'unavailable' | 'refused' | 'chances'> {
  story: StoryLine[];
}

export interface LiveGame {
  moment?: Moment;
  error?: string;
  /** A command has been answered, and the stream has yet to show it. */
  behind: boolean;
  send: (command: Action['command']) => Promise<void>;
}

/** These answer no question, so they hold whatever the others have done since they were listed. */
const TIMELESS = ['start', 'cancel', 'leave', 'resign', 'finish', 'pause', 'resume', 'stand-in', 'take-over'];
/** A stream that is this far behind the answer to a command is taken for dead. */
const LONGEST_LAG_MS = 1500;
const NONE: Choices = { actions: [], controls: [] };

export function readStory(id: string, from: number): Promise<StoryLine[]> {
  return everyPage(
    (after) => readerOf(id).get('/v1/games/{id}/story', { params: { path: { id }, query: { after } } }),
    from,
  );
}

/** The banker's labels begin with the player's name, which the question has already given. */
function withoutName(action: Action, game: Game): Action {
  const { command, label } = action;
  const name =
    game.awaiting && 'seat' in command && command.type !== 'resign' && `${nameAt(game, game.awaiting.seat)}: `;
  return name && label.startsWith(name) ? { ...action, label: label.slice(name.length) } : action;
}

async function listedForHost(id: string, host: string): Promise<Choices> {
  try {
    return await api(host).get('/v1/games/{id}/actions', { params: { path: { id } } });
  } catch (error) {
    if (!isTurnedAway(error)) throw error;
    await giveUp(id, host);
    return NONE;
  }
}

/** A stream speaks for one token, so a host who plays asks for the host's choices whenever they may have changed. */
function useHostChoices(game: Game, host: string | undefined): Choices {
  const { id, status, version, paused, players } = game;
  const inLobby = status === 'lobby';
  const attendance = players.map(({ out, standIn }) => [out, standIn]).join();
  const { value = NONE } = useLoaded(
    async () => (host && (inLobby || game.hostControls) ? listedForHost(id, host) : NONE),
    [host, status, inLobby && version, paused, attendance],
  );
  return inLobby ? value : { actions: [], controls: value.controls };
}

/** Keeps a game up to date from `/live`, as the banker, or else as a player, the host or an onlooker. */
export function useLiveGame(opened: Game): LiveGame {
  const { id } = opened;
  const { host, player, name } = useTokens(id);
  const token = (opened.chance === 'table' ? (host ?? player) : (player ?? host)) ?? readingTokens(id)[0];
  const mayStream = useStreamTurn();
  const [seen, setSeen] = useState<{ screen: Screen; token: string | undefined }>();
  const [trouble, setTrouble] = useState<{ error: unknown }>();
  const [answered, setAnswered] = useState(0);
  const [restarts, setRestarts] = useState(0);
  const game = seen?.screen.game ?? opened;
  const newest = useRef(0);
  newest.current = game.version;
  const hosts = useHostChoices(game, seen && seen.token !== host ? host : undefined);

  useEffect(() => {
    const stopped = new AbortController();
    const { signal } = stopped;
    const onScreen = (screen: Screen): void => {
      setSeen({ screen, token });
      setTrouble(undefined);
    };
    void follow({
      game,
      token,
      mayStream,
      signal,
      onScreen,
      onTrouble: (error) => signal.aborted || setTrouble({ error }),
    });
    return () => stopped.abort();
  }, [token, mayStream, restarts, language()]);

  useSilenceCheck(game, token, () => {
    setTrouble({ error: undefined });
    setRestarts((count) => count + 1);
  });

  const behind = game.version < answered;
  useEffect(() => {
    if (!behind) return;
    const timer = setTimeout(() => {
      setAnswered(0);
      setRestarts(restarts + 1);
    }, LONGEST_LAG_MS);
    return () => clearTimeout(timer);
  }, [behind]);

  const seat = seen?.screen.you.seat ?? null;
  const seatName = game.players.find((one) => one.seat === seat)?.name;
  useEffect(() => {
    if (seatName && seatName !== name && player) keepTokens(id, { name: seatName });
  }, [seatName]);

  const send = async (listed: Action['command']): Promise<void> => {
    const isHosts = [...hosts.actions, ...hosts.controls].some(({ command }) => command === listed);
    const body = TIMELESS.includes(listed.type) ? { ...listed, expectedVersion: undefined } : listed;
    try {
      const sender = api(isHosts ? host : seen?.token);
      setAnswered((await sender.post('/v1/games/{id}/commands', { params: { path: { id } }, body })).game.version);
    } catch (error) {
      // The answer is lost, but the stream has shown that the question is settled.
      if (isOutage(error) && newest.current > (body.expectedVersion ?? Infinity)) return;
      throw error;
    }
    if (listed.type === 'leave' && seat !== null) keepTokens(id, { player: undefined, name: undefined });
  };

  const lost = say('The connection is lost. Trying again…', 'Forbindelsen er væk. Prøver igen …');
  const moment = seen && {
    ...seen.screen,
    seat,
    actions: [...hosts.actions, ...seen.screen.actions.map((action) => withoutName(action, game))],
    controls: [...hosts.controls, ...seen.screen.controls],
  };
  return { moment, error: trouble && (trouble.error ? detailOf(trouble.error) : lost), behind, send };
}
