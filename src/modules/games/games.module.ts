import { Module } from '@nestjs/common';
import { AuthModule } from '../auth/auth.module.js';
import { EditionsModule } from '../editions/editions.module.js';
import { LimitsModule } from '../limits/limits.module.js';
import { GameCreationService } from './game-creation.service.js';
import { GameLoaderService } from './game-loader.service.js';
import { GamesController } from './games.controller.js';
import { GamesRepository } from './games.repository.js';
import { GamesService } from './games.service.js';

@Module({
  imports: [AuthModule, EditionsModule, LimitsModule],
  controllers: [GamesController],
  providers: [GameCreationService, GameLoaderService, GamesRepository, GamesService],
  exports: [GameCreationService, GameLoaderService, GamesRepository],
})
export class GamesModule {}
