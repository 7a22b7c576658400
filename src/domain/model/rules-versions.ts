import type { Setup } from './setup.js';

/** Oldest first. A game is refereed for life by the one in its first event, and so are its forks. */
export const RULES_VERSIONS = [1, 2, 3] as const;
export type RulesVersion = (typeof RULES_VERSIONS)[number];

/** The newest, which a game gets unless its host names another. */
export const RULES_VERSION: RulesVersion = 3;

/** Every way in which the versions differ, with the first version that has it. */
const SINCE = {
  absentPlayersAreHurried: 2,
  bondsCanBePaidFromDeposit: 2,
  buildingFetchesAtMostItsPrice: 2,
  carCountsInEstate: 2,
  clockSellsNoMoreThanNeeded: 3,
  controlsDoNotDelayBots: 3,
  dealingsAreLimitedEverywhere: 3,
  debtToResignerGoesToBank: 2,
  interruptedQuestionKeepsItsTime: 3,
  membersAreCreditedForPlots: 2,
  membersCarsAreReserve: 3,
  membersOweTheirShortfall: 3,
  notesFallDueAtWindingUp: 2,
  openDebtIsRaisedAtEnd: 2,
  partsEvenOutOverLaps: 3,
  passingProfitSquareEarnsLap: 2,
  pendingIsCarriedOutAtEnd: 3,
  plotCountsAtLeastItsLoan: 2,
  peopleHaveTimeBanks: 3,
  prisonerMayPass: 3,
  redemptionsAreLentToMembers: 2,
  salaryIsEarnedOverLaps: 3,
  saleCannotEscapeDebt: 2,
  stepsReferToEdition: 3,
  syndicateOutlivesResignation: 2,
  untimedGamesEndByRounds: 3,
} satisfies Record<string, RulesVersion>;

export type Rules = Record<keyof typeof SINCE, boolean>;

function rulesAt(version: number): Rules {
  return Object.fromEntries(Object.entries(SINCE).map(([name, since]) => [name, version >= since])) as Rules;
}

const BY_VERSION = new Map<number, Rules>(RULES_VERSIONS.map((version) => [version, rulesAt(version)]));

export function isRulesVersion(version: number): version is RulesVersion {
  return BY_VERSION.has(version);
}

/** Release 0.1.0 imported logs that named any version, and played them on by version 1. */
export function rulesOf({ setup }: { setup: Pick<Setup, 'rulesVersion'> }): Rules {
  return BY_VERSION.get(setup.rulesVersion) ?? rulesAt(1);
}
