import { Module } from '@nestjs/common';
import { LimitsModule } from '../limits/limits.module.js';
import { DraftsController } from './drafts.controller.js';
import { EditionsController } from './editions.controller.js';
import { EditionStoreService } from './edition-store.service.js';
import { EditionsService } from './editions.service.js';

@Module({
  imports: [LimitsModule],
  controllers: [EditionsController, DraftsController],
  providers: [EditionStoreService, EditionsService],
  exports: [EditionStoreService],
})
export class EditionsModule {}
