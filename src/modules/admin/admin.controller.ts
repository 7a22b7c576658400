import { Body, Controller, Delete, Get, Param, Patch, Post, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Access } from '../../http/access.decorator.js';
import { CurrentCaller, type Caller } from '../../http/caller.js';
import { Operation } from '../../http/operation.decorator.js';
import type { Page } from '../../http/paging.js';
import type { Club } from '../auth/club.js';
import * as schemas from './admin.schemas.js';
import { AdminService, type GameVisibility, type RebuildAnswer } from './admin.service.js';
import { BackupService } from './backup.service.js';
import { BulkPurgeService, type PurgeReport } from './bulk-purge.service.js';
import { AdminClubsQuery, AdminGamesQuery } from './dto/lists.dto.js';
import { PurgeDto } from './dto/purge.dto.js';
import { RebuildDto } from './dto/rebuild.dto.js';
import { VisibilityDto } from './dto/visibility.dto.js';
import { ListsService, type AdminGame } from './lists.service.js';

@ApiTags('Operation')
@Controller('v1/admin')
export class AdminController {
  constructor(
    private readonly admin: AdminService,
    private readonly lists: ListsService,
    private readonly purges: BulkPurgeService,
    private readonly backups: BackupService,
  ) {}

  @Get('games')
  @Access('admin')
  @Operation({
    id: 'listAllGames',
    summary: 'List all games, newest first',
    description: 'Private and hidden ones too. A search reads through the list, so `from` and `to` make it quicker.',
    answer: schemas.adminGamePage,
    errors: [404],
  })
  listGames(@CurrentCaller() caller: Caller, @Query() query: AdminGamesQuery): Promise<Page<AdminGame>> {
    return this.lists.games(caller, query);
  }

  @Get('clubs')
  @Access('admin')
  @Operation({
    id: 'listAllClubs',
    summary: 'List all clubs, newest first',
    description: 'Private ones too.',
    answer: schemas.clubPage,
    errors: [404],
  })
  listClubs(@CurrentCaller() caller: Caller, @Query() query: AdminClubsQuery): Promise<Page<Club>> {
    return this.lists.clubs(caller, query);
  }

  @Patch('games/:id')
  @Access('admin')
  @Operation({
    id: 'setGameVisibility',
    summary: 'Hide a game, or show it again',
    description:
      'A hidden game is 404, and in no list or feed, for all who have none of its tokens or its club’s. Each change adds an entry to the register. ' +
      'Forks, imports and a rematch that are made of it while it is hidden are hidden too. Earlier ones stay as they are.',
    answer: schemas.gameVisibility,
    idempotency: { record: 'after-work' },
  })
  setHidden(@Param('id') id: string, @Body() body: VisibilityDto): Promise<GameVisibility> {
    return this.admin.setHidden(id, body);
  }

  @Post('purges')
  @Access('admin')
  @Operation({
    id: 'purgeGames',
    summary: 'Remove old games for good',
    description:
      'Purges finished and cancelled games one by one, the oldest first, while play goes on. It never purges a rated game. ' +
      'It stops if the caller hangs up. Send it again, with a new `Idempotency-Key` or none, until `remaining` is 0.',
    answer: schemas.purgeReport,
    idempotency: { record: 'after-work' },
  })
  purgeOld(@CurrentCaller() caller: Caller, @Body() body: PurgeDto): Promise<PurgeReport> {
    return this.purges.run(caller, body);
  }

  @Get('backup')
  @Access('admin')
  @Operation({
    id: 'downloadBackup',
    summary: 'Download a backup',
    description:
      'The file that `finans backup` writes, as of one moment, while play goes on. It holds secrets. ' +
      'If it fails on the way, the connection is broken off, and `finans restore` refuses what was received.',
    texts: { 'application/gzip': 'The backup.' },
    download: true,
    errors: [404],
  })
  backup(@CurrentCaller() caller: Caller, @Res() reply: FastifyReply): Promise<void> {
    return this.backups.send(caller, reply);
  }

  @Post('rebuild')
  @Access('admin')
  @Operation({
    id: 'rebuild',
    summary: 'Rebuild projections from the log',
    description: 'Game by game, while play goes on. Answers when done. Without FINANS_ADMIN_TOKEN the route is 404.',
    answer: schemas.rebuildAnswer,
    idempotency: { record: 'after-work' },
  })
  rebuild(@Body() body: RebuildDto): Promise<RebuildAnswer> {
    return this.admin.rebuild(body);
  }

  @Delete('games/:id')
  @Access('admin')
  @Operation({
    id: 'purgeGame',
    summary: 'Remove a game for good',
    description: 'As `finans purge` does, but while the service runs. Its forks and imports, and theirs, are hidden.',
    status: 204,
    noContent: 'The game is gone, with its names.',
    idempotency: { record: 'after-work' },
  })
  purge(@Param('id') id: string): Promise<void> {
    return this.admin.purge(id);
  }
}
