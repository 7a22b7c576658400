import { ROUTE_ARGS_METADATA } from '@nestjs/common/constants.js';
import { getMetadataStorage } from 'class-validator';
import type { Text } from '../../domain/index.js';
import type { Json } from '../../json/schema.js';
import { VALUE_TEXTS } from '../../wording/service/fields.js';

// What a DTO's class-validator decorators say of its fields, so that the contract and the errors need not say it again.

export type DtoClass<T extends object = object> = new () => T;

/** The constraints of each decorator, by its validator's name. */
type Rules = Partial<Record<string, unknown[]>>;

interface Value {
  schema: Json;
  expected: Text;
}

export interface Field extends Value {
  /** By `@IsDefined`. Any other field may be left out. */
  required: boolean;
  /** By `@IsOptional`, which also lets null pass. */
  nullable: boolean;
  /** By `@NotWith`. */
  excludes?: string;
  nested?: DtoClass;
}

function single({ isInt, min, max, isLine, isIn, isBoolean, isMoment, isObject }: Rules): Value | undefined {
  if (isInt && min && max) {
    const [minimum, maximum] = [min[0], max[0]] as [number, number];
    return { schema: { type: 'integer', minimum, maximum }, expected: VALUE_TEXTS.wholeNumber(minimum, maximum) };
  }
  if (isLine) {
    const [minLength, maxLength] = isLine as [number, number];
    return { schema: { type: 'string', minLength, maxLength }, expected: VALUE_TEXTS.line(minLength, maxLength) };
  }
  if (isIn) {
    const values = isIn[0] as (string | number)[];
    const type = isInt ? 'integer' : 'string';
    return { schema: { type, enum: [...values] }, expected: VALUE_TEXTS.oneOf(values.join(', ')) };
  }
  if (isBoolean) return { schema: { type: 'boolean' }, expected: VALUE_TEXTS.flag };
  if (isMoment) return { schema: { type: 'string' }, expected: VALUE_TEXTS.moment };
  return isObject && { schema: {}, expected: VALUE_TEXTS.object };
}

function several({ isArray, arrayMinSize, arrayMaxSize, isIn }: Rules, item: Value): Value | undefined {
  const list = { type: 'array', items: item.schema };
  const schema = isArray ? list : { oneOf: [item.schema, list] };
  if (!arrayMinSize || !arrayMaxSize) {
    return isIn && { schema, expected: VALUE_TEXTS.someOf((isIn[0] as string[]).join(', ')) };
  }
  const [minItems, maxItems] = [arrayMinSize[0], arrayMaxSize[0]] as [number, number];
  return { schema: { ...schema, minItems, maxItems }, expected: VALUE_TEXTS.list(minItems, maxItems, item.expected) };
}

function fieldOf(dto: DtoClass, name: string, rules: Rules, each: boolean): Field {
  const item = single(rules);
  const value = item && each ? several(rules, item) : item;
  if (!value) throw new Error(`${dto.name}.${name} needs a type and its limits`);
  return {
    ...value,
    required: 'isDefined' in rules,
    nullable: 'isOptional' in rules,
    excludes: rules.notWith?.[0] as string | undefined,
    nested: rules.isObject && (Reflect.getMetadata('design:type', dto.prototype as object, name) as DtoClass),
  };
}

/** Inherited ones too. A class that is no DTO has none. */
export function fieldsOf(dto: DtoClass): Map<string, Field> {
  const storage = getMetadataStorage();
  const declared = storage.groupByPropertyName(storage.getTargetValidationMetadatas(dto, '', false, false));
  const fields = Object.entries(declared).map(([name, decorators]) => {
    const rules = Object.fromEntries(decorators.map((rule) => [rule.name ?? rule.type, rule.constraints ?? []]));
    return [
      name,
      fieldOf(
        dto,
        name,
        rules,
        decorators.some(({ each }) => each),
      ),
    ] as const;
  });
  return new Map(fields);
}

/** An interface or a union is `Object` by the time that the program runs. */
export function isDto(type: unknown): type is DtoClass {
  return typeof type === 'function' && type !== Object && type !== String && type !== Number;
}

/** The DTOs that a handler takes. */
export function dtosOf(controller: { prototype: object }, method: string): DtoClass[] {
  const types = (Reflect.getMetadata('design:paramtypes', controller.prototype, method) ?? []) as unknown[];
  const taken = (Reflect.getMetadata(ROUTE_ARGS_METADATA, controller, method) ?? {}) as Record<
    string,
    { index: number }
  >;
  // Nest keeps a factory only for a custom decorator, and those are not validated.
  const validated = Object.values(taken).filter((parameter) => !('factory' in parameter));
  return validated.map(({ index }) => types[index]).filter(isDto);
}
