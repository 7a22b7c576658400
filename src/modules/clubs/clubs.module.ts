import { Module } from '@nestjs/common';
import { AuthModule } from '../auth/auth.module.js';
import { CommandsModule } from '../commands/commands.module.js';
import { GamesModule } from '../games/games.module.js';
import { LimitsModule } from '../limits/limits.module.js';
import { QueriesModule } from '../queries/queries.module.js';
import { ClubChangeService } from './club-change.service.js';
import { ClubGamesService } from './club-games.service.js';
import { ClubTokensService } from './club-tokens.service.js';
import { ClubsController } from './clubs.controller.js';
import { ClubsRepository } from './clubs.repository.js';
import { ClubsService } from './clubs.service.js';

@Module({
  imports: [AuthModule, CommandsModule, GamesModule, LimitsModule, QueriesModule],
  controllers: [ClubsController],
  providers: [ClubChangeService, ClubGamesService, ClubsRepository, ClubsService, ClubTokensService],
  exports: [ClubsRepository, ClubChangeService, ClubsService],
})
export class ClubsModule {}
