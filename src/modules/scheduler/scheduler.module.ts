import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { Scheduler } from './scheduler.js';
import { Sweeper } from './sweeper.js';
import { TimeGiver } from './time-giver.js';

@Module({ imports: [GamesModule], providers: [Scheduler, Sweeper, TimeGiver] })
export class SchedulerModule {}
