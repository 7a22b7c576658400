import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../http/access.decorator.js';
import { CurrentCaller, type Caller } from '../../http/caller.js';
import { IdempotencyKey } from '../../http/idempotency/idempotency.interceptor.js';
import { RequestKey } from '../../http/idempotency/request-key.js';
import { LargeBody } from '../../http/json-body.js';
import { Operation } from '../../http/operation.decorator.js';
import { ListingQuery } from '../../http/paging.dto.js';
import { DEFAULT_LISTING, type Page } from '../../http/paging.js';
import { editionDraft } from '../../log/edition/schema.js';
import type { GuideItem } from '../../wording/index.js';
import { UploadQuery } from './dto/upload.dto.js';
import type { EditionSummary } from './editions.repository.js';
import * as schemas from './editions.schemas.js';
import { EditionsService, MAX_EDITION_BYTES, type EditionAnswer } from './editions.service.js';

@ApiTags('Editions')
@Controller('v1/editions')
export class EditionsController {
  constructor(private readonly service: EditionsService) {}

  @Get()
  @Access('anyone')
  @Operation({ id: 'listEditions', summary: 'List editions', answer: schemas.editionPage })
  list(
    @Query() { limit = DEFAULT_LISTING, after }: ListingQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<Page<EditionSummary>> {
    return this.service.list(caller, limit, after);
  }

  @Get(':id')
  @Access('anyone')
  @Operation({
    id: 'getEdition',
    summary: 'Get an edition',
    description: 'The id is `standard` or a hash, such as the `edition` of a game.',
    answer: schemas.storedEdition,
  })
  get(@Param('id') id: string, @CurrentCaller() caller: Caller): Promise<EditionAnswer> {
    return this.service.get(caller, id);
  }

  @Get(':id/guide')
  @Access('anyone')
  @Operation({
    id: 'getGuide',
    summary: 'Get a guide to playing an edition',
    description:
      'A five-minute read with the edition’s own squares and sums, by the newest rules and the usual house rules. What the edition lacks is left out. For a game, read `GET /v1/games/{id}/guide`.',
    answer: schemas.guide,
  })
  guide(@Param('id') id: string, @CurrentCaller() caller: Caller): Promise<Page<GuideItem>> {
    return this.service.guide(caller, id);
  }

  @Post()
  @Access('anyone')
  @LargeBody({ bytes: MAX_EDITION_BYTES, unparsed: true })
  @Operation({
    id: 'addEdition',
    summary: 'Add an edition',
    description:
      'Takes what `GET /v1/editions/standard` gives, edited. The same content always gets the same id, and whoever has the id can read it and play on it.',
    body: editionDraft,
    status: 201,
    answer: schemas.storedEdition,
    location: ({ id }) => `/v1/editions/${id}`,
    idempotency: { record: 'with-work' },
  })
  add(
    @Body() body: unknown,
    @Query() { listed = false }: UploadQuery,
    @CurrentCaller() caller: Caller,
    @IdempotencyKey() key: RequestKey | null,
  ): Promise<EditionAnswer> {
    return this.service.add(caller, body, listed, key);
  }
}
