import { Module } from '@nestjs/common';
import { LimitsModule } from '../../limits/limits.module.js';
import { ClubsModule } from '../clubs.module.js';
import { LeagueCountService } from './league-count.service.js';
import { LeagueUpdateService } from './league-update.service.js';
import { LeagueController } from './league.controller.js';
import { LeagueRepository } from './league.repository.js';
import { LeagueService } from './league.service.js';

@Module({
  imports: [ClubsModule, LimitsModule],
  controllers: [LeagueController],
  providers: [LeagueRepository, LeagueCountService, LeagueService, LeagueUpdateService],
})
export class LeagueModule {}
