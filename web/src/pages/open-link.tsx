import type { Schemas } from 'finans/client';
import type { JSX } from 'preact';
import { api } from '../api.js';
import { DeadLink, isTurnedAway } from '../errors.js';
import { useLoaded } from '../hooks.js';
import { inLine, say } from '../language.js';
import { Pending } from '../parts/notices.js';
import { SwitchPlayer } from '../parts/switch-player.js';
import { gameHref } from '../routes.js';
import { nameAt } from '../table.js';
import { keepTokens, tokensFor } from '../tokens.js';

type Seat = Required<Schemas['CopiedSeat']>;

/** Null for a token that is no longer good. */
async function holderOf(id: string, token: string): Promise<Schemas['You'] | null> {
  try {
    return (await api(token).get('/v1/games/{id}/actions', { params: { path: { id } } })).you;
  } catch (error) {
    if (isTurnedAway(error)) return null;
    throw error;
  }
}

/**
 * Asks the service what a link's token is before keeping it, so that a broken link cannot replace a good token. Where it
 * is for another seat than this browser's, nothing is kept, and both seats are given.
 */
async function acceptToken(id: string, token: string): Promise<{ own: Seat; other: Seat } | null> {
  const you = await holderOf(id, token);
  if (!you) throw new DeadLink();
  const { player } = tokensFor(id);
  const ownSeat = you.seat !== null && player ? (await holderOf(id, player))?.seat : null;
  if (!player || !ownSeat || you.seat === null || you.seat === ownSeat) {
    keepTokens(id, { [you.seat === null ? you.role : 'player']: token });
    location.replace(gameHref(id));
    return null;
  }
  const game = await api(token).get('/v1/games/{id}', { params: { path: { id } } });
  return {
    own: { seat: ownSeat, name: nameAt(game, ownSeat), token: player },
    other: { seat: you.seat, name: nameAt(game, you.seat), token },
  };
}

/** Keeps a link's token, and takes it out of the address bar and the history. */
export function OpenLink({ id, token }: { id: string; token: string }): JSX.Element {
  const { value: clash, error } = useLoaded(() => acceptToken(id, token), [id, token]);
  if (!clash) return <Pending error={error} />;
  const { own, other } = clash;
  const switchSeat = (): void => {
    const rest = tokensFor(id).seats?.filter(({ seat }) => seat !== own.seat && seat !== other.seat) ?? [];
    keepTokens(id, { player: token, seats: [...rest, own, other] });
  };
  return (
    <SwitchPlayer
      title={say('This link is for another seat', 'Dette link er til en anden plads')}
      yours={inLine(own.name)}
      theirs={inLine(other.name)}
      consequence={say(
        'If you switch, it holds both seats, and you can switch back under “More”.',
        'Hvis du skifter, har den begge pladser, og du kan skifte tilbage under ”Mere”.',
      )}
      href={gameHref(id)}
      onSwitch={() => [switchSeat(), location.replace(gameHref(id))]}
    />
  );
}
