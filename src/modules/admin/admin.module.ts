import { Module } from '@nestjs/common';
import { EditionsModule } from '../editions/editions.module.js';
import { AdminController } from './admin.controller.js';
import { AdminService } from './admin.service.js';
import { BackfillService } from './backfill.service.js';
import { ProjectionsRepository } from './projections.repository.js';
import { RebuildService } from './rebuild.service.js';

@Module({
  imports: [EditionsModule],
  controllers: [AdminController],
  providers: [ProjectionsRepository, AdminService, BackfillService, RebuildService],
})
export class AdminModule {}
