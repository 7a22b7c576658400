import { Module } from '@nestjs/common';
import { EditionsModule } from '../editions/editions.module.js';
import { GamesModule } from '../games/games.module.js';
import { LimitsModule } from '../limits/limits.module.js';
import { AuditController } from './audit.controller.js';
import { AuditService } from './audit.service.js';
import { ExportService } from './export.service.js';
import { SigningKeyService } from './signing-key.service.js';
import { UploadPipe } from './upload.pipe.js';

@Module({
  imports: [GamesModule, EditionsModule, LimitsModule],
  controllers: [AuditController],
  providers: [AuditService, ExportService, SigningKeyService, UploadPipe],
  exports: [AuditService, SigningKeyService],
})
export class AuditModule {}
