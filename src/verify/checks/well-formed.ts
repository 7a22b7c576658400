import { EDITION_LIMITS } from '../../domain/edition/limits.js';
import { LOGGED } from '../../log/limits.js';
import type { LoggedEvent } from '../../log/logged-event.js';
import { FINDINGS } from '../../wording/audit/findings.js';
import { failed, membersOf, PASSED, shown, type Check, type Finding } from './check.js';
import { shapeOf } from './event-shapes.js';

const ENVELOPE = ['version', 'type', 'at', 'actor', 'data', 'hash'];

/** The contract sets no upper bounds, but without these a forged log could make the other checks slow. */
function oversized({ type, data }: LoggedEvent): string | undefined {
  if (type === 'dice-thrown' && data.dice.length > 2) return '/data/dice';
  const hasEntropy = type === 'player-joined' || type === 'entropy-added';
  if (hasEntropy && [...data.entropy].length > LOGGED.entropyLength) return '/data/entropy';
  if (type !== 'game-created') return undefined;
  const { deeds, shares, bonds, news, tips } = data.box;
  const fits =
    deeds.length <= EDITION_LIMITS.deeds &&
    shares.length <= EDITION_LIMITS.shares &&
    bonds <= EDITION_LIMITS.bonds &&
    [news, tips].every((deck) => deck.length <= EDITION_LIMITS.cardsInDeck) &&
    [...news, ...tips].every((card) => card.length <= EDITION_LIMITS.idLength);
  return fits ? undefined : '/data/box';
}

/** The place in the event that is not as the contract says. */
function misshapen(event: unknown): string | undefined {
  const members = membersOf(event);
  const shape = shapeOf(members.type);
  if (!shape) return '/type';
  const stranger = Object.keys(members).find((key) => !ENVELOPE.includes(key));
  if (stranger !== undefined) return `/${stranger}`;
  if (shape(event)) return oversized(event as LoggedEvent);
  const { instancePath = '', params = {} } = shape.errors?.at(-1) ?? {};
  return 'missingProperty' in params ? `${instancePath}/${String(params.missingProperty)}` : instancePath;
}

/** Every event is of a known type and has its shape. The checks that read events rely on this one. */
export const wellFormed: Check<unknown> = {
  take(event, version): Finding | undefined {
    const place = misshapen(event);
    if (place === undefined) return undefined;
    const { type: claimed, at } = membersOf(event);
    if (place === '/at' && typeof at === 'string') {
      return failed(version, FINDINGS.badTime(shown(at)));
    }
    const type = shown(claimed);
    return failed(version, FINDINGS.misshapen(type, shown(place)));
  },
  conclude: () => PASSED,
};
