// Written by `npm run analysis -- fit`.
export const FITTED = {
  saving: 1.17,
  wait: 0.474,
  buildingWait: 3.87,
  reinvested: 0.372,
  rentCollected: 0.955,
  spread: 0.811,
  drift: 0.00236,
  power: 0.482,
  upset: 0.527,
  ruin: 1.16,
};
