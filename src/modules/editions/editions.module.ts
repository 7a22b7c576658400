import { Module } from '@nestjs/common';
import { LimitsModule } from '../limits/limits.module.js';
import { AdminEditionsController } from './admin-editions.controller.js';
import { DraftsController } from './drafts.controller.js';
import { EditionsController } from './editions.controller.js';
import { EditionsRepository } from './editions.repository.js';
import { EditionsService } from './editions.service.js';
import { RulesController } from './rules.controller.js';

@Module({
  imports: [LimitsModule],
  controllers: [EditionsController, RulesController, DraftsController, AdminEditionsController],
  providers: [EditionsRepository, EditionsService],
  exports: [EditionsRepository],
})
export class EditionsModule {}
