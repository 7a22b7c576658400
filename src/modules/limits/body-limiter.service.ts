import { Injectable } from '@nestjs/common';
import type { FastifyRequest, onSendHookHandler, preParsingHookHandler } from 'fastify';
import { addressOf } from '../../http/address.js';
import { LIMIT_TEXTS } from '../../wording/service/limits.js';
import { BodyMeter } from './body-meter.js';
import { Capacity, type CapacityLimits } from './capacity.js';
import { MIB } from '../../log/limits.js';

/** Less than a request's head may be. Commands are shorter, and so are never refused for what others hold. */
const UNCOUNTED_BYTES = 1024;

/** With the largest export on top of its share, an address still leaves 80 MiB to the others. */
const BODIES: CapacityLimits = {
  perAddress: 48 * MIB,
  inAll: 384 * MIB,
  unit: LIMIT_TEXTS.bodyBytes,
};

function isCounted({ headers }: FastifyRequest): boolean {
  return headers['transfer-encoding'] !== undefined || Number(headers['content-length']) > UNCOUNTED_BYTES;
}

/** Bounds the request bodies in memory. Hooks, because by the time that a controller runs, the body is already there. */
@Injectable()
export class BodyLimiter {
  private readonly capacity = new Capacity(BODIES);
  private readonly meters = new WeakMap<FastifyRequest, BodyMeter>();

  readonly meter: preParsingHookHandler = (request, _reply, payload, done) => {
    if (!isCounted(request)) return done();
    const meter = new BodyMeter(payload, this.capacity, addressOf(request), request.routeOptions.bodyLimit);
    this.meters.set(request, meter);
    done(null, meter);
  };

  /** Not when the connection closes: the handler holds the body until it answers, even if the sender has hung up. */
  readonly release: onSendHookHandler = (request, _reply, _payload, done) => {
    const meter = this.meters.get(request);
    if (meter) {
      meter.release();
      request.body = undefined;
    }
    done();
  };
}
