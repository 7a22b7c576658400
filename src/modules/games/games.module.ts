import { Module } from '@nestjs/common';
import { EditionsModule } from '../editions/editions.module.js';
import { LimitsModule } from '../limits/limits.module.js';
import { GameAccess } from './game-access.js';
import { GameLoader } from './game-loader.js';
import { GamesController } from './games.controller.js';
import { GamesService } from './games.service.js';
import { Lockstep } from './lockstep.js';
import { NewGames } from './new-games.js';
import { Opener } from './opener.js';
import { Outages } from './outages.js';
import { Passes } from './passes.js';
import { Referee } from './referee.js';
import { RematchLinks } from './rematch-links.js';
import { Renderings } from './renderings.js';
import { Reopener } from './reopener.js';
import { TokenReplacer } from './token-replacer.js';

@Module({
  imports: [EditionsModule, LimitsModule],
  controllers: [GamesController],
  providers: [
    GameAccess,
    GameLoader,
    GamesService,
    Lockstep,
    NewGames,
    Opener,
    Outages,
    Passes,
    Referee,
    RematchLinks,
    Renderings,
    Reopener,
    TokenReplacer,
  ],
  exports: [GameAccess, GameLoader, NewGames, Opener, Outages, Referee, RematchLinks, Renderings],
})
export class GamesModule {}
