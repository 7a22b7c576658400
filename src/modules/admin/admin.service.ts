import { Injectable } from '@nestjs/common';
import { EventStore } from '../../event-store/event-store.js';
import { problem } from '../../http/problem.js';
import { uuidIn } from '../../log/uuid.js';
import { OPERATION_TEXTS } from '../../wording/service/operation.js';
import { gameNotFound } from '../auth/problems.js';
import { purgeGame } from '../games/register-notes.js';
import type { RebuildDto } from './dto/rebuild.dto.js';
import { RebuildService, type RebuildReport } from './rebuild.service.js';

export type RebuildAnswer = Omit<RebuildReport, 'failed'>;

@Injectable()
export class AdminService {
  constructor(
    private readonly rebuilder: RebuildService,
    private readonly store: EventStore,
  ) {}

  async purge(game: string): Promise<void> {
    const id = uuidIn(game);
    if (id === null || !(await purgeGame(this.store, id))) throw gameNotFound();
  }

  async rebuild({ game }: RebuildDto): Promise<RebuildAnswer> {
    const id = game === undefined ? undefined : uuidIn(game);
    if (id === null) throw gameNotFound();
    const { failed, ...done } = await this.rebuilder.rebuild(id);
    if (failed.length > 0) {
      throw problem('rebuild-failed', OPERATION_TEXTS.rebuildFailed(failed.length, done.games), {
        members: { failed },
      });
    }
    if (game !== undefined && done.games === 0) throw gameNotFound();
    return done;
  }
}
