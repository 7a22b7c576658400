import { Controller, Get, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Operation } from '../../http/operation.decorator.js';
import { EventStore } from '../../event-store/event-store.js';
import type { StoredEvent } from '../../log/stored-event.js';
import { Doorkeeper } from '../games/doorkeeper.js';
import type { LoadedGame } from '../games/game-cache.js';
import { gameNotFound } from '../games/problems.js';
import { Answers } from '../limits/answers.js';
import { CurrentCaller, type Caller } from '../../http/caller.js';
import { Workload } from '../limits/workload.js';
import { isNotModified } from '../../http/etag.js';
import { languageOf } from '../../http/language.js';
import { badCursor, DEFAULT_LISTING, ListingQuery, pageOf, type Page } from '../../http/paging.js';
import { validQuery } from '../../http/validation.js';
import { Audits } from './audits.js';
import { reportOf, type AuditReport } from '../../verify/check.js';
import { writeExport } from '../../log/export-file.js';
import type { Receipt } from '../../log/receipt.js';
import { SigningKeys, type PublicKey } from './signing-keys.js';

@Controller('v1')
export class AuditController {
  constructor(
    private readonly door: Doorkeeper,
    private readonly store: EventStore,
    private readonly keys: SigningKeys,
    private readonly audits: Audits,
    private readonly workload: Workload,
    private readonly answers: Answers,
  ) {}

  @Get('games/:id/audit')
  @Operation({
    id: 'auditGame',
    tag: 'Audit',
    summary: 'Audit a game',
    description: 'Runs every check on the stored log. `ok` means that none failed: some may be `unverifiable`.',
    token: 'reader',
    answer: 'AuditReport',
  })
  async audit(@Req() request: FastifyRequest, @CurrentCaller() caller: Caller): Promise<AuditReport> {
    const { game } = await this.door.admitReader(request, (id) => this.audits.loadEvenIfDamaged(id));
    return reportOf(await this.audits.ofGame(caller, game), languageOf(request));
  }

  @Get('games/:id/receipt')
  @Operation({
    id: 'getReceipt',
    tag: 'Audit',
    summary: 'Get a signed receipt for the log so far',
    description: 'Keep it: it proves later what the log was, should the server show another.',
    token: 'reader',
    answer: 'Receipt',
  })
  async receipt(@Req() request: FastifyRequest): Promise<Receipt> {
    return this.receiptFor((await this.door.admitReader(request)).game);
  }

  @Get('games/:id/export')
  @Operation({
    id: 'exportGame',
    tag: 'Audit',
    summary: 'Export a game',
    description: 'One document with the edition, the whole log and a receipt. It holds no token and no secret seed.',
    token: 'reader',
    answer: 'Export',
    download: true,
  })
  async export(
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
    @CurrentCaller() caller: Caller,
  ): Promise<void> {
    const { game } = await this.door.admitReader(request);
    const receipt = this.receiptFor(game);
    if (isNotModified(request, reply, `export ${receipt.signature}`)) return reply.status(304).send();
    await this.answers.download(caller, reply, {
      name: `finans-${receipt.game}.json`,
      type: 'application/json; charset=utf-8',
      events: receipt.version,
      pieces: writeExport(game.board.edition, this.pagesUpTo(caller, receipt), receipt),
    });
  }

  @Get('keys')
  @Operation({
    id: 'listKeys',
    tag: 'Audit',
    summary: 'List the keys that sign receipts',
    description: 'Every public key that this service has used, the oldest first.',
    query: ListingQuery,
    answer: 'PublicKeyPage',
  })
  async listKeys(@Req() request: FastifyRequest): Promise<Page<PublicKey>> {
    const { limit = DEFAULT_LISTING, after } = validQuery(ListingQuery, request);
    const keys = await this.keys.list();
    const start = keys.findIndex(({ id }) => id === after) + 1;
    if (after !== undefined && start === 0) throw badCursor();
    return pageOf(keys.slice(start), limit, ({ id }) => id);
  }

  private receiptFor({ state: { id, version, status }, hash }: LoadedGame): Receipt {
    return this.keys.receipt({ game: id, version, hash, status });
  }

  /** Breaks the answer off if the game is purged meanwhile, so that half a log is never taken for a whole export. */
  private async *pagesUpTo(caller: Caller, { game, version }: Receipt): AsyncGenerator<StoredEvent[]> {
    yield* this.workload.pages(caller, version, this.store.pages(game, 0, version));
    if ((await this.store.version(game)) === null) throw gameNotFound();
  }
}
