import { Inject, Injectable } from '@nestjs/common';
import type { Logger } from 'pino';
import { LOGGER } from '../../config/injection.js';
import { problem } from '../../http/problem.js';
import { uuidIn } from '../../log/uuid.js';
import { OPERATION_TEXTS } from '../../wording/service/operation.js';
import { gameNotFound } from '../auth/problems.js';
import { HidingService } from '../games/hiding.service.js';
import { BackupService } from './backup.service.js';
import type { RebuildDto } from './dto/rebuild.dto.js';
import { VisibilityDto } from './dto/visibility.dto.js';
import { PurgeService } from './purge.service.js';
import { RebuildService, type RebuildReport } from './rebuild.service.js';

export type RebuildAnswer = Omit<RebuildReport, 'failed'>;

export interface GameVisibility {
  id: string;
  hidden: boolean;
}

@Injectable()
export class AdminService {
  constructor(
    private readonly rebuilder: RebuildService,
    private readonly purges: PurgeService,
    private readonly backups: BackupService,
    private readonly hiding: HidingService,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async purge(game: string): Promise<void> {
    const id = uuidIn(game);
    if (id === null || !(await this.backups.outsideBackup(() => this.purges.purge(id)))) throw gameNotFound();
  }

  async setHidden(game: string, { hidden }: VisibilityDto): Promise<GameVisibility> {
    const id = uuidIn(game);
    const changed = id === null ? null : await this.hiding.set(id, hidden);
    if (id === null || changed === null) throw gameNotFound();
    if (changed) this.logger.info({ game: id }, hidden ? 'A game was hidden' : 'A hidden game was shown again');
    return { id, hidden };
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
