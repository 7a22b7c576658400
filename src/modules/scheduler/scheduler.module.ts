import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { SchedulerService } from './scheduler.service.js';
import { SweepService } from './sweep.service.js';
import { OutageRecoveryService } from './outage-recovery.service.js';

@Module({ imports: [GamesModule], providers: [SchedulerService, SweepService, OutageRecoveryService] })
export class SchedulerModule {}
