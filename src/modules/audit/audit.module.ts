import { Module } from '@nestjs/common';
import { EditionsModule } from '../editions/editions.module.js';
import { GamesModule } from '../games/games.module.js';
import { LimitsModule } from '../limits/limits.module.js';
import { AuditController } from './audit.controller.js';
import { Audits } from './audits.js';
import { Exports } from './exports.js';
import { SigningKeys } from './signing-keys.js';
import { UploadPipe } from './upload.pipe.js';

@Module({
  imports: [GamesModule, EditionsModule, LimitsModule],
  controllers: [AuditController],
  providers: [Audits, Exports, SigningKeys, UploadPipe],
  exports: [Audits, SigningKeys],
})
export class AuditModule {}
