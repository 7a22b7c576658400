import {
  seatIn,
  type Account,
  type Actor,
  type Claim,
  type Command,
  type EventData,
  type EventType,
  type GameEvent,
  type Holder,
  type Position,
  type Purse,
  type Question,
  type Step,
} from '../../domain/index.js';

/** A seat, or a name that may hold one. */
type Mention = number | Holder | Account | Actor | null | undefined;

const nobody = (): Mention[] => [];
const itsSeat = ({ seat }: { seat: number }): Mention[] => [seat];
const itsOwner = ({ owner }: { owner: Holder | null }): Mention[] => [owner];
const creditors = (claims: Claim[]): Mention[] => claims.map(({ creditor }) => creditor);

function inCommand(command: Command): Mention[] {
  return [
    'seat' in command ? command.seat : null,
    'firstSeat' in command ? command.firstSeat : null,
    'candidate' in command ? command.candidate : null,
    ...(command.type === 'adjust-money' ? [command.from, command.to] : []),
    command.type === 'adjust-holding' ? command.to : null,
  ];
}

function inQuestion(question: Question): Mention[] {
  return [
    question.seat,
    'piece' in question ? question.piece : null,
    ...(question.kind === 'raise-money' ? [question.debtor, ...creditors(question.claims)] : []),
    ...(question.kind === 'syndicate-offer' ? [question.proposer, ...question.members] : []),
    ...(question.kind === 'vote' ? question.candidates : []),
  ];
}

function inStep(step: Step): Mention[] {
  return [
    'seat' in step ? step.seat : null,
    'picked' in step ? step.picked : null,
    ...('claims' in step ? creditors(step.claims) : []),
    ...('leaders' in step ? [...step.waiting, ...step.leaders] : []),
    ...('then' in step ? [...step.then, ...step.else].flatMap(inStep) : []),
  ];
}

function inPosition(position: Partial<Position>): Mention[] {
  const { players = [], plots = [], shares = [], bonds = [], proposal, syndicate, interestEarned = {} } = position;
  return [
    ...[position.turnSeat, position.lastDice?.seat, position.lastCard?.seat],
    ...[...players, ...(position.ending?.standings ?? [])].flatMap(itsSeat),
    ...[...plots, ...shares, ...bonds].flatMap(itsOwner),
    ...plots.map(({ builtBy }) => builtBy),
    // Proposers, voters, candidates and directors are all members.
    ...(proposal?.members ?? []),
    ...(syndicate?.members ?? []),
    ...(syndicate?.resigned ?? []),
    ...(Object.keys(interestEarned) as Holder[]),
  ];
}

const MENTIONS: { [T in EventType]: (data: EventData[T]) => Mention[] } = {
  'game-created': nobody,
  'game-forked': nobody,
  'game-imported': nobody,
  'command-accepted': ({ command }) => inCommand(command),
  'command-completed': ({ awaiting, steps, timeBanks }) => [
    ...(awaiting ? inQuestion(awaiting) : []),
    ...steps.flatMap(inStep),
    ...(timeBanks?.gained ?? []),
  ],
  'command-undone': ({ restored }) => inPosition(restored),

  'player-joined': itsSeat,
  'entropy-added': itsSeat,
  'player-left': itsSeat,
  'game-started': ({ firstSeat }) => [firstSeat],
  'game-finished': ({ standings }) => standings.flatMap(itsSeat),
  'game-cancelled': nobody,

  'turn-started': itsSeat,
  'turn-missed': itsSeat,
  'turns-forfeited': itsSeat,
  'dice-thrown': itsSeat,
  'piece-moved': itsSeat,
  'piece-placed': itsSeat,
  'lap-earned': itsSeat,
  'lap-completed': itsSeat,
  'player-jailed': itsSeat,
  'jail-turn-served': itsSeat,
  'player-freed': itsSeat,
  'effects-lapsed': nobody,

  'card-drawn': itsSeat,
  'card-kept': itsSeat,
  'card-returned': nobody,
  'news-started': nobody,
  'news-ended': nobody,
  'permit-used': itsSeat,
  'waiver-used': itsSeat,
  'card-played': itsSeat,
  'option-chosen': itsSeat,
  'player-picked': ({ seat, picked }) => [seat, picked],
  'text-applied': itsSeat,

  'money-moved': ({ from, to }) => [from, to],
  'offer-declined': itsSeat,
  'car-bought': itsSeat,
  'car-returned': itsSeat,
  'plot-bought': itsOwner,
  'plot-returned': itsOwner,
  'plot-mortgaged': itsOwner,
  'plot-redeemed': itsOwner,
  'building-erected': ({ builder }) => [builder],
  'building-removed': nobody,
  'sale-demanded': ({ by }) => [by],
  'share-bought': itsOwner,
  'share-granted': itsOwner,
  'share-returned': itsOwner,
  'bond-bought': itsOwner,
  'bond-granted': itsOwner,
  'bond-returned': itsOwner,
  'bonds-drawn': ({ winners }) => winners.flatMap(itsOwner),
  'holding-moved': ({ from, to }) => [from, to],
  'note-taken': ({ seat, debtor }) => [seat, debtor],
  'note-closed': itsSeat,
  'bankruptcy-declared': ({ debtor, claims }) => [debtor, ...creditors(claims)],
  'player-eliminated': itsSeat,

  'syndicate-proposed': itsSeat,
  'syndicate-joined': itsSeat,
  'vote-cast': ({ seat, candidate }) => [seat, candidate],
  'proposal-dropped': nobody,
  'syndicate-formed': ({ members }) => members,
  'holdings-pooled': itsSeat,
  'loan-taken-over': itsSeat,
  'parts-set': ({ putIn }) => Object.keys(putIn).map((member) => seatIn(member as Purse)),
  'member-credited': itsSeat,
  'member-resigned': ({ seat, director }) => [seat, director],
  'first-turn-contested': nobody,
  'game-paused': nobody,
  'game-resumed': nobody,
  'time-given': nobody,
  'seed-replaced': nobody,
  'stand-in-started': itsSeat,
  'stand-in-ended': itsSeat,
  'answer-missed': itsSeat,
  'player-away': itsSeat,
  'player-back': itsSeat,
  'token-replaced': itsSeat,
  'organisers-token-used': itsSeat,
  'syndicate-dissolved': nobody,
};

/** Whether the seat sent the event's command, or the event names it anywhere. */
export function concerns({ type, actor, data }: GameEvent, seat: number): boolean {
  const mentions = (MENTIONS[type] as (data: GameEvent['data']) => Mention[])(data);
  return [actor, ...mentions].some((mention) => (typeof mention === 'string' ? seatIn(mention) : mention) === seat);
}
