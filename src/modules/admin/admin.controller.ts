import { Body, Controller, Delete, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../http/access.decorator.js';
import { Operation } from '../../http/operation.decorator.js';
import * as schemas from './admin.schemas.js';
import { AdminService, type RebuildAnswer } from './admin.service.js';
import { RebuildDto } from './dto/rebuild.dto.js';

@ApiTags('Operation')
@Controller('v1/admin')
export class AdminController {
  constructor(private readonly admin: AdminService) {}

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
    description:
      'As `finans purge` does, but while the service runs. Its forks and imports are games of their own, and stay.',
    status: 204,
    noContent: 'The game is gone, with its names.',
    idempotency: { record: 'after-work' },
  })
  purge(@Param('id') id: string): Promise<void> {
    return this.admin.purge(id);
  }
}
