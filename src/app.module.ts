import { Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_PIPE } from '@nestjs/core';
import { ACCESS_POLICIES, AccessGuard, type AccessPolicies } from './http/access.guard.js';
import { bearerToken } from './http/bearer.js';
import { ProblemFilter } from './http/problem.filter.js';
import { RequestPipe } from './http/validation/request.pipe.js';
import { AdminModule } from './modules/admin/admin.module.js';
import { AnalysisModule } from './modules/analysis/analysis.module.js';
import { AuditModule } from './modules/audit/audit.module.js';
import { AuditService } from './modules/audit/audit.service.js';
import { AdminAccessService } from './modules/auth/admin-access.service.js';
import { AuthModule } from './modules/auth/auth.module.js';
import { ClubAccessService } from './modules/auth/club-access.service.js';
import { GameAccessService } from './modules/auth/game-access.service.js';
import { ClubsModule } from './modules/clubs/clubs.module.js';
import { FeedModule } from './modules/clubs/feed/feed.module.js';
import { LeagueModule } from './modules/clubs/league/league.module.js';
import { MembersModule } from './modules/clubs/members/members.module.js';
import { WebhooksModule } from './modules/clubs/webhooks/webhooks.module.js';
import { CommandsModule } from './modules/commands/commands.module.js';
import { CopiesModule } from './modules/copies/copies.module.js';
import { EditionsModule } from './modules/editions/editions.module.js';
import { GameLoaderService } from './modules/games/game-loader.service.js';
import { GamesModule } from './modules/games/games.module.js';
import { HealthModule } from './modules/health/health.module.js';
import { QueriesModule } from './modules/queries/queries.module.js';
import { RealtimeModule } from './modules/realtime/realtime.module.js';
import { RegisterModule } from './modules/register/register.module.js';
import { SchedulerModule } from './modules/scheduler/scheduler.module.js';
import { WebModule } from './modules/web/web.module.js';

function accessPolicies(
  games: GameAccessService,
  clubs: ClubAccessService,
  admin: AdminAccessService,
  loader: GameLoaderService,
  audits: AuditService,
): AccessPolicies {
  return {
    anyone: (request) => ({ token: bearerToken(request) }),
    reader: (request) => games.reader(request, loader),
    auditor: (request) => games.reader(request, audits.gamesEvenIfDamaged),
    joiner: (request) => games.joiner(request, loader),
    player: (request) => games.player(request, loader),
    'club-reader': (request) => clubs.reader(request),
    'club-insider': (request) => clubs.insider(request),
    'club-insider-or-admin': (request) => clubs.insiderOrAdmin(request),
    'club-organiser': (request) => clubs.organiser(request),
    admin: (request) => admin.admit(request),
  };
}

@Module({
  imports: [
    AuthModule,
    GamesModule,
    CommandsModule,
    QueriesModule,
    AnalysisModule,
    RealtimeModule,
    HealthModule,
    EditionsModule,
    AuditModule,
    RegisterModule,
    CopiesModule,
    ClubsModule,
    LeagueModule,
    MembersModule,
    FeedModule,
    WebhooksModule,
    AdminModule,
    SchedulerModule,
    WebModule,
  ],
  providers: [
    {
      provide: ACCESS_POLICIES,
      useFactory: accessPolicies,
      inject: [GameAccessService, ClubAccessService, AdminAccessService, GameLoaderService, AuditService],
    },
    { provide: APP_GUARD, useClass: AccessGuard },
    { provide: APP_PIPE, useExisting: RequestPipe },
    { provide: APP_FILTER, useClass: ProblemFilter },
  ],
})
export class AppModule {}
