import { FITTED } from './fitted.js';

/** The numbers that say what a lack of cash costs. They are set by reasoning, and checked in matches. */
const SET = {
  /** What a krone costs when it has to be raised at once by a loan, and by a sale. */
  loanCost: 0.2,
  saleCost: 1,
  /** The part of the income on the way that is in hand when a debt falls due. */
  incomeInHand: 0.2,
  /** The part of a building's rent, and of a bond's prize, that is lost when the chance finds too little cash. */
  missedBuilding: 0.5,
  missedBond: 0.5,
};

/** The few numbers of the evaluator that an edition does not give. */
export type Model = typeof SET & {
  /** What idle money earns, as a multiple of the deposit's interest. */
  saving: number;
  /** How long money waits to be invested, beyond the way to the bank, and to become a building. Both are in ways. */
  wait: number;
  buildingWait: number;
  /** The part of a step's income that can be invested within that step. */
  reinvested: number;
  /** The part of a rent that is still collected in the long run, since plots are lost and rivals go out. */
  rentCollected: number;
  /** The spread of the final wealth: a factor on the projection's own, and what is added for each root of a round. */
  spread: number;
  drift: number;
  /** Factors on how much the effects that it does not follow add to that, and on the risk of ruin in the next few turns. */
  upset: number;
  ruin: number;
  /** Wealth is compared at this power. Below 1, the same lead counts for less among the rich. */
  power: number;
};

/** It changes whenever the evaluator would give another answer. */
export const MODEL_NAME = 'projection-1';

export const MODEL: Model = { ...SET, ...FITTED };
