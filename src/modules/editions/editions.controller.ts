import { Controller, Get, Param, Post, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Operation } from '../../http/operation.decorator.js';
import type { Edition } from '../../domain/index.js';
import { CurrentCaller, type Caller } from '../../http/caller.js';
import { Workload } from '../limits/workload.js';
import { LargeBody } from '../../http/json-body.js';
import { DEFAULT_LISTING, ListingQuery, type Page } from '../../http/paging.js';
import { validQuery } from '../../http/validation.js';
import { answerWith, Idempotency } from '../../http/idempotency/idempotency.js';
import { RequestKey } from '../../http/idempotency/request-key.js';
import { EditionUploads } from './edition-uploads.js';
import { Editions, STANDARD, type EditionSummary } from './editions.js';

const MAX_EDITION_BYTES = 1024 * 1024;

export type EditionAnswer = { id: string; hash: string } & Edition;

@Controller('v1/editions')
export class EditionsController {
  constructor(
    private readonly editions: Editions,
    private readonly idempotency: Idempotency,
    private readonly uploads: EditionUploads,
    private readonly workload: Workload,
  ) {}

  @Get()
  @Operation({
    id: 'listEditions',
    tag: 'Editions',
    summary: 'List editions',
    query: ListingQuery,
    answer: 'EditionPage',
  })
  list(@Req() request: FastifyRequest): Promise<Page<EditionSummary>> {
    const { limit = DEFAULT_LISTING, after } = validQuery(ListingQuery, request);
    return this.editions.list(limit, after);
  }

  @Get(':id')
  @Operation({
    id: 'getEdition',
    tag: 'Editions',
    summary: 'Get an edition',
    description: 'The id is `standard` or a hash, such as the `edition` of a game.',
    answer: 'StoredEdition',
  })
  async get(@Param('id') id: string, @CurrentCaller() caller: Caller): Promise<EditionAnswer> {
    const { hash, board } = await (id === STANDARD
      ? this.editions.find(id)
      : this.workload.step(caller, () => this.editions.find(id)));
    return { id, hash, ...board.edition };
  }

  @Post()
  @LargeBody({ bytes: MAX_EDITION_BYTES })
  @Operation({
    id: 'addEdition',
    tag: 'Editions',
    summary: 'Add an edition',
    description: 'Takes what `GET /v1/editions/standard` gives, edited. The same content always gets the same id.',
    body: 'Edition',
    status: 201,
    answer: 'StoredEdition',
  })
  async add(
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
    @CurrentCaller() caller: Caller,
  ): Promise<EditionAnswer> {
    const { edition, hash } = await this.uploads.read(caller, request.body);
    const added = await this.idempotency.remember(RequestKey.of(request, null, hash), async () => {
      await this.uploads.store(caller, edition, hash);
      return { id: hash };
    });
    const { id } = answerWith(reply, added);
    reply.header('location', `/v1/editions/${id}`);
    return this.get(id, caller);
  }
}
