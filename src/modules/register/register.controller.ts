import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../http/access.decorator.js';
import { Operation } from '../../http/operation.decorator.js';
import type { Page } from '../../http/paging.js';
import { ConsistencyQuery, EntriesQuery, ProofQuery } from './dto/register.dto.js';
import type { IndexedEntry } from './register.repository.js';
import * as schemas from './register.schemas.js';
import { RegisterService, type Proof } from './register.service.js';

@ApiTags('Register')
@Controller('v1/register')
export class RegisterController {
  constructor(private readonly register: RegisterService) {}

  @Get('entries')
  @Access('anyone')
  @Operation({
    id: 'listRegisterEntries',
    summary: 'List the register',
    description: 'An entry shows within two seconds of the commit that caused it, and never changes.',
    answer: schemas.entryPage,
  })
  entries(@Query() query: EntriesQuery): Promise<Page<IndexedEntry>> {
    return this.register.entries(query);
  }

  @Get('checkpoint')
  @Access('anyone')
  @Operation({
    id: 'getCheckpoint',
    summary: 'Get the register’s signed size and root',
    description: 'Keep it: every later checkpoint must be consistent with it.',
    texts: { 'text/plain': 'A C2SP tlog-checkpoint, as a note that the current key of `/v1/keys` has signed.' },
  })
  checkpoint(): Promise<string> {
    return this.register.checkpoint();
  }

  @Get('proof')
  @Access('anyone')
  @Operation({
    id: 'getInclusionProof',
    summary: 'Prove that an entry is in the register',
    description: 'The audit path from the entry to the root of the first `size` entries.',
    answer: schemas.proof,
  })
  proof(@Query() query: ProofQuery): Promise<Proof> {
    return this.register.inclusion(query);
  }

  @Get('consistency')
  @Access('anyone')
  @Operation({
    id: 'getConsistencyProof',
    summary: 'Prove that the register has only grown',
    description: 'The consistency proof between two sizes. It is empty if they are equal, or if `from` is 0.',
    answer: schemas.proof,
  })
  consistency(@Query() query: ConsistencyQuery): Promise<Proof> {
    return this.register.consistency(query);
  }
}
