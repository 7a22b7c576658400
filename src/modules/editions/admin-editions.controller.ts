import { Controller, Delete, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../http/access.decorator.js';
import { Operation } from '../../http/operation.decorator.js';
import { EditionsService } from './editions.service.js';

@ApiTags('Operation')
@Controller('v1/admin/editions')
export class AdminEditionsController {
  constructor(private readonly service: EditionsService) {}

  @Delete(':id')
  @Access('admin')
  @Operation({
    id: 'removeEdition',
    summary: 'Remove an edition, or unlist it',
    description:
      'While a game uses it, it is only taken off the list, and no upload can list it again. The built-in edition gets 400.',
    status: 204,
    noContent: 'The edition is off the list. Unless a game uses it, it is gone.',
    idempotency: { record: 'after-work' },
  })
  remove(@Param('id') id: string): Promise<void> {
    return this.service.remove(id);
  }
}
