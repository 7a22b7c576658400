import { Module } from '@nestjs/common';
import { EditionsModule } from '../editions/editions.module.js';
import { AdminController } from './admin.controller.js';
import { AdminService } from './admin.service.js';
import { BackfillService } from './backfill.service.js';
import { RebuildService } from './rebuild.service.js';

@Module({
  imports: [EditionsModule],
  controllers: [AdminController],
  providers: [AdminService, BackfillService, RebuildService],
})
export class AdminModule {}
