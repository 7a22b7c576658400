import { Module } from '@nestjs/common';
import { EditionsModule } from '../editions/editions.module.js';
import { GamesModule } from '../games/games.module.js';
import { LimitsModule } from '../limits/limits.module.js';
import { AuditController } from './audit.controller.js';
import { Audits } from './audits.js';
import { Copier } from '../copies/copier.js';
import { CopiesController } from '../copies/copies.controller.js';
import { SigningKeys } from './signing-keys.js';

@Module({
  imports: [GamesModule, EditionsModule, LimitsModule],
  controllers: [AuditController, CopiesController],
  providers: [Audits, Copier, SigningKeys],
})
export class AuditModule {}
