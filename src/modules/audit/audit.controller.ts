import { Body, Controller, Get, Post, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Access } from '../../http/access.decorator.js';
import { CurrentCaller, type Caller } from '../../http/caller.js';
import { LargeBody } from '../../http/json-body.js';
import { Operation } from '../../http/operation.decorator.js';
import { ListingQuery } from '../../http/paging.dto.js';
import type { Page } from '../../http/paging.js';
import { COPY_LIMITS } from '../../log/limits.js';
import type { Receipt } from '../../log/receipt.js';
import { reportOf, type AuditReport } from '../../verify/report.js';
import { CurrentGame } from '../games/auth.decorators.js';
import { MomentQuery } from '../games/dto/queries.dto.js';
import type { LoadedGame } from '../games/game-cache.js';
import * as schemas from './audit.schemas.js';
import { AuditService } from './audit.service.js';
import { ExportService } from './export.service.js';
import { SigningKeyService, type PublicKey } from './signing-key.service.js';
import { UploadPipe, type Upload } from './upload.pipe.js';

@ApiTags('Audit')
@Controller('v1')
export class AuditController {
  constructor(
    private readonly audits: AuditService,
    private readonly exports: ExportService,
    private readonly keys: SigningKeyService,
  ) {}

  @Get('games/:id/audit')
  @Access('auditor')
  @Operation({
    id: 'auditGame',
    summary: 'Audit a game',
    description: 'Runs every check on the stored log. `ok` means that none failed: some may be `unverifiable`.',
    answer: schemas.report,
  })
  async audit(@CurrentGame() game: LoadedGame, @CurrentCaller() caller: Caller): Promise<AuditReport> {
    return reportOf(await this.audits.ofGame(caller, game), caller.language);
  }

  @Get('games/:id/receipt')
  @Access('reader')
  @Operation({
    id: 'getReceipt',
    summary: 'Get a signed receipt for the log so far, or up to a moment',
    description: 'Keep it: it proves later what the log was, should the server show another.',
    answer: schemas.receipt,
  })
  receipt(@CurrentGame() game: LoadedGame, @Query() moment: MomentQuery): Promise<Receipt> {
    return this.exports.receiptAt(game, moment);
  }

  @Get('games/:id/export')
  @Access('reader')
  @Operation({
    id: 'exportGame',
    summary: 'Export a game',
    description: 'One document with the edition, the whole log and a receipt. It holds no token and no secret seed.',
    answer: schemas.exportFile,
    download: true,
  })
  export(@CurrentGame() game: LoadedGame, @CurrentCaller() caller: Caller, @Res() reply: FastifyReply): Promise<void> {
    return this.exports.send(caller, reply, game);
  }

  @Get('keys')
  @Access('anyone')
  @Operation({
    id: 'listKeys',
    summary: 'List the keys that sign receipts',
    description: 'Every public key that this service has used, the oldest first.',
    answer: schemas.publicKeyPage,
  })
  listKeys(@Query() query: ListingQuery): Promise<Page<PublicKey>> {
    return this.keys.page(query);
  }

  @Post('audits')
  @Access('anyone')
  @LargeBody({ bytes: COPY_LIMITS.bytes, unparsed: true })
  @Operation({
    id: 'auditExport',
    summary: 'Audit an export',
    description: 'Keeps nothing of the export. A log that fails a check is answered with 200 and `ok: false`.',
    body: schemas.exportFile,
    answer: schemas.report,
    idempotency: { record: 'after-work' },
  })
  async auditExport(@Body(UploadPipe) { file }: Upload, @CurrentCaller() caller: Caller): Promise<AuditReport> {
    return reportOf(await this.audits.ofExport(caller, file), caller.language);
  }
}
