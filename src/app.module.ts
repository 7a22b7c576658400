import { Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_PIPE } from '@nestjs/core';
import { ACCESS_POLICIES, AccessGuard, type AccessPolicies } from './http/access.guard.js';
import { bearerToken } from './http/bearer.js';
import { ProblemFilter } from './http/problem.filter.js';
import { RequestPipe } from './http/validation/request.pipe.js';
import { AdminAccess } from './modules/admin/admin-access.js';
import { AdminModule } from './modules/admin/admin.module.js';
import { AuditModule } from './modules/audit/audit.module.js';
import { Audits } from './modules/audit/audits.js';
import { ClubAccess } from './modules/clubs/club-access.js';
import { ClubsModule } from './modules/clubs/clubs.module.js';
import { ClubFeedModule } from './modules/club-feed/club-feed.module.js';
import { CopiesModule } from './modules/copies/copies.module.js';
import { EditionsModule } from './modules/editions/editions.module.js';
import { GameAccess } from './modules/games/game-access.js';
import { GamesModule } from './modules/games/games.module.js';
import { HealthModule } from './modules/health/health.module.js';
import { LiveModule } from './modules/live/live.module.js';
import { QueriesModule } from './modules/queries/queries.module.js';
import { RegisterModule } from './modules/register/register.module.js';
import { SchedulerModule } from './modules/scheduler/scheduler.module.js';
import { ScreensModule } from './modules/screens/screens.module.js';
import { WebModule } from './modules/web/web.module.js';
import { WebhooksModule } from './modules/webhooks/webhooks.module.js';

function accessPolicies(games: GameAccess, audits: Audits, clubs: ClubAccess, admin: AdminAccess): AccessPolicies {
  return {
    anyone: (request) => ({ token: bearerToken(request) }),
    reader: (request) => games.reader(request),
    auditor: (request) => games.reader(request, (id) => audits.loadEvenIfDamaged(id)),
    joiner: (request) => games.joiner(request),
    player: (request) => games.player(request),
    'club-reader': (request) => clubs.reader(request),
    'club-insider': (request) => clubs.insider(request),
    'club-organiser': (request) => clubs.organiser(request),
    admin: (request) => admin.admit(request),
  };
}

@Module({
  imports: [
    GamesModule,
    QueriesModule,
    LiveModule,
    ScreensModule,
    HealthModule,
    EditionsModule,
    AuditModule,
    RegisterModule,
    CopiesModule,
    ClubsModule,
    ClubFeedModule,
    WebhooksModule,
    AdminModule,
    SchedulerModule,
    WebModule,
  ],
  providers: [
    { provide: ACCESS_POLICIES, useFactory: accessPolicies, inject: [GameAccess, Audits, ClubAccess, AdminAccess] },
    { provide: APP_GUARD, useClass: AccessGuard },
    { provide: APP_PIPE, useExisting: RequestPipe },
    { provide: APP_FILTER, useClass: ProblemFilter },
  ],
})
export class AppModule {}
