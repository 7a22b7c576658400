import { Module } from '@nestjs/common';
import { EditionsModule } from '../editions/editions.module.js';
import { LimitsModule } from '../limits/limits.module.js';
import { GameAccessService } from '../auth/game-access.service.js';
import { GameLoaderService } from './game-loader.service.js';
import { GamesController } from './games.controller.js';
import { GamesService } from './games.service.js';
import { Lockstep } from './lockstep.js';
import { NewGames } from './new-games.js';
import { GameCreationService } from './game-creation.service.js';
import { OutageService } from '../commands/outage.service.js';
import { Passes } from './passes.js';
import { RefereeService } from '../commands/referee.service.js';
import { RematchLinks } from './rematch-links.js';
import { Renderings } from './renderings.js';
import { Reopener } from './reopener.js';
import { TokenReplacer } from '../auth/token.service.js';

@Module({
  imports: [EditionsModule, LimitsModule],
  controllers: [GamesController],
  providers: [
    GameAccessService,
    GameLoaderService,
    GamesService,
    Lockstep,
    NewGames,
    GameCreationService,
    OutageService,
    Passes,
    RefereeService,
    RematchLinks,
    Renderings,
    Reopener,
    TokenReplacer,
  ],
  exports: [GameAccessService, GameLoaderService, NewGames, GameCreationService, OutageService, RefereeService, RematchLinks, Renderings],
})
export class GamesModule {}
