import {
  Injectable,
  ValidationPipe,
  type ArgumentMetadata,
  type PipeTransform,
  type ValidationPipeOptions,
} from '@nestjs/common';
import * as transformerPackage from 'class-transformer';
import * as validatorPackage from 'class-validator';
import { isObject } from 'class-validator';
import { FIELD_TEXTS } from '../../wording/service/fields.js';
import { invalid, invalidField } from '../problem.js';
import { droppedFields, faultsOf } from './faults.js';
import { isDto, type DtoClass } from './fields.js';

const OPTIONS: ValidationPipeOptions = {
  transform: true,
  whitelist: true,
  // Not `@IsOptional` on each field, which would let null pass too.
  skipUndefinedProperties: true,
  validationError: { target: true, value: true },
  exceptionFactory: (errors) => invalid(faultsOf(errors)),
  validatorPackage,
  transformerPackage,
};

const BODY_OPTIONS = { ...OPTIONS, forbidNonWhitelisted: true };

/** No body counts as an empty object. */
export function bodyFields(body: unknown = {}): Record<string, unknown> {
  if (isObject(body)) return body as Record<string, unknown>;
  throw invalidField('body', FIELD_TEXTS.jsonObject);
}

function keptFields(dto: DtoClass, body: unknown): Record<string, unknown> {
  const fields = bodyFields(body);
  const dropped = droppedFields(dto, fields);
  if (dropped.length > 0) throw invalid(dropped);
  return fields;
}

/** Nest's validation for every `@Body` and `@Query` whose type is a class, with an error that lists each bad field. */
@Injectable()
export class RequestPipe implements PipeTransform {
  private readonly bodies = new ValidationPipe(BODY_OPTIONS);
  /** Unknown parameters are let be, since links and proxies add their own. */
  private readonly queries = new ValidationPipe(OPTIONS);

  transform(value: unknown, metadata: ArgumentMetadata): unknown {
    const { type, metatype } = metadata;
    if (type === 'query') return this.queries.transform(value, metadata);
    return type === 'body' && isDto(metatype) ? this.body(metatype, value) : value;
  }

  async body<Dto extends object>(dto: DtoClass<Dto>, body: unknown): Promise<Dto> {
    return (await this.bodies.transform(keptFields(dto, body), { type: 'body', metatype: dto })) as Dto;
  }
}
