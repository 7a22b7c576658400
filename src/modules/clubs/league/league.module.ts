import { Module } from '@nestjs/common';
import { LimitsModule } from '../../limits/limits.module.js';
import { LeagueCountService } from './league-count.service.js';
import { LeagueUpdateService } from './league-update.service.js';
import { LeagueController } from './league.controller.js';
import { LeagueService } from './league.service.js';

@Module({
  imports: [LimitsModule],
  controllers: [LeagueController],
  providers: [LeagueCountService, LeagueService, LeagueUpdateService],
})
export class LeagueModule {}
