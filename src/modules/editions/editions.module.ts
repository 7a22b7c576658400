import { Module } from '@nestjs/common';
import { LimitsModule } from '../limits/limits.module.js';
import { EditionUploads } from './edition-uploads.js';
import { EditionsController } from './editions.controller.js';
import { Editions } from './editions.js';

@Module({
  imports: [LimitsModule],
  controllers: [EditionsController],
  providers: [Editions, EditionUploads],
  exports: [Editions],
})
export class EditionsModule {}
