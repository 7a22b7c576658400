import { Module } from '@nestjs/common';
import { EditionsModule } from '../editions/editions.module.js';
import { AdminAccess } from './admin-access.js';
import { AdminController } from './admin.controller.js';
import { AdminService } from './admin.service.js';
import { Backfill } from './backfill.js';
import { Rebuilder } from './rebuilder.js';

@Module({
  imports: [EditionsModule],
  controllers: [AdminController],
  providers: [AdminAccess, AdminService, Backfill, Rebuilder],
  exports: [AdminAccess],
})
export class AdminModule {}
