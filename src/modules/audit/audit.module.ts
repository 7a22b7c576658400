import { Module } from '@nestjs/common';
import { EditionsModule } from '../editions/editions.module.js';
import { GamesModule } from '../games/games.module.js';
import { LimitsModule } from '../limits/limits.module.js';
import { AuditController } from './audit.controller.js';
import { AuditRepository } from './audit.repository.js';
import { AuditService } from './audit.service.js';
import { ExportService } from './export.service.js';
import { SigningKeyService } from './signing-key.service.js';
import { SigningKeysRepository } from './signing-keys.repository.js';
import { UploadPipe } from './upload.pipe.js';

@Module({
  imports: [GamesModule, EditionsModule, LimitsModule],
  controllers: [AuditController],
  providers: [AuditRepository, SigningKeysRepository, AuditService, ExportService, SigningKeyService, UploadPipe],
  exports: [AuditService, SigningKeyService],
})
export class AuditModule {}
