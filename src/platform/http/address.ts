import { isIPv4, isIPv6 } from 'node:net';
import type { FastifyRequest } from 'fastify';

const IPV6_GROUPS = 8;
const NETWORK_GROUPS = 4;

/** One subscriber has a whole /64 to choose addresses from. */
function networkOf(ipv6: string): string {
  const [head = [], tail = []] = ipv6.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(IPV6_GROUPS - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, NETWORK_GROUPS)
    .map((group) => Number.parseInt(group, 16))
    .join(':');
}

/** What the limits count a caller by. A proxy may add the port, which a caller can vary at will. */
export function addressOf({ ip = '' }: FastifyRequest): string {
  const address = ip.replace(/^\[(.*)\](:\d+)?$|^(?:::ffff:)?(\d+\.[\d.]+)(:\d+)?$|%.*/i, '$1$3');
  if (isIPv4(address)) return address;
  return isIPv6(address) ? networkOf(address) : 'unknown';
}
