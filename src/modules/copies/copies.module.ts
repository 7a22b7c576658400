import { Module } from '@nestjs/common';
import { AuditModule } from '../audit/audit.module.js';
import { EditionsModule } from '../editions/editions.module.js';
import { GamesModule } from '../games/games.module.js';
import { LimitsModule } from '../limits/limits.module.js';
import { CopiesService } from './copies.service.js';
import { CopiesController } from './copies.controller.js';

@Module({
  imports: [AuditModule, EditionsModule, GamesModule, LimitsModule],
  controllers: [CopiesController],
  providers: [CopiesService],
})
export class CopiesModule {}
