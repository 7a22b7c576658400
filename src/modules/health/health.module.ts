import { Module } from '@nestjs/common';
import { HealthController } from './health.controller.js';
import { Observer } from './observer.js';
import { Shutdown } from './shutdown.js';

@Module({ controllers: [HealthController], providers: [Shutdown, Observer] })
export class HealthModule {}
