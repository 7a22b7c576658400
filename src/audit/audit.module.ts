import { Module } from '@nestjs/common';
import { EditionsModule } from '../editions/editions.module.js';
import { GamesModule } from '../games/games.module.js';
import { AuditController } from './audit.controller.js';
import { Audits } from './audits.js';
import { Copier } from './copier.js';
import { CopiesController } from './copies.controller.js';
import { SigningKeys } from './signing-keys.js';
import { Workload } from './workload.js';

@Module({
  imports: [GamesModule, EditionsModule],
  controllers: [AuditController, CopiesController],
  providers: [Audits, Copier, SigningKeys, Workload],
})
export class AuditModule {}
