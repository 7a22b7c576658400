import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../http/access.decorator.js';
import { CurrentCaller, type Caller } from '../../http/caller.js';
import { Operation } from '../../http/operation.decorator.js';
import type { Page } from '../../http/paging.js';
import { ruleSummaries, type RuleSummary } from '../../wording/rule-summaries.js';
import * as schemas from './editions.schemas.js';

@ApiTags('Editions')
@Controller('v1/rules')
export class RulesController {
  @Get()
  @Access('anyone')
  @Operation({
    id: 'listRules',
    summary: 'List the rules’ ids',
    description: 'A line for each `rule` that a transfer or a refusal can name. The lines hold in every edition.',
    answer: schemas.rulePage,
  })
  list(@CurrentCaller() { language }: Caller): Page<RuleSummary> {
    return { items: ruleSummaries(language), next: null };
  }
}
