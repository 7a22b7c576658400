import { Module } from '@nestjs/common';
import { AdminAccessService } from './admin-access.service.js';
import { ClubAccessService } from './club-access.service.js';
import { GameAccessService } from './game-access.service.js';
import { HiddenGamesRepository } from './hidden-games.repository.js';
import { TokenRepository } from './token.repository.js';
import { TokenService } from './token.service.js';

@Module({
  providers: [
    AdminAccessService,
    ClubAccessService,
    GameAccessService,
    HiddenGamesRepository,
    TokenRepository,
    TokenService,
  ],
  exports: [AdminAccessService, ClubAccessService, GameAccessService, HiddenGamesRepository, TokenService],
})
export class AuthModule {}
