import type { FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';

/** One subscriber has a whole /64 to choose addresses from. */
const NETWORK_GROUPS = 4;
/** A proxy may add the port, which a caller can vary at will. */
const WITH_PORT = /^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/;

/** What the limits count a caller by. */
export function addressOf({ ip = '' }: FastifyRequest): string {
  const text = ip.replace(WITH_PORT, '$1$2').replace(/%.*/, '');
  if (!ipaddr.isValid(text)) return 'unknown';
  const address = ipaddr.process(text);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, NETWORK_GROUPS).join(':') : address.toString();
}
