import type { Holder } from '../domain/index.js';
import { ofGame, plain, type Projection } from './projection.js';

export interface BondRow {
  number: number;
  owner: Holder;
}

export const bonds: Projection<BondRow> = {
  table: { name: 'bonds', columns: { number: 'integer', owner: 'text' }, key: ['number'] },
  inputs: (state) => [state.bonds],
  rows: ({ state }) => state.bonds.map(({ number, owner }) => ({ number, owner })),
  stored: async (prisma, gameId) => plain(await prisma.bond.findMany(ofGame(gameId))),
  compare: (a, b) => a.number - b.number,
};
