import { Module } from '@nestjs/common';
import { LimitsModule } from '../limits/limits.module.js';
import { HealthController } from './health.controller.js';
import { RequestLogger } from './request-logger.service.js';
import { ShutdownService } from './shutdown.service.js';

@Module({ imports: [LimitsModule], controllers: [HealthController], providers: [ShutdownService, RequestLogger] })
export class HealthModule {}
