import type { GameEvent, Reason, Transfer } from '../domain/index.js';
import type { CAUSE_LABELS } from '../wording/causes.js';

/** Why a player's wealth changed. */
export type Cause = keyof typeof CAUSE_LABELS;

/** The sums of a plot or a share. */
export type Column = 'cost' | 'earned' | 'raised';

/** Where a statement puts what an event does to wealth. */
export interface Heading {
  cause: Cause;
  /** For those who lose by it, if that is another. */
  causeOfLoss?: Cause;
  square?: number;
  share?: string;
  column?: Column;
}

const INCOME = { cause: 'income', causeOfLoss: 'expense' } as const;

/** Null where no wealth changes hands. An undo is booked by striking out what it takes back. */
const OF_REASON: Record<Reason, Pick<Heading, 'cause' | 'causeOfLoss' | 'column'> | null> = {
  'starting-cash': { cause: 'starting-cash' },
  'car-purchase': { cause: 'cars' },
  'car-sale': { cause: 'cars' },
  'plot-purchase': { cause: 'plots', column: 'cost' },
  'plot-sale': { cause: 'plots', column: 'raised' },
  'building-purchase': { cause: 'plots', column: 'cost' },
  'building-sale': { cause: 'plots', column: 'raised' },
  mortgage: { cause: 'mortgages', column: 'raised' },
  redemption: { cause: 'mortgages', column: 'cost' },
  'share-purchase': { cause: 'shares', column: 'cost' },
  'share-sale': { cause: 'shares', column: 'raised' },
  'bond-purchase': { cause: 'bonds' },
  'bond-sale': { cause: 'bonds' },
  'bond-prize': { cause: 'bonds' },
  'note-loan': { cause: 'notes' },
  'note-repayment': { cause: 'notes' },
  deposit: null,
  withdrawal: null,
  interest: { cause: 'interest' },
  profit: { cause: 'profit' },
  dividend: { cause: 'dividends-received', causeOfLoss: 'dividends-paid', column: 'earned' },
  rent: { cause: 'rent-received', causeOfLoss: 'rent-paid', column: 'earned' },
  income: INCOME,
  expense: INCOME,
  adjustment: INCOME,
  estate: { cause: 'estate' },
  salary: { cause: 'syndicate' },
  pooling: { cause: 'syndicate' },
  'share-out': { cause: 'syndicate' },
  undo: null,
};

function headingOfTransfer({ reason, rule, square, share }: Transfer): Heading | null {
  const heading = OF_REASON[reason];
  if (!heading?.column || reason === 'dividend') return heading;
  // Here a square is a plot, and not where an effect is printed.
  return {
    ...heading,
    square: share === undefined ? square : undefined,
    share,
    ...(rule === 'R15' && { cause: 'forced-sales' }),
  };
}

/** Null for an event that changes nobody's wealth. `next` is the one after it in its command. */
export function headingOf({ type, data }: GameEvent, next?: GameEvent): Heading | null {
  switch (type) {
    case 'money-moved':
      return headingOfTransfer(data);
    case 'plot-bought':
    case 'building-erected':
    case 'building-removed':
      return { cause: 'plots', square: data.square };
    case 'plot-returned':
      return { cause: data.cause === 'forced-sale' ? 'forced-sales' : 'plots', square: data.square };
    case 'plot-mortgaged':
    case 'plot-redeemed':
    case 'loan-taken-over':
      return { cause: 'mortgages', square: data.square };
    case 'share-bought':
    case 'share-granted':
    case 'share-returned':
      return { cause: 'shares', share: data.share };
    case 'bond-bought':
    case 'bond-granted':
    case 'bond-returned':
      return { cause: 'bonds' };
    case 'holding-moved':
      if (data.thing === 'bond') return { cause: 'bonds' };
      return data.thing === 'share' ? { cause: 'shares', share: data.id } : { cause: 'plots', square: Number(data.id) };
    case 'note-taken':
    case 'note-closed':
      return { cause: 'notes' };
    case 'member-credited':
      // S6: a credit comes just before the sale or the mortgage that it is for.
      if (next?.type === 'car-returned') return { cause: 'cars' };
      return next?.type === 'plot-returned' || next?.type === 'plot-mortgaged' || next?.type === 'holding-moved'
        ? headingOf(next)
        : { cause: 'syndicate' };
    case 'syndicate-formed':
    case 'holdings-pooled':
    case 'parts-set':
    case 'member-resigned':
    case 'syndicate-dissolved':
      return { cause: 'syndicate' };
    case 'game-finished':
      return { cause: 'open-debt' };
    default:
      return null;
  }
}
