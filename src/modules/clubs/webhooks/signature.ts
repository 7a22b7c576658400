// Standard Webhooks, with its symmetric scheme `v1`.
import { createHmac, hash } from 'node:crypto';
import { issueSecret } from '../../../observability/secrets.js';
import type { FeedItem } from '../feed/feed-item.js';
import { signingSecrets, type Secrets } from './secrets.js';

const PREFIX = 'whsec_';

export interface WebhookMessage {
  type: FeedItem['type'];
  timestamp: string;
  data: FeedItem;
}

export interface SignedMessage {
  headers: Record<string, string>;
  body: string;
}

export function newSecret(): string {
  return issueSecret('whsec');
}

export function messageOf(item: FeedItem): WebhookMessage {
  return { type: item.type, timestamp: item.at, data: item };
}

export function signedMessage(webhook: { id: string } & Secrets, item: FeedItem, now: number): SignedMessage {
  const { position, game, version, at } = item;
  // The same in every try. Not the position alone, which a restore can give to another item.
  const id = `msg_${hash('sha256', [webhook.id, position, game, version, at].join(), 'base64url').slice(0, 27)}`;
  const timestamp = String(Math.floor(now / 1000));
  const body = JSON.stringify(messageOf(item));
  const signatures = signingSecrets(webhook, now).map((secret) => {
    const key = Buffer.from(secret.slice(PREFIX.length), 'base64');
    return `v1,${createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64')}`;
  });
  return {
    headers: { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': signatures.join(' ') },
    body,
  };
}
