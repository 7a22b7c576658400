import { Injectable, type PipeTransform } from '@nestjs/common';
import { invalid } from '../../http/problem.js';
import { badValue } from '../../http/validation/faults.js';
import { bodyFields, RequestPipe } from '../../http/validation/request.pipe.js';
import { VALUE_TEXTS } from '../../wording/service/fields.js';
import { COMMAND_DTOS, type SentCommand } from './dto/commands.dto.js';

/** A union has no class for Nest to validate by, so the command's `type` chooses one. */
@Injectable()
export class CommandPipe implements PipeTransform {
  constructor(private readonly pipe: RequestPipe) {}

  transform(body: unknown): Promise<SentCommand> {
    const { type } = bodyFields(body);
    const dto = COMMAND_DTOS.get(type as SentCommand['type']);
    if (dto) return this.pipe.body(dto, body);
    throw invalid([badValue('type', type, VALUE_TEXTS.oneOf([...COMMAND_DTOS.keys()].join(', ')))]);
  }
}
