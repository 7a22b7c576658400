import { Injectable } from '@nestjs/common';
import { EventStore } from '../../event-store/event-store.js';
import { OUTBOX } from '../../event-store/outbox.js';
import type { Write } from '../../event-store/table.js';
import { asLogged } from '../../log/logged-event.js';
import { isUuid } from '../../log/uuid.js';
import { HIDDEN_GAMES } from '../auth/hidden-games.repository.js';
import { FIRST_FREE_PLACE, HidingRepository } from './hiding.repository.js';
import type { Opening } from './opening.js';
import { REGISTER } from './register-notes.js';

/** The games that a new one has its names from, the nearest first. */
function sourcesOf({ state, events, previous }: Opening): string[] {
  const named = asLogged(events.filter(({ type }) => /^game-(created|forked|imported)$/.test(type))).flatMap(
    (event) => {
      if (event.type === 'game-created') return [event.data.game];
      return event.type === 'game-forked' || event.type === 'game-imported'
        ? [event.data.source.game, event.data.game]
        : [];
    },
  );
  return [...(previous ? [previous] : []), ...named.reverse()].filter((id) => id !== state.id && isUuid(id));
}

/** Hides games from strangers, and says so in the register. */
@Injectable()
export class HidingService {
  constructor(
    private readonly repository: HidingRepository,
    private readonly store: EventStore,
  ) {}

  /** Whether that changed anything, or null if there is no such game. */
  async set(game: string, hidden: boolean): Promise<boolean | null> {
    let changed = false;
    const found = await this.store.rewrite(game, [], async ({ prisma, version }) => {
      changed = await this.repository.set(prisma, game, hidden);
      if (changed) await this.repository.note(prisma, game, version, { type: hidden ? 'hidden' : 'unhidden' });
    });
    return found ? changed : null;
  }

  /** The forks and imports of a game, and theirs. A log names its line of descent, so a purged copy is no gap. */
  async copiesOf(game: string): Promise<string[]> {
    const found = new Set([game]);
    for (const source of found) for await (const copy of this.repository.naming(source)) found.add(copy);
    return [...found].slice(1);
  }

  /**
   * A copy or a rematch of a hidden or purged game is hidden from the start. `open` commits the game with the writes
   * that it is given.
   */
  async opening(opening: Opening, open: (writes: Write[]) => Promise<void>): Promise<void> {
    const sources = sourcesOf(opening);
    const isWithdrawn = async (): Promise<boolean> => sources.length > 0 && this.repository.isWithdrawn(sources);
    if (await isWithdrawn()) {
      const { version, at } = opening.state;
      const note = { topic: REGISTER.name, version, place: FIRST_FREE_PLACE, at, data: { type: 'hidden' } };
      return open([
        { table: HIDDEN_GAMES, put: [{}] },
        { table: OUTBOX, put: [note] },
      ]);
    }
    await open([]);
    // A purge that ran meanwhile could not see this game yet.
    if (await isWithdrawn()) await this.set(opening.state.id, true);
  }
}
