import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';
import { fieldsOf, type DtoClass } from '../http/validation/fields.js';

/** Tells Swagger the types and limits that class-validator holds, so that a DTO states them once. */
export function documentConstraints(dto: DtoClass): void {
  for (const [name, { schema, required, nullable, nested }] of fieldsOf(dto)) {
    const options = { type: nested ?? Object, ...schema, required, nullable: nullable || undefined };
    ApiProperty(options as ApiPropertyOptions)(dto.prototype as object, name);
    if (nested) documentConstraints(nested);
  }
}
