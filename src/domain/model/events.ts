import type { DeckName } from '../edition/effect.js';
import type { ThingType } from '../edition/things.js';
import type { Command, Election } from './commands.js';
import type { Actor, Holder, Purse } from './holders.js';
import type { Access, BotKind, Box, StoredSetup } from './setup.js';
import type {
  CancelReason,
  Contributions,
  EndReason,
  Mortgage,
  Pause,
  Position,
  Span,
  Standing,
  Timekeeping,
  TimeLeft,
} from './state.js';
import type { ThrowPurpose } from './steps.js';
import type { Claim, Transfer } from './transfer.js';

/** Why the bank takes something back. */
export type ReturnCause = 'sale' | 'forced-sale' | 'debt' | 'bankruptcy' | 'winding-up';

export interface Clocks {
  endsAt: string | null;
  deadline: string | null;
}

/** How a log goes on under a new id. The clocks restart with the time that was left. */
export interface Continuation extends Clocks {
  game: string;
  source: { game: string; version: number; hash: string };
  seedCommitment: string | null;
}

/** What a fork has otherwise than its parent. */
export interface ForkChanges {
  name?: string | null;
  access?: Access;
  hostControls?: true;
  paused?: TimeLeft;
  fromUnknownKey?: true;
}

/** What the end of a game reveals. `earlierSeeds` is there only if a restore has replaced the seed. */
export interface Seeds {
  seed: string | null;
  earlierSeeds?: string[];
}

/** The events that keep a game going. They move nothing on the table. */
export interface AttendanceEventData {
  'game-paused': { left: TimeLeft };
  'game-resumed': Clocks;
  'time-given': Clocks & { milliseconds: number };
  'stand-in-started': { seat: number; bot: BotKind };
  'stand-in-ended': { seat: number };
  'answer-missed': { seat: number };
  'player-away': { seat: number };
  'player-back': { seat: number };
  'token-replaced': { seat: number };
  'organisers-token-used': { seat: number };
}

/** Every event type with its data. A type's meaning never changes: a new meaning is a new type. */
export interface EventData extends AttendanceEventData {
  'game-created': StoredSetup & { game: string; seedCommitment: string | null; endsAt: string; box: Box };
  'game-forked': Continuation & ForkChanges;
  'game-imported': Continuation & { keyId: string; keyKnown: boolean } & Pick<ForkChanges, 'hostControls' | 'paused'>;
  'command-accepted': { command: Command };
  'command-completed': Pause & Timekeeping;
  'command-undone': Span & { restored: Partial<Position>; endsAt: string | null };

  'player-joined': { seat: number; name: string; entropy: string; bot: BotKind | null; square: number };
  'entropy-added': { seat: number; entropy: string };
  'player-left': { seat: number; name: string; removed: boolean };
  'first-turn-contested': { endsAt: string | null };
  'game-started': { firstSeat: number; endsAt: string | null };
  'game-finished': { reason: EndReason; standings: Standing[] } & Seeds;
  'game-cancelled': { reason: CancelReason } & Seeds;
  'seed-replaced': { seedCommitment: string };

  'turn-started': { seat: number; round: number };
  'turn-missed': { seat: number; round: number };
  'turns-forfeited': { seat: number; turns: number };
  'dice-thrown': { seat: number; dice: number[]; purpose: ThrowPurpose };
  'piece-moved': {
    seat: number;
    from: number;
    to: number;
    cause: 'dice' | 'card' | 'square' | 'jail' | 'banker';
    landed: boolean;
  };
  'piece-placed': { seat: number; square: number };
  'lap-earned': { seat: number };
  'lap-completed': { seat: number; laps: number };
  'player-jailed': { seat: number; turns: number };
  'jail-turn-served': { seat: number; turnsLeft: number };
  'player-freed': { seat: number; cause: 'doubles' | 'placement' };
  'effects-lapsed': { count: number };

  'card-drawn': { seat: number; deck: DeckName; card: string };
  'card-kept': { seat: number; card: string };
  'card-returned': { deck: DeckName; card: string };
  'news-started': { card: string };
  'news-ended': { card: string };
  'permit-used': { seat: number; card: string };
  'waiver-used': { seat: number; card: string };
  'card-played': { seat: number; card: string };
  'option-chosen': { seat: number; option: number; of: number };
  'player-picked': { seat: number; picked: number };
  'text-applied': { seat: number };

  'money-moved': Transfer;
  'offer-declined': { seat: number; offer: 'bond-offer' | 'note-offer' | 'syndicate-offer' };
  'car-bought': { seat: number };
  'car-returned': { seat: number; cause: ReturnCause | 'lost' };
  'plot-bought': { owner: Purse; square: number };
  'plot-returned': { owner: Purse; square: number; cause: ReturnCause };
  'plot-mortgaged': { owner: Purse; square: number } & Mortgage;
  'plot-redeemed': { owner: Purse; square: number };
  'building-erected': { builder: Purse; square: number };
  'building-removed': { square: number; cause: 'lost' | 'winding-up' };
  'sale-demanded': { by: Purse; group: string; squares: number[] };
  'share-bought': { owner: Purse; share: string };
  'share-granted': { owner: Purse; share: string };
  'share-returned': { owner: Purse; share: string; cause: ReturnCause | 'lost' };
  'bond-bought': { owner: Purse; number: number };
  'bond-granted': { owner: Purse; number: number };
  'bond-returned': { owner: Purse; number: number; cause: ReturnCause | 'won' };
  'bonds-drawn': { winners: { number: number; prize: number; owner: Purse | null }[] };
  'holding-moved': { thing: ThingType; id: string; from: Holder; to: Holder };
  'note-taken': { seat: number; debtor: Purse; amount: number };
  'note-closed': { seat: number; cause: 'repaid' | 'lapsed' };
  'bankruptcy-declared': { debtor: Purse; claims: Claim[] };
  'player-eliminated': { seat: number; cause: 'bankrupt' | 'resigned' | 'syndicate'; order: number };

  'syndicate-proposed': { seat: number; election: Election };
  'syndicate-joined': { seat: number };
  'vote-cast': { seat: number; candidate: number };
  'proposal-dropped': { cause: 'too-few-members' | 'player-out' | 'game-over' };
  'syndicate-formed': { members: number[]; director: number };
  'holdings-pooled': { seat: number; shares: string[]; bonds: number[] };
  'parts-set': { putIn: Contributions; way: number };
  'loan-taken-over': { seat: number; square: number } & Mortgage;
  'member-credited': { seat: number; amount: number };
  'member-resigned': { seat: number; director: number };
  'syndicate-dissolved': { cause: 'laps' | 'resignation' | 'bankrupt' };
}

export type EventType = keyof EventData;

export interface EventOf<T extends EventType> {
  version: number;
  type: T;
  at: string;
  actor: Actor;
  data: EventData[T];
}

export type GameEvent = { [T in EventType]: EventOf<T> }[EventType];

/** The events after which a game is whole: the close of a command, and the three that stand alone. */
export function endsCommand({ type }: { type: string }): boolean {
  return type === 'command-completed' || type === 'game-created' || type === 'game-forked' || type === 'game-imported';
}
