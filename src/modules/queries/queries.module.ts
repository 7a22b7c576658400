import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { LimitsModule } from '../limits/limits.module.js';
import { LiveModule } from '../live/live.module.js';
import { GameListController } from './game-list.controller.js';
import { GameList } from './game-list.js';
import { GameSearch } from './game-search.js';
import { HistoryController } from './history.controller.js';
import { History } from './history.js';
import { HoldingsController } from './holdings.controller.js';
import { Holdings } from './holdings.js';
import { LedgerFiles } from './ledger-files.js';
import { LedgerReader } from './ledger-reader.js';
import { LedgerController } from './ledger.controller.js';
import { StatementController } from './statement.controller.js';
import { Statements } from './statements.js';

@Module({
  imports: [GamesModule, LimitsModule, LiveModule],
  controllers: [GameListController, HoldingsController, LedgerController, HistoryController, StatementController],
  providers: [GameList, GameSearch, History, Holdings, LedgerFiles, LedgerReader, Statements],
  exports: [GameList, History],
})
export class QueriesModule {}
