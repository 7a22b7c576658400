import type { Text } from '../domain/index.js';

/** The lines of a statement, in their order. */
export const CAUSE_LABELS = {
  'starting-cash': { en: 'Starting cash', da: 'Startkapital' },
  'rent-received': { en: 'Rent received', da: 'Modtaget leje' },
  'rent-paid': { en: 'Rent paid', da: 'Betalt leje' },
  'dividends-received': { en: 'Dividends received', da: 'Modtaget udbytte' },
  'dividends-paid': { en: 'Dividends paid', da: 'Betalt udbytte' },
  interest: { en: 'Interest', da: 'Renter' },
  profit: { en: 'Profit', da: 'Overskud' },
  income: { en: 'Income from cards and squares', da: 'Indtægter fra kort og felter' },
  expense: { en: 'Expenses from cards and squares', da: 'Udgifter fra kort og felter' },
  cars: { en: 'Cars', da: 'Biler' },
  plots: { en: 'Gain or loss on plots and buildings', da: 'Gevinst eller tab på grunde og bygninger' },
  'forced-sales': { en: 'Forced sales', da: 'Tvangssalg' },
  shares: { en: 'Gain or loss on shares', da: 'Gevinst eller tab på aktier' },
  bonds: { en: 'Bonds and their prizes', da: 'Obligationer og deres gevinster' },
  mortgages: { en: 'Cost of mortgages', da: 'Udgifter til belåning' },
  notes: { en: 'Cost of notes', da: 'Udgifter til veksler' },
  syndicate: { en: 'Pooling and sharing in a syndicate', da: 'Indskud og deling i en sammenslutning' },
  estate: { en: 'Estate left to the bank', da: 'Bo overladt til banken' },
  'open-debt': { en: 'Debt open at the end', da: 'Åben gæld ved spillets slutning' },
} satisfies Record<string, Text>;
