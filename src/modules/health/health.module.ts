import { Module } from '@nestjs/common';
import { HealthController } from './health.controller.js';
import { Observer } from './observer.js';
import { RateLimits } from '../limits/rate-limits.js';
import { Shutdown } from './shutdown.js';

@Module({ controllers: [HealthController], providers: [Shutdown, RateLimits, Observer] })
export class OperationModule {}
