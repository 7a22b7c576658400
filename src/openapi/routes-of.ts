import type { INestApplication } from '@nestjs/common';
import { MetadataScanner, ModulesContainer, Reflector } from '@nestjs/core';
import { Access, type AccessLevel } from '../http/access.decorator.js';
import { OPERATION, type OperationOptions } from '../http/operation.decorator.js';
import { dtosOf, type DtoClass } from '../http/validation/fields.js';

/** What a handler's decorators declare. */
export interface Route extends OperationOptions<unknown> {
  access: AccessLevel;
  dtos: DtoClass[];
}

/** Every controller's routes, by their operation's id. */
export function routesOf(app: INestApplication): Map<string, Route> {
  const reflector = app.get(Reflector);
  const controllers = [...app.get(ModulesContainer).values()].flatMap((module) => [...module.controllers.values()]);
  const routes = new Map<string, Route>();
  for (const { metatype } of controllers) {
    const controller = metatype as unknown as { prototype: Record<string, () => unknown> };
    for (const method of new MetadataScanner().getAllMethodNames(controller.prototype)) {
      const handler = controller.prototype[method] as () => unknown;
      const options = reflector.get<OperationOptions<unknown> | undefined>(OPERATION, handler);
      if (options)
        routes.set(options.id, {
          ...options,
          access: reflector.get(Access, handler),
          dtos: dtosOf(controller, method),
        });
    }
  }
  return routes;
}
