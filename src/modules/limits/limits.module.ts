import { Module } from '@nestjs/common';
import { ResponseLimiter } from './response-limiter.service.js';
import { QuotaService } from './quota.service.js';
import { RateLimitService } from './rate-limit.service.js';
import { BodyLimiter } from './body-limiter.service.js';
import { WorkloadService } from './workload.service.js';

@Module({
  providers: [ResponseLimiter, QuotaService, RateLimitService, BodyLimiter, WorkloadService],
  exports: [ResponseLimiter, QuotaService, WorkloadService],
})
export class LimitsModule {}
