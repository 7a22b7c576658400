import { RouteConfig } from '@nestjs/platform-fastify';
import { FASTIFY_ROUTE_CONFIG_METADATA } from '@nestjs/platform-fastify/constants.js';

/** Adds to what Fastify's hooks know of a route. A second `RouteConfig` would replace the first. */
export function AddRouteConfig(config: object): MethodDecorator {
  return (target, name, descriptor) => {
    const earlier = Reflect.getMetadata(FASTIFY_ROUTE_CONFIG_METADATA, descriptor.value as object) as
      object | undefined;
    RouteConfig({ ...earlier, ...config })(target, name, descriptor);
  };
}
