import { Module } from '@nestjs/common';
import { GamesModule } from '../../games/games.module.js';
import { LimitsModule } from '../../limits/limits.module.js';
import { ClubsModule } from '../clubs.module.js';
import { LeagueCountService } from './league-count.service.js';
import { LeaguePagesRepository } from './league-pages.repository.js';
import { LeagueUpdateService } from './league-update.service.js';
import { LeagueController } from './league.controller.js';
import { LeagueRepository } from './league.repository.js';
import { LeagueService } from './league.service.js';
import { StrikeService } from './strike.service.js';

@Module({
  imports: [ClubsModule, GamesModule, LimitsModule],
  controllers: [LeagueController],
  providers: [
    LeagueRepository,
    LeaguePagesRepository,
    LeagueCountService,
    LeagueService,
    LeagueUpdateService,
    StrikeService,
  ],
})
export class LeagueModule {}
