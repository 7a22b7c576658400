import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { LimitsModule } from '../limits/limits.module.js';
import { GameListController } from './game-list.controller.js';
import { GameListRepository } from './game-list.repository.js';
import { GameListService } from './game-list.service.js';
import { GameRowsRepository } from './game-rows.repository.js';
import { GameSearchRepository } from './game-search.repository.js';
import { GuideController } from './guide.controller.js';
import { HistoryController } from './history.controller.js';
import { HistoryService } from './history.service.js';
import { HoldingsController } from './holdings.controller.js';
import { HoldingsService } from './holdings.service.js';
import { LedgerFileService } from './ledger-file.service.js';
import { LedgerController } from './ledger.controller.js';
import { LedgerService } from './ledger.service.js';
import { StatementController } from './statement.controller.js';
import { StatementService } from './statement.service.js';

@Module({
  imports: [GamesModule, LimitsModule],
  controllers: [
    GameListController,
    HoldingsController,
    LedgerController,
    HistoryController,
    StatementController,
    GuideController,
  ],
  providers: [
    GameListService,
    GameListRepository,
    GameSearchRepository,
    GameRowsRepository,
    HistoryService,
    HoldingsService,
    LedgerFileService,
    LedgerService,
    StatementService,
  ],
  exports: [GameListRepository, HistoryService],
})
export class QueriesModule {}
