import { Inject, Injectable } from '@nestjs/common';
import type { Logger } from 'pino';
import { LOGGER } from '../../config/injection.js';
import { GAME_TABLES } from '../../database/tables.js';
import { EventStore, type PurgeSteps } from '../../event-store/event-store.js';
import { HidingService } from '../games/hiding.service.js';
import { REGISTER } from '../games/register-notes.js';

/** Every purge goes through here, by whatever route or command. */
@Injectable()
export class PurgeService {
  constructor(
    private readonly store: EventStore,
    private readonly hiding: HidingService,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  /** Gives the copies that it hid, or null if there is no such game, or `mayGo` spares it. */
  async purge(game: string, mayGo?: PurgeSteps['mayGo']): Promise<string[] | null> {
    if ((await this.store.version(game)) === null) return null;
    // First, since a purge that is interrupted can be repeated only while the game is there.
    const hidden = await this.hideCopies(game);
    const purged = await this.store.purge(game, GAME_TABLES, {
      mayGo,
      farewell: (moment) => [REGISTER.notes(moment, [{ type: 'purged' }])],
      onGone: () => this.logger.info({ game }, 'A game was purged'),
    });
    // Again, for those that were made meanwhile.
    return purged ? [...hidden, ...(await this.hideCopies(game))] : null;
  }

  private async hideCopies(source: string): Promise<string[]> {
    const hidden: string[] = [];
    for (const game of await this.hiding.copiesOf(source)) {
      if (!(await this.hiding.set(game, true))) continue;
      hidden.push(game);
      this.logger.info({ game, source }, 'A copy of a purged game was hidden');
    }
    return hidden;
  }
}
