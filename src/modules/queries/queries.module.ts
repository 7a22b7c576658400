import { Module } from '@nestjs/common';
import { EditionsModule } from '../editions/editions.module.js';
import { GamesModule } from '../games/games.module.js';
import { LimitsModule } from '../limits/limits.module.js';
import { LiveModule } from '../live/live.module.js';
import { Backfill } from '../admin/backfill.js';
import { GameListController } from './game-list.controller.js';
import { GameList } from './game-list.js';
import { HistoryController } from './history.controller.js';
import { History } from './history.js';
import { HoldingsController } from './holdings.controller.js';
import { LedgerFiles } from './ledger-files.js';
import { LedgerReader } from './ledger-reader.js';
import { LedgerController } from './ledger.controller.js';

@Module({
  imports: [EditionsModule, GamesModule, LimitsModule, LiveModule],
  controllers: [GameListController, HoldingsController, LedgerController, HistoryController],
  providers: [Backfill, GameList, History, LedgerFiles, LedgerReader],
})
export class QueriesModule {}
