import { Module } from '@nestjs/common';
import { CommandsModule } from '../commands/commands.module.js';
import { OutageRecoveryService } from './outage-recovery.service.js';
import { SchedulerService } from './scheduler.service.js';
import { SweepService } from './sweep.service.js';

@Module({ imports: [CommandsModule], providers: [SchedulerService, SweepService, OutageRecoveryService] })
export class SchedulerModule {}
