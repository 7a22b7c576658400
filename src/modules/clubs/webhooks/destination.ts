import ipaddr from 'ipaddr.js';
import type { WebhookHosts } from '../../../config/webhook-hosts.js';

/** `listed`: the operator vouches for the host. `public`: the address must be checked as it is connected to. */
export type Clearance = 'listed' | 'public';

/** Null unless the text is an http or https URL with no credentials. */
export function webhookUrl(text: string): URL | null {
  const url = URL.canParse(text) ? new URL(text) : null;
  return url && /^https?:$/.test(url.protocol) && !url.username && !url.password ? url : null;
}

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

/** ipaddr.js calls every range that it has no name for `unicast`, also `::/96`, which holds IPv4 addresses. */
function isPublic(address: ipaddr.IPv4 | ipaddr.IPv6): boolean {
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || address.match(GLOBAL_IPV6));
}

/** On what terms a webhook may be sent to the URL. Null if on none. */
export function clearanceOf({ protocol, hostname, port }: URL, hosts: WebhookHosts): Clearance | null {
  const number = Number(port || (protocol === 'https:' ? 443 : 80));
  if (hosts.listed.some((host) => host.hostname === hostname && (host.port ?? number) === number)) return 'listed';
  const address = hostname.replace(/^\[|\]$/g, '');
  const isPrivate = ipaddr.isValid(address) ? !isPublic(ipaddr.parse(address)) : /(^|\.)localhost\.?$/.test(address);
  return hosts.public && !isPrivate ? 'public' : null;
}
