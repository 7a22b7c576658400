import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { Scheduler } from './scheduler.js';

@Module({ imports: [GamesModule], providers: [Scheduler] })
export class SchedulerModule {}
