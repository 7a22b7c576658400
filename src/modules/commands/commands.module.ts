import { Module } from '@nestjs/common';
import { AuthModule } from '../auth/auth.module.js';
import { GamesModule } from '../games/games.module.js';
import { LimitsModule } from '../limits/limits.module.js';
import { CommandsController } from './commands.controller.js';
import { CommandsService } from './commands.service.js';
import { OutageService } from './outage.service.js';
import { OutagesRepository } from './outages.repository.js';
import { RefereeService } from './referee.service.js';
import { ReissuesRepository } from './reissues.repository.js';

@Module({
  imports: [AuthModule, GamesModule, LimitsModule],
  controllers: [CommandsController],
  providers: [OutagesRepository, ReissuesRepository, CommandsService, OutageService, RefereeService],
  exports: [OutageService, RefereeService],
})
export class CommandsModule {}
