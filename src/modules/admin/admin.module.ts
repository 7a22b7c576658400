import { Module } from '@nestjs/common';
import { AuthModule } from '../auth/auth.module.js';
import { EditionsModule } from '../editions/editions.module.js';
import { GamesModule } from '../games/games.module.js';
import { LimitsModule } from '../limits/limits.module.js';
import { QueriesModule } from '../queries/queries.module.js';
import { AdminController } from './admin.controller.js';
import { AdminService } from './admin.service.js';
import { BackfillService } from './backfill.service.js';
import { BackupService } from './backup.service.js';
import { BulkPurgeRepository } from './bulk-purge.repository.js';
import { BulkPurgeService } from './bulk-purge.service.js';
import { ListsRepository } from './lists.repository.js';
import { ListsService } from './lists.service.js';
import { ProjectionsRepository } from './projections.repository.js';
import { PurgeService } from './purge.service.js';
import { RebuildService } from './rebuild.service.js';

@Module({
  imports: [AuthModule, EditionsModule, GamesModule, LimitsModule, QueriesModule],
  controllers: [AdminController],
  providers: [
    ProjectionsRepository,
    AdminService,
    BackfillService,
    BackupService,
    BulkPurgeRepository,
    BulkPurgeService,
    ListsRepository,
    ListsService,
    PurgeService,
    RebuildService,
  ],
})
export class AdminModule {}
