import { isIPv6 } from 'node:net';

/** Where webhooks may be sent. */
export interface WebhookHosts {
  /** Any host whose address is public. */
  readonly public: boolean;
  /** Hosts as a URL spells them, whatever their addresses. With no port, any port. */
  readonly listed: readonly { hostname: string; port: number | null }[];
}

/** Null unless the entry is a name or an address, with or without a port. */
export function listedHost(entry: string): WebhookHosts['listed'][number] | null {
  const [, host, port] =
    /^(\[[\da-f:.]+\]|[\p{L}\p{M}\d_.-]+)(?::(\d+))?$/iu.exec(isIPv6(entry) ? `[${entry}]` : entry) ?? [];
  if (!host || !URL.canParse(`http://${host}:${port ?? ''}`)) return null;
  return { hostname: new URL(`http://${host}`).hostname, port: port ? Number(port) : null };
}
