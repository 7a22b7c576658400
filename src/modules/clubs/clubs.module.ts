import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { LimitsModule } from '../limits/limits.module.js';
import { QueriesModule } from '../queries/queries.module.js';
import { ClubAccess } from './club-access.js';
import { ClubChanges } from './club-changes.js';
import { ClubGames } from './club-games.js';
import { ClubsController } from './clubs.controller.js';
import { ClubsService } from './clubs.service.js';
import { MemberIndexer } from './member-indexer.js';
import { MembersController } from './members.controller.js';
import { Members } from './members.js';
import { Membership } from './membership.js';
import { Revocations } from './revocations.js';
import { TableCounter } from './table-counter.js';
import { TableKeeper } from './table-keeper.js';
import { Tables } from './tables.js';

@Module({
  imports: [GamesModule, LimitsModule, QueriesModule],
  controllers: [ClubsController, MembersController],
  providers: [
    ClubAccess,
    ClubChanges,
    ClubGames,
    ClubsService,
    MemberIndexer,
    Members,
    Membership,
    Revocations,
    TableCounter,
    TableKeeper,
    Tables,
  ],
  exports: [ClubAccess, ClubChanges, Members],
})
export class ClubsModule {}
