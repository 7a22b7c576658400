import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { LiveModule } from '../live/live.module.js';
import { GameListController } from './game-list.controller.js';
import { HistoryController } from './history.controller.js';
import { History } from './history.js';
import { HoldingsController } from './holdings.controller.js';
import { LedgerController } from './ledger.controller.js';

@Module({
  imports: [GamesModule, LiveModule],
  controllers: [GameListController, HoldingsController, LedgerController, HistoryController],
  providers: [History],
})
export class QueriesModule {}
