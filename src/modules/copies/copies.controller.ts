import { createHash } from 'node:crypto';
import { Controller, Post, Req, Res } from '@nestjs/common';
import { ApiSchema } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Operation } from '../../http/operation.decorator.js';
import { Doorkeeper } from '../games/doorkeeper.js';
import { CurrentCaller, type Caller } from '../../http/caller.js';
import { bearerToken } from '../../http/bearer.js';
import { Field, wholeNumber } from '../../http/fields.js';
import { LargeBody } from '../../http/json-body.js';
import { languageOf } from '../../http/language.js';
import { validBody } from '../../http/validation.js';
import { answerWith, Idempotency } from '../../http/idempotency/idempotency.js';
import { RequestKey } from '../../http/idempotency/request-key.js';
import { Audits } from '../audit/audits.js';
import { reportOf, type AuditReport } from '../../verify/check.js';
import { Copier, type CopiedGame, type ImportedGame } from './copier.js';
import { piecesOf } from '../../log/export-file.js';
import { MAX_EXPORT_BYTES } from '../../log/limits.js';
import { Pacer } from '../../json/pacer.js';

@ApiSchema({ name: 'NewFork' })
class NewForkDto {
  @Field(wholeNumber(0), {
    optional: true,
    description: 'The version to play on from, rounded down to a whole command. Default: the latest.',
  })
  at?: number;
}

function uploadOf({ body }: FastifyRequest): Buffer {
  return Buffer.isBuffer(body) ? body : Buffer.alloc(0);
}

/** An upload is too large to hash in one go, so its digest stands for it. */
async function keyForUpload(request: FastifyRequest, { signal }: Caller, secret: boolean): Promise<RequestKey | null> {
  if (request.headers['idempotency-key'] === undefined) return null;
  const digest = createHash('sha256');
  for await (const piece of piecesOf(uploadOf(request), new Pacer(signal))) digest.update(piece);
  return RequestKey.of(request, bearerToken(request), digest.digest('hex'), secret);
}

/** The routes that take a log from elsewhere: from an export, or from another game. */
@Controller('v1')
export class CopiesController {
  constructor(
    private readonly door: Doorkeeper,
    private readonly audits: Audits,
    private readonly copier: Copier,
    private readonly idempotency: Idempotency,
  ) {}

  @Post('audits')
  @LargeBody({ bytes: MAX_EXPORT_BYTES, unparsed: true })
  @Operation({
    id: 'auditExport',
    tag: 'Audit',
    summary: 'Audit an export',
    description: 'Keeps nothing of the export. A log that fails a check is answered with 200 and `ok: false`.',
    body: 'Export',
    answer: 'AuditReport',
  })
  async audit(
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
    @CurrentCaller() caller: Caller,
  ): Promise<AuditReport> {
    const report = async (): Promise<AuditReport> =>
      reportOf(await this.audits.ofExport(caller, uploadOf(request)), languageOf(request));
    return answerWith(reply, await this.idempotency.remember(await keyForUpload(request, caller, false), report));
  }

  @Post('imports')
  @LargeBody({ bytes: MAX_EXPORT_BYTES, unparsed: true })
  @Operation({
    id: 'importGame',
    tag: 'Audit',
    summary: 'Import an export as a new game',
    description:
      'The export is audited first. One that fails is refused with `invalid-log`, and nothing is stored. ' +
      'One signed by an unknown key is accepted, and `game.origin.keyKnown` is then false.',
    body: 'Export',
    status: 201,
    answer: 'ImportedGame',
  })
  async import(
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
    @CurrentCaller() caller: Caller,
  ): Promise<ImportedGame> {
    const key = await keyForUpload(request, caller, true);
    return this.open(reply, key, () => this.copier.import(caller, uploadOf(request), languageOf(request), key));
  }

  @Post('games/:id/forks')
  @Operation({
    id: 'forkGame',
    tag: 'Audit',
    summary: 'Play on from any version, as a new game',
    description: 'The fork has new tokens and a new seed, and the access of its parent, which is left untouched.',
    token: 'reader',
    body: NewForkDto,
    status: 201,
    answer: 'CopiedGame',
  })
  async fork(
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
    @CurrentCaller() caller: Caller,
  ): Promise<CopiedGame> {
    const { game, token } = await this.door.admitReader(request);
    const fork = validBody(NewForkDto, request.body);
    const key = RequestKey.of(request, token, fork, true);
    return this.open(reply, key, () => this.copier.fork(caller, game, fork.at, languageOf(request), key));
  }

  private async open<Answer extends CopiedGame>(
    reply: FastifyReply,
    key: RequestKey | null,
    copy: () => Promise<Answer>,
  ): Promise<Answer> {
    const opened = await this.idempotency.once(key, copy);
    reply.header('location', `/v1/games/${opened.answer.game.id}`);
    return answerWith(reply, opened);
  }
}
