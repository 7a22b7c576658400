/** The few numbers of the evaluator that an edition does not give. */
export interface Model {
  /** What a krone costs when it has to be raised at once by a loan, and by a sale. */
  loanCost: number;
  saleCost: number;
  /** The part of the income on the way to the bank that is in hand when a rent falls due. */
  incomeInHand: number;
  /** The part of the rent that is lost when a chance to build finds too little cash. */
  missedBuilding: number;
  /** Likewise of a bond's prize. */
  missedBond: number;
  /** The part of idle money that earns interest. */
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
  /** Wealth is compared at this power. Below 1, the same lead counts for less among the rich. */
  power: number;
}

/** It changes whenever the evaluator would give another answer. */
export const MODEL_NAME = 'projection-1';

export const MODEL: Model = {
  loanCost: 0.2,
  saleCost: 0.7,
  incomeInHand: 0.5,
  missedBuilding: 0.5,
  missedBond: 0.5,
  saving: 1.1,
  wait: 1,
  buildingWait: 3,
  reinvested: 0.75,
  rentCollected: 0.9,
  spread: 1,
  drift: 0.0107,
  power: 0.58,
};
