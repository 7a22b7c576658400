import { applyDecorators } from '@nestjs/common';
import { Transform } from 'class-transformer';
import {
  IsInt,
  isString,
  Max,
  Min,
  ValidateBy,
  type ValidationArguments,
  type ValidationOptions,
} from 'class-validator';
import { utcTime, type DayEdge } from './times.js';
import { toNumber } from './transforms.js';

/** The `@Max` of a whole number with no limit of its own: past it, JSON does not keep every number apart. */
export const LARGEST = Number.MAX_SAFE_INTEGER;

/** A whole number in a query string. */
export function IsCount(min: number, max = LARGEST): PropertyDecorator {
  return applyDecorators(Transform(toNumber), Max(max), Min(min), IsInt());
}

/** One line of text. Its length counts code points, as JSON Schema does and `@Length` does not. */
export function IsLine(minLength: number, maxLength: number, options?: ValidationOptions): PropertyDecorator {
  const validate = (value: unknown): boolean => {
    if (!isString(value) || !value.isWellFormed() || /\p{Cc}/u.test(value)) return false;
    const { length } = [...value];
    return length >= minLength && length <= maxLength;
  };
  return ValidateBy({ name: 'isLine', constraints: [minLength, maxLength], validator: { validate } }, options);
}

/** A date or a time in a query string, which is turned into UTC with milliseconds. */
export function IsMoment(edge: DayEdge): PropertyDecorator {
  return applyDecorators(
    Transform(({ value }) => isString(value) && utcTime(value, edge)),
    ValidateBy({ name: 'isMoment', validator: { validate: isString } }),
  );
}

export function NotWith(other: string): PropertyDecorator {
  const validate = (_value: unknown, { object }: ValidationArguments): boolean => !(other in object);
  return ValidateBy({ name: 'notWith', constraints: [other], validator: { validate } });
}
