import { Module } from '@nestjs/common';
import { ResponseLimiter } from './response-limiter.service.js';
import { QuotaService } from './quota.service.js';
import { RateLimitService } from './rate-limit.service.js';
import { BodyLimiter } from './body-limiter.service.js';
import { StorageRepository } from './storage.repository.js';
import { StorageService } from './storage.service.js';
import { WorkloadService } from './workload.service.js';

@Module({
  providers: [
    ResponseLimiter,
    QuotaService,
    RateLimitService,
    BodyLimiter,
    StorageRepository,
    StorageService,
    WorkloadService,
  ],
  exports: [ResponseLimiter, QuotaService, StorageService, WorkloadService],
})
export class LimitsModule {}
