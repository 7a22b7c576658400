import { Module } from '@nestjs/common';
import { AnalysisModule } from '../analysis/analysis.module.js';
import { CommandsModule } from '../commands/commands.module.js';
import { GamesModule } from '../games/games.module.js';
import { OutageRecoveryService } from './outage-recovery.service.js';
import { SchedulerService } from './scheduler.service.js';
import { SweepService } from './sweep.service.js';

@Module({
  imports: [AnalysisModule, CommandsModule, GamesModule],
  providers: [SchedulerService, SweepService, OutageRecoveryService],
})
export class SchedulerModule {}
