import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { LimitsModule } from '../limits/limits.module.js';
import { QueriesModule } from '../queries/queries.module.js';
import { ClubAccessService } from '../auth/club-access.service.js';
import { ClubChangeService } from './club-change.service.js';
import { ClubGamesService } from './club-games.service.js';
import { ClubsController } from './clubs.controller.js';
import { ClubsService } from './clubs.service.js';
import { MemberIndexService } from './members/member-index.service.js';
import { MembersController } from './members/members.controller.js';
import { MembersService } from './members/members.service.js';
import { Membership } from './membership.js';
import { Revocations } from './revocations.js';
import { LeagueCountService } from './league/league-count.service.js';
import { LeagueUpdateService } from './league/league-update.service.js';
import { LeagueService } from './league/league.service.js';

@Module({
  imports: [GamesModule, LimitsModule, QueriesModule],
  controllers: [ClubsController, MembersController],
  providers: [
    ClubAccessService,
    ClubChangeService,
    ClubGamesService,
    ClubsService,
    MemberIndexService,
    MembersService,
    Membership,
    Revocations,
    LeagueCountService,
    LeagueUpdateService,
    LeagueService,
  ],
  exports: [ClubAccessService, ClubChangeService, MembersService],
})
export class ClubsModule {}
