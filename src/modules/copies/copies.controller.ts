import { Body, Controller, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../http/access.decorator.js';
import { CurrentCaller, type Caller } from '../../http/caller.js';
import { IdempotencyKey } from '../../http/idempotency/idempotency.interceptor.js';
import type { RequestKey } from '../../http/idempotency/request-key.js';
import { LargeBody } from '../../http/json-body.js';
import { Operation } from '../../http/operation.decorator.js';
import { COPY_LIMITS } from '../../log/limits.js';
import { exportFile } from '../audit/audit.schemas.js';
import { UploadPipe, type Upload } from '../audit/upload.pipe.js';
import { CurrentGame } from '../games/auth.decorators.js';
import type { LoadedGame } from '../games/game-cache.js';
import { pathOfGame } from '../games/game-creation.service.js';
import * as schemas from './copies.schemas.js';
import { CopiesService, type CopiedGame, type ImportedGame } from './copies.service.js';
import { ImportQuery } from './dto/import.dto.js';
import { NewForkDto } from './dto/new-fork.dto.js';

/** The routes that make a game of a log from elsewhere: from an export, or from another game. */
@ApiTags('Audit')
@Controller('v1')
export class CopiesController {
  constructor(private readonly copier: CopiesService) {}

  @Post('imports')
  @Access('anyone')
  @LargeBody({ bytes: COPY_LIMITS.bytes, unparsed: true })
  @Operation({
    id: 'importGame',
    summary: 'Import an export as a new game',
    description:
      'The export is audited first. One that fails is refused with `invalid-log`, and nothing is stored. ' +
      'One signed by an unknown key is accepted, and `game.origin.keyKnown` is then false.',
    body: exportFile,
    status: 201,
    answer: schemas.importedGame,
    location: pathOfGame,
    idempotency: { record: 'with-work', secret: true },
  })
  import(
    @Body(UploadPipe) { file }: Upload,
    @Query() { paused }: ImportQuery,
    @CurrentCaller() caller: Caller,
    @IdempotencyKey() key: RequestKey | null,
  ): Promise<ImportedGame> {
    return this.copier.import(caller, file, key, paused);
  }

  @Post('games/:id/forks')
  @Access('reader')
  @Operation({
    id: 'forkGame',
    summary: 'Play on from any version, as a new game',
    description: 'The fork has new tokens and a new seed, and its parent’s rules. The parent is left untouched.',
    status: 201,
    answer: schemas.copiedGame,
    location: pathOfGame,
    idempotency: { record: 'with-work', secret: true },
  })
  fork(
    @CurrentGame() game: LoadedGame,
    @Body() fork: NewForkDto,
    @CurrentCaller() caller: Caller,
    @IdempotencyKey() key: RequestKey | null,
  ): Promise<CopiedGame> {
    return this.copier.fork(caller, game, fork, key);
  }
}
