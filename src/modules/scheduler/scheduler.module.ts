import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { Scheduler } from './scheduler.js';
import { Sweeper } from './sweeper.js';

@Module({ imports: [GamesModule], providers: [Scheduler, Sweeper] })
export class SchedulerModule {}
