import type { Table, Write } from '../../event-store/table.js';
import { newSeed, SeededChance } from '../../log/seeds.js';

interface SeedsRow {
  seed: string;
  earlier: readonly string[];
  /** It came from a backup, so somebody may know what it draws. */
  spent: boolean;
}

export const SEEDS: Table<SeedsRow> = {
  name: 'seeds',
  columns: { seed: 'text', earlier: 'json', spent: 'boolean' },
  key: [],
};

/** A server game's dice and cards, with the secret that they follow from. */
export class StoredSeeds extends SeededChance {
  constructor(
    seed: string,
    earlier: readonly string[] = [],
    readonly spent = false,
  ) {
    super(seed, earlier);
  }

  get write(): Write {
    return { table: SEEDS, put: [{ seed: this.seed, earlier: this.earlierSeeds, spent: this.spent }] };
  }

  replaced(): StoredSeeds {
    return new StoredSeeds(newSeed(), [...this.earlierSeeds, this.seed]);
  }
}
