import { Module } from '@nestjs/common';
import { Answers } from './answers.js';
import { Quotas } from './quotas.js';
import { RateLimits } from './rate-limits.js';
import { RequestBodies } from './request-bodies.js';
import { Workload } from './workload.js';

@Module({ providers: [Answers, Quotas, RateLimits, RequestBodies, Workload], exports: [Answers, Quotas, Workload] })
export class LimitsModule {}
