import { Module } from '@nestjs/common';
import { AuthModule } from '../auth/auth.module.js';
import { EditionsModule } from '../editions/editions.module.js';
import { LimitsModule } from '../limits/limits.module.js';
import { GameCreationService } from './game-creation.service.js';
import { GameLoaderService } from './game-loader.service.js';
import { GamesController } from './games.controller.js';
import { GamesRepository } from './games.repository.js';
import { GamesService } from './games.service.js';
import { HidingRepository } from './hiding.repository.js';
import { HidingService } from './hiding.service.js';

@Module({
  imports: [AuthModule, EditionsModule, LimitsModule],
  controllers: [GamesController],
  providers: [GameCreationService, GameLoaderService, GamesRepository, GamesService, HidingRepository, HidingService],
  exports: [GameCreationService, GameLoaderService, GamesRepository, HidingService],
})
export class GamesModule {}
