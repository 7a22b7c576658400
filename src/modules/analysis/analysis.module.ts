import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { LimitsModule } from '../limits/limits.module.js';
import { AnalysisThreads } from './analysis-threads.service.js';
import { AnalysisController } from './analysis.controller.js';
import { AnalysisService } from './analysis.service.js';
import { ReviewService } from './review.service.js';
import { ReviewsRepository } from './reviews.repository.js';

@Module({
  imports: [GamesModule, LimitsModule],
  controllers: [AnalysisController],
  providers: [AnalysisService, AnalysisThreads, ReviewService, ReviewsRepository],
  exports: [AnalysisService],
})
export class AnalysisModule {}
