import { Module } from '@nestjs/common';
import { HealthController } from './health.controller.js';
import { RequestLogger } from './request-logger.service.js';
import { ShutdownService } from './shutdown.service.js';

@Module({ controllers: [HealthController], providers: [ShutdownService, RequestLogger] })
export class HealthModule {}
