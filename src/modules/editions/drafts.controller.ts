import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../http/access.decorator.js';
import { CurrentCaller, type Caller } from '../../http/caller.js';
import { LargeBody } from '../../http/json-body.js';
import { Operation } from '../../http/operation.decorator.js';
import { editionDraft } from '../../log/edition/schema.js';
import { TRIAL, type Trial } from '../../simulator/trial.js';
import * as schemas from './drafts.schemas.js';
import { EditionsService, MAX_EDITION_BYTES, type DraftCheck } from './editions.service.js';

/** What can be learnt of an edition without storing it. */
@ApiTags('Editions')
@Controller('v1/drafts')
export class DraftsController {
  constructor(private readonly service: EditionsService) {}

  @Post('check')
  @Access('anyone')
  @LargeBody({ bytes: MAX_EDITION_BYTES, unparsed: true })
  @Operation({
    id: 'checkDraft',
    summary: 'Check an edition without storing it',
    description:
      'Lists the faults that an upload would get, and reads the effects back as sentences. Faults give 200 too.',
    body: schemas.draft,
    answer: schemas.draftCheck,
    safe: true,
  })
  check(@Body() body: unknown, @CurrentCaller() caller: Caller): Promise<DraftCheck> {
    return this.service.check(caller, body);
  }

  @Post('trial')
  @Access('anyone')
  @LargeBody({ bytes: MAX_EDITION_BYTES, unparsed: true })
  @Operation({
    id: 'tryDraft',
    summary: 'Let bots try an edition without storing it',
    description:
      `${TRIAL.players} investors play ${TRIAL.games} games of ${TRIAL.rounds} rounds, with the same seeds every time. ` +
      'It takes some seconds. An edition with faults gets 422 `invalid-edition`.',
    body: editionDraft,
    answer: schemas.trial,
    safe: true,
  })
  try(@Body() body: unknown, @CurrentCaller() caller: Caller): Promise<Trial> {
    return this.service.try(caller, body);
  }
}
